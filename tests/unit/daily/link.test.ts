import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { HANDS } from "../../../scripts/sim/bots/hands.ts";
import { play } from "../../../scripts/sim/bots/play.ts";
import { POLICIES, REFERENCE } from "../../../scripts/sim/bots/policies.ts";
import { datesFrom } from "../../../scripts/sim/targets/modes.ts";
import { content } from "../../../src/content/index.ts";
import { newDaily } from "../../../src/sim/daily/begin.ts";
import { choiceOf } from "../../../src/sim/daily/choices.ts";
import {
  fragmentOf,
  LONGEST_FRAGMENT,
  LONGEST_MESSAGE,
  readLink,
} from "../../../src/sim/daily/link.ts";
import { packRun } from "../../../src/sim/daily/replay.ts";
import { namedDie } from "../../../src/sim/dice.ts";
import { OIL, oilLeft } from "../../../src/sim/modes/daily.ts";
import { along, percent } from "../../../src/sim/numbers.ts";
import { actionsOf, BOON_OFFERS, choicesOf, MOST_FOES } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { pinned, RAISE_VERSION } from "./pinned.ts";

const DATES = datesFrom("2027-01-01", 365);

function share(date, bot) {
  const steps = [...play({ content, state: newDaily(content, date) }, bot)];
  const choices = steps.flatMap(({ before, command }) =>
    [choiceOf({ content, state: before }, command)].filter(Boolean),
  );
  const { state } = steps.at(-1);
  return { state, fragment: fragmentOf(content, { date, packed: packRun(choices, state) }) };
}

test("1,000 runs go through a link and back to the same final state", () => {
  const hands = [HANDS.novice, HANDS.casual, HANDS.expert, HANDS.masher];
  const outcomes = new Set();
  for (let i = 0; i < 1000; i++) {
    const player = {
      hands: hands[i % 4],
      policy: i % 10 === 0 ? POLICIES.planner : POLICIES.random,
      noTiming: i % 7 === 0,
    };
    const { state, fragment } = share(DATES[i % 365], new Bot(player, `link-${i}`));
    const { run } = readLink(content, `https://example.org/play/daily/#${fragment}`);
    // A run that met no blow never needed the assist, so its replay never turns it on.
    expect({ ...run.state, assists: state.assists }).toEqual(state);
    expect(fragment.length).toBeLessThanOrEqual(LONGEST_FRAGMENT);
    outcomes.add(state.phase.outcome);
  }
  expect(outcomes).toEqual(new Set(["won", "lost"]));
});

test("links made under this rules version still replay to the same end and score", () => {
  const endOf = (fragment) => {
    const { run } = readLink(content, fragment);
    return `${fragment} ${run?.score.total} ${run?.state.hero.health} ${run?.marks.join()}`;
  };
  const made = () =>
    DATES.slice(0, 40).map((date, i) => {
      const policy = i % 4 === 0 ? POLICIES.random : POLICIES.planner;
      return endOf(
        share(date, new Bot({ hands: HANDS.novice, policy, noTiming: i % 3 === 0 }, date)).fragment,
      );
    });
  const lines = pinned("links", () => `${made().join("\n")}\n`)
    .trim()
    .split("\n");
  expect(
    lines.map((line) => endOf(line.split(" ")[0])),
    RAISE_VERSION,
  ).toEqual(lines);
});

test("a run whose assists change from blow to blow replays to the same end", () => {
  for (const date of DATES.slice(0, 30)) {
    const die = namedDie(date);
    const fickle = {
      next(view) {
        if (die(5) === 0)
          return {
            type: "assist",
            assists: { widen: [100, 150, 200][die(3)], noTiming: die(2) === 0, autoEquip: false },
          };
        const choices = choicesOf(view).filter(({ type }) => type !== "flee");
        return choices[die(Math.min(3, choices.length))];
      },
    };
    const { state, fragment } = share(date, fickle);
    const { run } = readLink(content, fragment);
    expect([run.state.hero, run.state.phase, run.state.tally.rounds]).toEqual([
      state.hero,
      state.phase,
      state.tally.rounds,
    ]);
    expect(run.state.tally.untimed).toBe(state.tally.untimed);
  }
});

test("the longest run that the rules allow fits in a link", () => {
  const ANSWERS = 6;
  for (const date of DATES) {
    const actions = actionsOf({ content, state: newDaily(content, date) }).length;
    expect(actions * MOST_FOES + 1).toBeLessThanOrEqual(ANSWERS ** OIL.perRound);
  }
  const { rows, tier, xpPay, level } = content.daily;
  const { foe, fights, hero } = content.tunables;
  // Every row an elite, and XP doubled by whatever the hero holds.
  let xp = 2 * rows * percent(percent(along(foe.xp, tier), fights.elite.pay), xpPay);
  let levels = 0;
  while ((xp -= along(hero.xpToLevel, level + levels)) >= 0) levels++;
  // A row's own stop is a boon, a shrine with its boon, or a campfire with three items to temper.
  const picks = BigInt(BOON_OFFERS + 1);
  const stops = (2n * picks) ** BigInt(rows) * picks ** BigInt(levels + 1);
  const packed = 3n * 3n ** BigInt(rows + 1) * stops * BigInt(ANSWERS) ** BigInt(OIL.drops);
  const rules = { ...content, daily: { ...content.daily, rulesVersion: 99 } };
  expect(fragmentOf(rules, { date: DATES[0], packed }).length).toBeLessThanOrEqual(
    LONGEST_FRAGMENT,
  );
});

test("a run ends when its oil does", () => {
  let state = newDaily(content, DATES[0]);
  while (state.phase.kind !== "action") {
    const choices = choicesOf({ content, state });
    state = step(
      content,
      state,
      choices.find(({ lane }) => state.ahead[0][lane]?.pack) ?? choices[0],
    ).state;
  }
  state = { ...state, tally: { ...state.tally, blows: state.tally.blows + oilLeft(state) - 1 } };
  state = step(content, state, { type: "act", skill: "brace", target: 1 }).state;
  if (state.phase.kind === "parry")
    state = step(content, state, { type: "parry", offset: 0 }).state;
  expect(state.phase).toEqual({ kind: "ended", outcome: "lost" });
});

describe("a link as people send it", () => {
  const { fragment } = share("2027-03-04", new Bot(REFERENCE, "sent"));
  const link = `https://example.org/daily/#${fragment}`;
  const { run } = readLink(content, link);

  test.each([
    ["in its message", `Wardenroad · Daily Road\n🟩🟨👑\n🏮 4,120. Race my ghost:\n${link}`],
    ["with words after it", `${link} see you at 7`],
    ["in brackets, with a full stop", `(${link}).`],
    ["wrapped and quoted", link.replaceAll(/.{24}/g, "> $&\r\n")],
    ["in capitals", link.toUpperCase()],
    ["with invisible characters", `\ufeff${link.replaceAll(/.{10}/g, "$&\u200b")}`],
    ["with its hyphens made dashes", link.replaceAll("-", "\u2011")],
    ["escaped by a redirector", encodeURIComponent(link)],
  ])("%s reads the same", (_, text) => {
    expect(readLink(content, text).run).toEqual(run);
  });

  test("cut anywhere, it is called broken", () => {
    for (let length = 2; length < fragment.length; length++) {
      expect(readLink(content, `#${fragment.slice(0, length)}`)).toEqual({ kind: "broken" });
    }
  });

  test("with any one character changed, it is called broken", () => {
    const change = fc.tuple(
      fc.nat(fragment.length - 3),
      fc.nat(35).map((digit) => digit.toString(36)),
    );
    fc.assert(
      fc.property(change, ([after, character]) => {
        const at = after + 2;
        fc.pre(fragment[at] !== character);
        expect(
          readLink(content, `#${fragment.slice(0, at)}${character}${fragment.slice(at + 1)}`).kind,
        ).toBe("broken");
      }),
      { seed: 8, numRuns: 500 },
    );
  });

  test("a well-sealed number that is no run is called broken", () => {
    expect(
      readLink(content, fragmentOf(content, { date: run.date, packed: run.packed + 36n ** 130n }))
        .kind,
    ).toBe("broken");
    expect(
      readLink(content, fragmentOf(content, { date: "2027-02-30", packed: run.packed })).kind,
    ).toBe("broken");
  });

  test("from other rules, it names its day and is not replayed", () => {
    const other = {
      ...content,
      daily: { ...content.daily, rulesVersion: content.daily.rulesVersion + 1 },
    };
    expect(readLink(content, fragmentOf(other, run))).toEqual({
      kind: "otherRules",
      date: "2027-03-04",
    });
  });

  test("text with no link, or too much text, is named as such", () => {
    expect(readLink(content, "see you on the road").kind).toBe("noLink");
    expect(readLink(content, link.padEnd(LONGEST_MESSAGE + 1)).kind).toBe("tooLong");
  });
});
