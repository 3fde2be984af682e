import { expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { play } from "../../../scripts/sim/bots/play.ts";
import { REFERENCE } from "../../../scripts/sim/bots/policies.ts";
import { content } from "../../../src/content/index.ts";
import { newDemo } from "../../../src/sim/modes/begin-demo.ts";
import { demoProgress } from "../../../src/sim/modes/demo.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { evolutionMadeBy } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { holdsPrizeCode, withPrize } from "../../../src/ui/demo/prize.ts";

const run = (seed) => [
  ...play({ content, state: newDemo(content, seed) }, new Bot(REFERENCE, seed)),
];
const tuned = (changes) => ({
  ...content,
  tunables: { ...content.tunables, demo: { ...content.tunables.demo, ...changes } },
});

test("it runs from the ramp to the Warden to the end", () => {
  const progress = run("a").map(({ state }) => demoProgress(state));
  expect([...new Set(progress.map(({ phase }) => phase))]).toEqual(["ramp", "warden", "end"]);
  expect(progress.filter(({ outcome }) => outcome !== null)).toHaveLength(1);
});

test("every boon offered is from its own pool", () => {
  const offers = ["a", "b", "c", "d", "e"]
    .flatMap(run)
    .flatMap(({ state }) => state.phase.offers ?? []);
  expect(offers.length).toBeGreaterThan(20);
  expect(offers.filter((id) => !content.pools.demo.boons.includes(id))).toEqual([]);
});

test("nearly every run is offered a boon that makes an evolution", () => {
  const fuses = ({ state }) =>
    state.phase.offers?.some((id) => evolutionMadeBy({ content, state }, id));
  const seeds = Array.from({ length: 20 }, (_, index) => `fusing ${index}`);
  expect(seeds.filter((seed) => run(seed).some(fuses)).length).toBeGreaterThanOrEqual(18);
});

test("the three lanes of a row have three prizes", () => {
  const [row] = newDemo(content, "a").ahead;
  expect(new Set(row.map(({ stakes }) => stakes.prize))).toEqual(
    new Set(content.pools.demo.prizes),
  );
});

test("its tunables take hold in a run already begun", () => {
  const next = (changes) =>
    step(tuned(changes), newDemo(content, "a"), { type: "lane", lane: 1 }).state;
  expect(next({ swarmDensity: 2 }).fight.foes).toHaveLength(2);
  expect(next({ xpPay: 50 }).leg.xpPay).toBe(50);
  const warden = (wardenHealth) => next({ rampRows: 0, wardenHealth }).fight;
  expect(warden(100).kind).toBe("warden");
  expect(warden(200).foes[0].maxHealth).toBeGreaterThan(1.9 * warden(100).foes[0].maxHealth);
});

test.each([
  "DUSK FLAME",
  "duskflame",
  "  Dusk-Flame\n",
  "the code is “dusk flame”!",
  "\ufeffDUSK\u00a0FLAME",
])("%j is the prize code", (text) => {
  expect(holdsPrizeCode(text)).toBe(true);
});

test.each(["", "dusk", "dusk frame"])("%j is not", (text) => {
  expect(holdsPrizeCode(text)).toBe(false);
});

test("granting the prize twice changes nothing, not even the skin worn", () => {
  const changedSkin = { ...withPrize(NEW_PROFILE), skin: null };
  expect(withPrize(NEW_PROFILE)).toMatchObject({ skins: ["beta"], skin: "beta" });
  expect(withPrize(changedSkin)).toBe(changedSkin);
});
