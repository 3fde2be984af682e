import { expect, test } from "vitest";
import { datesFrom } from "../../../scripts/sim/targets/modes.ts";
import { content } from "../../../src/content/index.ts";
import { newDaily } from "../../../src/sim/daily/begin.ts";
import { hash, namedDie, pick } from "../../../src/sim/dice.ts";
import { newDemo } from "../../../src/sim/modes/begin-demo.ts";
import { choicesOf } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { merged } from "../support/plain-content.ts";
import { neededByDaily } from "./needed.ts";
import { pinned, RAISE_VERSION } from "./pinned.ts";

const DATES = datesFrom("2026-12-31", 120);

/** Every event of a run that parries well and otherwise chooses by a die, as one hash. */
function fingerprint(rules, name, state) {
  const die = namedDie(name);
  let digest = 0;
  while (state.phase.kind !== "ended") {
    const choices = choicesOf({ content: rules, state });
    const sensible = choices.filter(
      ({ type, offset }) => type !== "flee" && type !== "leave" && offset !== null,
    );
    const result = step(rules, state, pick(die, sensible.length > 0 ? sensible : choices));
    digest = hash(`${digest}${choices.length}${JSON.stringify(result.events)}`);
    state = result.state;
  }
  return `${name} ${state.phase.outcome} on row ${state.row} #${digest.toString(36)}\n`;
}

const days = (rules) =>
  DATES.map((date) => fingerprint(rules, date, newDaily(rules, date))).join("");
const demos = (rules) =>
  DATES.slice(0, 20).map((seed) => fingerprint(rules, seed, newDemo(rules, seed)));

/** A line for each entry, so that a failure names what has changed. */
function hashes(rules) {
  const lineOf = (name, value) => `${name} #${hash(JSON.stringify(value)).toString(36)}\n`;
  return Object.entries(neededByDaily(rules))
    .flatMap(([table, entries]) =>
      Object.entries(entries).map(([id, value]) => lineOf(`${table}/${id}`, value)),
    )
    .toSorted()
    .join("");
}

const played = days(content);

test("the golden runs don't change without a new rules version", () => {
  expect(played, RAISE_VERSION).toBe(pinned("rules", () => played));
});

test("nor does any content that a day depends on, reached by a golden run or not", () => {
  expect(hashes(content), RAISE_VERSION).toBe(pinned("content", () => hashes(content)));
});

test("the content that is guarded is enough to play every day", () => {
  const needed = neededByDaily(content);
  const bare = { ...needed, route: Object.values(needed.route), ranks: [] };
  expect(days(bare)).toBe(played);
});

test.each(content.daily.wardens)("ten times the health of %s is noticed", (id) => {
  const planted = merged(content, { foes: { [id]: { health: content.foes[id].health * 10 } } });
  expect(hashes(planted)).not.toBe(hashes(content));
});

test("a new boon, evolution, item, foe and leg move neither the days nor the demo", () => {
  const { common } = content.pools;
  const loud = { element: "fire", stats: { damage: 500 } };
  const [, stretch] = content.route;
  const withHare = (biome) => ({ packs: [{ foes: ["hare"] }, ...biome.packs] });
  const grown = merged(content, {
    boons: { loud, louder: { ...loud, evolvesFrom: ["forked-lightning", "pyre"] } },
    bases: { sabre: content.bases["road-sword"] },
    foes: { hare: content.foes["briar-wolf"], "hare-king": content.foes[stretch.warden] },
    biomes: Object.fromEntries(
      Object.entries(content.biomes).map(([id, it]) => [id, withHare(it)]),
    ),
    route: [{ ...stretch, warden: "hare-king", late: true }, ...content.route],
    pools: {
      common: {
        boons: ["loud", "louder", ...common.boons],
        bases: ["sabre", ...common.bases],
        foes: ["hare", ...common.foes],
      },
    },
  });
  expect(days(grown)).toBe(played);
  expect(hashes(grown)).toBe(hashes(content));
  expect(demos(grown)).toEqual(demos(content));
});
