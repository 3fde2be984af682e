import fc from "fast-check";
import { expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { HANDS } from "../../../scripts/sim/bots/hands.ts";
import { POLICIES } from "../../../scripts/sim/bots/policies.ts";
import { datesFrom } from "../../../scripts/sim/targets/modes.ts";
import { content } from "../../../src/content/index.ts";
import { MOST_PERFECTS } from "../../../src/sim/daily/link.ts";
import { POINTS, rowsPassed, scoreOf } from "../../../src/sim/daily/score.ts";
import { OIL, oilLeft } from "../../../src/sim/modes/daily.ts";
import { sum } from "../../../src/sim/numbers.ts";
import { runDay, totalOf } from "./support.ts";

const ROWS = content.daily.rows;
/** The round that burns the last of the oil is still begun. */
const ROUNDS = Math.ceil(OIL.drops / OIL.perRound);
const SEEDED = { seed: 21, numRuns: 2000 };

const perfects = fc.nat(MOST_PERFECTS);
const anyRow = fc.record({
  won: fc.constantFrom(null, "monster", "elite"),
  rounds: fc.oneof(fc.nat(8), fc.nat(ROUNDS)),
  perfects,
});

/** The rows that a run passed. Its rounds are cut to what the oil allows. */
const anyRun = fc.array(anyRow, { maxLength: ROWS + 1, size: "max" }).map((rows) => {
  let left = ROUNDS;
  return rows.map((row, index) => {
    const [won, rounds] = [index === ROWS ? "warden" : row.won, Math.min(left, row.rounds)];
    left -= rounds;
    return { won, rounds, perfects: won ? row.perfects : 0 };
  });
});

test("further always outranks sooner", () => {
  fc.assert(
    fc.property(anyRun, anyRun, (a, b) => {
      fc.pre(a.length !== b.length);
      expect(scoreOf(a).total > scoreOf(b).total).toBe(a.length > b.length);
    }),
    SEEDED,
  );
});

test("the worst run that passes a row outranks the best that falls on it", () => {
  for (let length = 0; length <= ROWS; length++) {
    const best = Array(length).fill({ won: "elite", rounds: 0, perfects: MOST_PERFECTS });
    const empty = { won: null, rounds: 0, perfects: 0 };
    const worst = [...Array(length).fill(empty), { ...empty, rounds: ROUNDS }];
    expect(scoreOf(worst).total).toBeGreaterThan(scoreOf(best).total);
  }
});

test("a longer fight always scores less, whatever Perfects it brings", () => {
  const more = fc.integer({ min: 1, max: 20 });
  fc.assert(
    fc.property(anyRun, fc.nat(), more, perfects, (rows, pick, extra, brought) => {
      fc.pre(rows.length > 0);
      const at = pick % rows.length;
      const stalled = { ...rows[at], rounds: rows[at].rounds + extra, perfects: brought };
      expect(scoreOf(rows.with(at, stalled)).total).toBeLessThan(scoreOf(rows).total);
    }),
    SEEDED,
  );
});

test("the parts add up to the total, as do the rows, and it is never below nothing", () => {
  fc.assert(
    fc.property(anyRun, (rows) => {
      const { parts, total } = scoreOf(rows);
      expect(sum(Object.values(parts).map(({ points }) => points))).toBe(total);
      expect(sum(rows.map((row) => scoreOf([row]).total))).toBe(total);
      expect(total).toBeGreaterThanOrEqual(0);
    }),
    SEEDED,
  );
});

test("terms score only when the Warden is beaten on them", () => {
  const total = (lane, won) => scoreOf([{ lane, won, rounds: 5, perfects: 0 }]).total;
  const gains = (won) => [0, 2, null].map((lane) => total(lane, won) - total(1, won));
  expect(gains("warden")).toEqual([POINTS.terms, POINTS.terms, 0]);
  expect(gains("elite")).toEqual([0, 0, 0]);
});

test("real runs record every round and fight, and rank by how far they came", () => {
  const policies = [POLICIES.planner, POLICIES.staller, POLICIES.fleer, POLICIES.random];
  const runs = datesFrom("2027-01-01", 40).map((date, i) => {
    const bot = new Bot({ hands: HANDS.casual, policy: policies[i % 4] }, date);
    const { run, state } = runDay(date, { bot });
    expect(run.rows).toHaveLength(state.row);
    expect(sum(run.rows.map(({ rounds }) => rounds))).toBe(state.tally.rounds);
    expect(state.tally.rounds).toBeLessThanOrEqual(ROUNDS);
    expect(run.rows.at(-1).won === "warden").toBe(run.ending === "won");
    return run;
  });
  const reached = runs
    .toSorted((a, b) => totalOf(a) - totalOf(b))
    .map((run) => rowsPassed(run).length);
  expect(reached).toEqual(reached.toSorted((a, b) => a - b));
  expect(new Set(reached).size).toBeGreaterThan(3);
});

test("a run ends when its oil does, and is not said to have fallen", () => {
  const { stored, state } = runDay("2027-01-01", { until: (it) => it.phase.kind === "action" });
  const tally = { ...state.tally, blows: state.tally.blows + oilLeft(state) - 1 };
  const { run } = runDay("2027-01-01", { stored: { ...stored, state: { ...state, tally } } });
  expect(run.ending).toBe("outOfOil");
});
