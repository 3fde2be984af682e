import { parseArgs } from "node:util";
import { content as given } from "../../src/content/index.ts";
import { entry, nth } from "../../src/sim/lookup.ts";
import { clamp } from "../../src/sim/numbers.ts";
import type { Content, Foe } from "../../src/sim/types/index.ts";
import { REFERENCE } from "./bots/policies.ts";
import { medianOf } from "./finding.ts";
import { type FightRecord, journeyOf } from "./journey.ts";

// Fits the foes' ramp of health and the Wardens' bodies to what the reference player's builds have become, and
// prints them to be written into the content. Each pass plays fresh journeys, and moves every leg at once.

/** The most that a Warden's round may threaten, in full healths. Past this one Miss would decide a fight. */
const MOST_THREAT = 0.9;
const AIM = { monsterRounds: 3.4, wardenRounds: 8.2, early: 0.84, later: 0.62 };

type Size = Pick<Foe, "health" | "power">;

/** The median of whole numbers, read between them, so that a small change moves it. */
function middleOf(rounds: readonly number[]): number {
  const median = rounds.toSorted((a, b) => a - b)[Math.floor(rounds.length / 2)] ?? 1;
  const under = rounds.filter((each) => each < median).length;
  const level = rounds.filter((each) => each === median).length;
  return median - 0.5 + (rounds.length / 2 - under) / Math.max(1, level);
}

function logOdds(share: number): number {
  return Math.log(share / (1 - share));
}

function lengthOff(fights: readonly FightRecord[], aim: number): number {
  const won = fights.filter((fight) => fight.won).map(({ rounds }) => rounds);
  return won.length < 3 ? 0 : Math.log(aim / middleOf(won));
}

/** Logarithms of the changes wanted. A longer fight costs more health, so power gives way to length. */
function wardenChange(tries: readonly FightRecord[], leg: number): Size {
  const aim = leg <= 2 ? AIM.early : AIM.later;
  const health = lengthOff(tries, AIM.wardenRounds);
  const won = (aim + tries.filter((fight) => fight.won).length) / (1 + tries.length);
  const threats = tries.map(
    ({ threat, rounds }) => (threat.parryable + threat.unparryable) / rounds,
  );
  const room = Math.log(MOST_THREAT / medianOf(threats).value) || 0;
  return { health, power: Math.min(room, 0.25 * (logOdds(won) - logOdds(aim)) - 0.8 * health) };
}

/** Each with its neighbours, since one land's foes should not put a kink in the ramp. */
function smoothed(changes: readonly number[]): number[] {
  return changes.map(
    (own, at) => (2 * own + (changes[at - 1] ?? own) + (changes[at + 1] ?? own)) / 4,
  );
}

function moved(value: number, change: number): number {
  return Math.round(value * Math.exp(clamp(change, -0.4, 0.4)));
}

function refit(content: Content, seeds: readonly string[], legs: number, gain: number): Content {
  // Nobody gives up, or the late legs would be fitted to the strongest builds alone.
  const limits = { leg: legs, falls: 10 * legs };
  const journeys = seeds.map((seed) => journeyOf(content, REFERENCE, seed, limits).fights);
  const { ramp } = content.tunables.foe;
  // The first leg is set by the first fight's own target. The ramp's last entry answers for all after it.
  const wanted = ramp.health.map((_, index) => {
    const isOn = (leg: number): boolean => Math.min(leg, ramp.health.length) === index + 1;
    const fights = journeys.flat().filter(({ kind, leg }) => kind === "monster" && isOn(leg));
    return gain * lengthOff(fights, AIM.monsterRounds);
  });
  const changes = smoothed(wanted).with(0, 0);

  const wardens = content.route.slice(0, legs).map(({ warden }, index): [string, Foe] => {
    const tries = journeys.flatMap(
      (fights) => fights.find(({ kind, leg }) => kind === "warden" && leg === index + 1) ?? [],
    );
    const foe = entry(content.foes, warden);
    const change = wardenChange(tries, index + 1);
    const health = moved(foe.health, gain * change.health - nth(changes, index));
    return [warden, { ...foe, health, power: moved(foe.power, gain * change.power) }];
  });
  const health = ramp.health.map((value, index) => moved(value, nth(changes, index)));
  const foe = { ...content.tunables.foe, ramp: { ...ramp, health } };
  return {
    ...content,
    tunables: { ...content.tunables, foe },
    foes: { ...content.foes, ...Object.fromEntries(wardens) },
  };
}

const { values } = parseArgs({
  options: {
    journeys: { type: "string", default: "40" },
    legs: { type: "string", default: "20" },
    gains: { type: "string", default: "1,0.7,0.4" },
    seeds: { type: "string", default: "fit" },
  },
});
let fitted = given;
for (const [pass, gain] of values.gains.split(",").entries()) {
  const length = Number(values.journeys);
  const seeds = Array.from({ length }, (_, index) => `${values.seeds}-${pass}-${index}`);
  fitted = refit(fitted, seeds, Number(values.legs), Number(gain));
}
for (const [stat, ramp] of Object.entries(fitted.tunables.foe.ramp))
  console.log(`${stat}: [${ramp.join(", ")}],`);
for (const { warden } of fitted.route) {
  const { health, power } = entry(fitted.foes, warden);
  console.log(`${warden} { health: ${health}, power: ${power} }`);
}
