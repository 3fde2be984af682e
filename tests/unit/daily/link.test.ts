import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { HANDS } from "../../../scripts/sim/bots/hands.ts";
import { POLICIES } from "../../../scripts/sim/bots/policies.ts";
import { datesFrom } from "../../../scripts/sim/targets/modes.ts";
import { content } from "../../../src/content/index.ts";
import { choiceOf, commandsFor } from "../../../src/sim/daily/choices.ts";
import { fragmentOf, MOST_PERFECTS, MOST_ROUNDS, MOST_ROWS } from "../../../src/sim/daily/link.ts";
import { hasRoadChanged, replay } from "../../../src/sim/daily/replay.ts";
import { namedDie } from "../../../src/sim/dice.ts";
import { LONGEST_FRAGMENT } from "../../../src/sim/links/checksum.ts";
import { LONGEST_MESSAGE, readLinks } from "../../../src/sim/links/read.ts";
import { choicesOf } from "../../../src/sim/queries.ts";
import { heroWith, Scenario } from "../support/scenario.ts";
import { pinned, RAISE_VERSION } from "./pinned.ts";
import { runDay, totalOf, UPDATED } from "./support.ts";

const DATES = datesFrom("2027-01-01", 120);
const runIn = (text) => readLinks(text)[0].run;

test("300 runs go through a link and back to the same final state", () => {
  const hands = [HANDS.novice, HANDS.casual, HANDS.expert, HANDS.masher];
  const endings = new Set();
  let watched = 0;
  for (let i = 0; i < 300; i++) {
    const player = {
      hands: hands[i % 4],
      policy: i % 5 === 0 ? POLICIES.planner : POLICIES.random,
      noTiming: i % 7 === 0,
    };
    const { state, run, fragment } = runDay(DATES[i % 120], { bot: new Bot(player, `link-${i}`) });
    const read = runIn(`https://example.org/play/daily/#${fragment}`);
    expect({ ...read, choices: run.choices }).toEqual(run);
    expect(fragment.length).toBeLessThanOrEqual(LONGEST_FRAGMENT);
    endings.add(run.ending);
    if (read.choices === null) continue;
    // A run that met no blow never needed the assist, so its replay never turns it on.
    expect({ ...replay(content, read).state, assists: state.assists }).toEqual(state);
    watched++;
  }
  expect([...endings]).toEqual(expect.arrayContaining(["won", "fell"]));
  expect(watched).toBeGreaterThan(285);
});

test("links made under this rules version still replay, to the same score", () => {
  const endOf = (fragment) => {
    const run = runIn(fragment);
    return `${fragment} ${totalOf(run)} ${replay(content, run)?.state.hero.health}`;
  };
  const made = () =>
    DATES.slice(0, 40).map((date, i) => {
      const policy = i % 4 === 0 ? POLICIES.random : POLICIES.planner;
      const bot = new Bot({ hands: HANDS.novice, policy, noTiming: i % 3 === 0 }, date);
      return endOf(runDay(date, { bot }).fragment);
    });
  const lines = pinned("links", () => `${made().join("\n")}\n`)
    .trim()
    .split("\n");
  expect(
    lines.map((line) => endOf(line.split(" ")[0])),
    RAISE_VERSION,
  ).toEqual(lines);
});

test("the format and its points are fixed, whatever the rules become", () => {
  const run = runIn("r2-20270304-nxwnw2joi819p009202o4a");
  expect(run).toEqual({
    date: "2027-03-04",
    rulesVersion: 2,
    spansUpdate: false,
    practice: true,
    widened: false,
    untimed: true,
    ending: "won",
    rows: [
      { lane: 0, mark: "hale", won: "monster", rounds: 3, perfects: 2 },
      { lane: null, mark: "spent", won: null, rounds: 0, perfects: 0 },
      { lane: 2, mark: "worn", won: "elite", rounds: 7, perfects: 0 },
      { lane: 1, mark: "worn", won: "warden", rounds: 11, perfects: 9 },
    ],
    choices: 12_345n,
  });
  expect(totalOf(run)).toBe(24_912);
});

test("a link of rules version 1 names its day, and holds no run", () => {
  const lines = readFileSync(new URL("../golden/daily-links-1.txt", import.meta.url), "utf8");
  expect(lines.trim().split("\n").flatMap(readLinks)).toEqual(
    DATES.slice(0, 40).map((date) => ({ kind: "daily", date, run: null })),
  );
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
    const { state, run } = runDay(date, { bot: fickle });
    const again = replay(content, run).state;
    expect([again.hero, again.phase, again.tally.rounds, again.tally.untimed]).toEqual([
      state.hero,
      state.phase,
      state.tally.rounds,
      state.tally.untimed,
    ]);
  }
});

test("a move that a pause restarted replays, even where every Parry is a Perfect", () => {
  const run = new Scenario(heroWith({ rewrites: [{ rule: "parryIsPerfect" }] }));
  run.face("dummy").act("strike");
  const [taken] = choiceOf(run, { type: "parry", offset: 0, restarted: true });
  const [press] = commandsFor(run, taken);
  expect(run.do("parry", press).told("graded")).toMatchObject([{ grade: "parry" }]);
});

describe("a link", () => {
  const { run, fragment } = runDay("2027-03-04");
  const link = `https://example.org/daily/#${fragment}`;

  test("holds the largest run that there could be, by leaving out its choices", () => {
    expect(content.daily.rows).toBeLessThan(MOST_ROWS);
    const row = { lane: null, mark: "spent", won: "warden" };
    const rows = Array(MOST_ROWS).fill({ ...row, rounds: MOST_ROUNDS, perfects: MOST_PERFECTS });
    const largest = { ...run, rulesVersion: 9999, rows, choices: 6n ** 400n };
    expect(fragmentOf(largest).length).toBeLessThanOrEqual(LONGEST_FRAGMENT);
    expect(runIn(fragmentOf(largest))).toEqual({ ...largest, choices: null });
  });

  test.each([
    ["in its message", `Wardenroad · Daily Road\n🟩🟨👑\n🏮 4,120. Race my ghost:\n${link}`],
    ["with words after it", `${link} see you at 7`],
    ["in brackets, with a full stop", `(${link}).`],
    ["wrapped and quoted", link.replaceAll(/.{24}/g, "> $&\r\n")],
    ["in capitals", link.toUpperCase()],
    ["with invisible characters", `\ufeff${link.replaceAll(/.{10}/g, "$&\u200b")}`],
    ["with its hyphens made dashes", link.replaceAll("-", "\u2011")],
    ["escaped by a redirector", encodeURIComponent(link)],
    ["after a shortened copy of itself", `${link.slice(0, 50)}…\n${link}`],
    ["run together with a shortened copy", `${fragment.slice(0, 20)} ${fragment}`],
  ])("%s reads the same", (_, text) => {
    expect(readLinks(text)).toEqual([{ kind: "daily", date: run.date, run }]);
  });

  test("among several in one message is read with the rest", () => {
    const other = runDay("2027-03-04", { seed: "other" });
    expect(readLinks(`${fragment}\n${other.fragment}`).map((it) => it.run)).toEqual([
      run,
      other.run,
    ]);
  });

  test("cut anywhere is called broken", () => {
    for (let length = 2; length < fragment.length; length++)
      expect(readLinks(`#${fragment.slice(0, length)}`)).toBe("broken");
  });

  test("with any one character changed is called broken", () => {
    const change = fc.tuple(
      fc.integer({ min: 2, max: fragment.length - 1 }),
      fc.nat(35).map((digit) => digit.toString(36)),
    );
    fc.assert(
      fc.property(change, ([at, character]) => {
        fc.pre(fragment[at] !== character);
        const changed = `#${fragment.slice(0, at)}${character}${fragment.slice(at + 1)}`;
        expect(readLinks(changed)).toBe("broken");
      }),
      { seed: 8, numRuns: 500 },
    );
  });

  test("to a date that doesn't exist is called broken", () => {
    expect(readLinks(fragmentOf({ ...run, date: "2027-02-30" }))).toBe("broken");
  });

  test("whose choices don't give its rows is not replayed", () => {
    const [first, ...rest] = run.rows;
    expect(replay(content, run)).not.toBeNull();
    expect(replay(content, { ...run, choices: run.choices + 36n ** 130n })).toBeNull();
    expect(replay(content, { ...run, rows: [{ ...first, rounds: 99 }, ...rest] })).toBeNull();
  });

  test("is replayed only under the rules that made it", () => {
    expect([content, UPDATED].map((rules) => hasRoadChanged(rules, run))).toEqual([false, true]);
    expect(replay(UPDATED, run)).toBeNull();
  });

  test("that is missing, or in too much text, is named as such", () => {
    expect(readLinks("see you on the road")).toBe("noLink");
    expect(readLinks(link.padEnd(LONGEST_MESSAGE + 1))).toBe("tooLong");
  });
});
