import fc from "fast-check";
import { expect, test } from "vitest";
import { HANDS, mashing } from "../../../scripts/sim/bots/hands.ts";
import { newLuck } from "../../../scripts/sim/bots/luck.ts";
import { LAG_BOUNDS, NO_LAG, validLag } from "../../../src/settings/lag.ts";
import { LAG_STEP, learnLag } from "../../../src/settings/learn-lag.ts";

const MOVES = [[1000], [1000, 1400], [1200], [1000, 1450, 1900], [1100]];
const SEEDS = Array.from({ length: 100 }, (_, seed) => `lag-${seed}`);

function after(blows, hands, late, seed, lag = NO_LAG) {
  const luck = newLuck(seed);
  for (let move = 0, met = 0; met < blows; move++) {
    const impacts = MOVES[move % MOVES.length];
    const presses = hands(impacts, luck).map((at) => at + late);
    lag = learnLag(lag, impacts, presses);
    met += impacts.length;
  }
  return lag;
}

const pressing = (lateness, from = NO_LAG) =>
  lateness.reduce((lag, late) => learnLag(lag, [1000], [1000 + late]), from);

const meanError = (lags, wanted) =>
  lags.reduce((sum, { offset }) => sum + Math.abs(offset - wanted), 0) / lags.length;

test.each([40, 80, 120, 180])(
  "30 blows teach a lag of %i ms to within 12 ms on average",
  (late) => {
    const lags = SEEDS.map((seed) => after(30, HANDS.good, late, seed));
    expect(meanError(lags, late)).toBeLessThan(12);
  },
);

test("with no lag, the offset stays within 3 ms of nothing on average", () => {
  const lags = SEEDS.map((seed) => after(30, HANDS.good, 0, seed));
  expect(meanError(lags, 0)).toBeLessThan(3);
});

test.each([1.5, 2, 2.5, 3, 5, 10])("mashing %d times a second moves nothing", (rate) => {
  const learnt = pressing(Array(20).fill(80));
  for (const from of [NO_LAG, learnt]) {
    for (const seed of SEEDS.slice(0, 20))
      expect(after(200, mashing(rate), 0, seed, from).offset).toBe(from.offset);
  }
});

test("three wild presses move nothing, whether they come first or later", () => {
  const wild = fc.array(fc.integer({ min: -900, max: 900 }), { maxLength: 3 });
  const steady = [-10, 5, 0, 10, -5, 0, 5, -5, 10, -10];
  const property = fc.property(wild, fc.nat(steady.length), (slips, at) => {
    const presses = steady.toSpliced(at, 0, ...slips.filter((slip) => Math.abs(slip) > 150));
    for (let made = 1; made <= presses.length; made++)
      expect(pressing(presses.slice(0, made)).offset).toBe(0);
  });
  fc.assert(property, { seed: 1 });
});

test("it follows a lag that changes, up or down", () => {
  for (const [from, to] of [
    [0, 120],
    [120, 20],
  ]) {
    const lags = SEEDS.map((seed) =>
      after(70, HANDS.good, to, `${seed}/later`, after(100, HANDS.good, from, seed)),
    );
    expect(meanError(lags, to)).toBeLessThan(10);
  }
});

test("whatever is pressed, it moves by small steps, within its bounds, and can be stored", () => {
  const runs = fc.array(fc.tuple(fc.double({ min: -600, max: 600, noNaN: true }), fc.nat(40)));
  const property = fc.property(runs, (held) => {
    let lag = NO_LAG;
    for (const late of held.flatMap(([by, times]) => Array(times).fill(by))) {
      const next = pressing([late], lag);
      expect(Math.abs(next.offset - lag.offset)).toBeLessThanOrEqual(LAG_STEP);
      lag = next;
    }
    expect(validLag(JSON.parse(JSON.stringify(lag))).offset).toBe(lag.offset);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(pressing(Array(60).fill(400)).offset).toBe(LAG_BOUNDS.most);
  expect(pressing(Array(60).fill(-250)).offset).toBe(LAG_BOUNDS.least);
});

test.each([null, "80", { offset: 80 }, { offset: 900, recent: [] }, { offset: 5, recent: ["1"] }])(
  "a stored lag of %j counts as none",
  (stored) => expect(validLag(stored)).toBe(NO_LAG),
);
