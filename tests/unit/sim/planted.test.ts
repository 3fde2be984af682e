import { expect, test } from "vitest";
import { verdictOn } from "../../../scripts/sim/finding.ts";
import { Study } from "../../../scripts/sim/study.ts";
import { demo } from "../../../scripts/sim/targets/modes.ts";
import { odds } from "../../../scripts/sim/targets/odds.ts";
import { firstFight } from "../../../scripts/sim/targets/pace.ts";
import { content } from "../../../src/content/index.ts";
import { merged } from "../support/plain-content.ts";

// The quick balance table is only worth running if it fails when the balance is wrong.

/** Its journeys are the table's own, cut short a leg after the Warden that is tampered with. */
class ShortStudy extends Study {
  journeys(player, count, leg = Infinity) {
    return super.journeys(player, count, Math.min(leg, 4));
  }
}

function failures(target, planted) {
  const findings = target.quickly(new ShortStudy(merged(content, planted), "table"));
  return findings.filter((it) => verdictOn(it, true) === "MISSED").map(({ claim }) => claim);
}

test("a Warden with twice its health fails the quick table", () => {
  const { warden } = content.route[2];
  const planted = { foes: { [warden]: { health: content.foes[warden].health * 2 } } };
  expect(failures(odds, planted)).toContain(`Warden 3, ${warden}`);
});

test("monsters that hit a third harder fail it", () => {
  const power = Math.round((content.tunables.fights.monster.power * 4) / 3);
  const planted = { tunables: { fights: { monster: { power } } } };
  expect(failures(firstFight, planted)).toContain("health left, %");
});

test("a demo whose Warden falls at once fails it", () => {
  expect(failures(demo, { tunables: { demo: { wardenHealth: 40 } } })).toContain("median run, s");
});
