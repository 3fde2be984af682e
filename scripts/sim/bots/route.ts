import {
  bendOf,
  entry,
  lanesInReach,
  MOST_FLAME,
  nth,
  restHeal,
  SAFE_FLAME,
  wardenBoost,
} from "../../../src/sim/queries.ts";
import type { Encounter, Lane, Reward } from "../../../src/sim/types/index.ts";
import { oddsUnder } from "./luck.ts";
import { best, type Mind } from "./mind.ts";

/** How the hero should stand after some rows. */
interface Prospect {
  /** A share of full health. */
  readonly health: number;
  readonly flame: number;
  /** Strength gained on the way, as a share of the hero's. */
  readonly growth: number;
  readonly alive: number;
}

/** The growth that experience says each prize brings. */
const PRIZES = {
  monster: 0.035,
  elite: 0.24,
  chest: 0.05,
  coins: 0.02,
  temper: 0.02,
  boon: 0.13,
  trader: 0.1,
  unknown: 0.05,
};
/** A fight's toll varies by this share of itself. */
const TOLL_SPREAD = 0.5;
/** Each row out of sight leaves this much of an edge in health or flame still to be had at the Warden. */
const CARRY = 0.92;
/** A Warden on terms is expected to cost this many times the usual. */
const TERMS_TOLL = 2;
const USUAL_HEALTH = 0.7;

/**
 * The logarithm of the hero's strength against the Warden, `unseen` rows after the prospect. Potions
 * add about half of full health. With rows still to walk, spare flame buys rests and frailty forbids fights.
 */
function outlook(mind: Mind, { health, flame, growth }: Prospect, unseen: number): number {
  const carried = CARRY ** unseen;
  const atWarden = USUAL_HEALTH + (health - USUAL_HEALTH) * carried;
  const boost = 2.5 * Math.log(1 + wardenBoost(mind, flame) / 100);
  const spareFlame = unseen > 0 ? 0.05 * Math.max(0, flame - SAFE_FLAME) : 0;
  const frailty = unseen > 0 ? 0.6 * Math.max(0, 0.4 - health) : 0;
  return Math.log(atWarden + 0.5) + (spareFlame - boost) * carried + growth - frailty;
}

function fought(mind: Mind, before: Prospect, kind: "monster" | "elite" | "mimic"): Prospect {
  const toll = mind.tolls[kind];
  const wins = oddsUnder((before.health - toll) / (TOLL_SPREAD * toll + 0.02));
  const prize = kind === "mimic" ? PRIZES.monster + PRIZES.chest : PRIZES[kind];
  const flame = wins * (mind.content.tunables.fights[kind].flame + 1) - 1;
  return {
    health: Math.max(0.05, before.health - toll),
    flame: Math.min(MOST_FLAME, Math.max(0, before.flame + flame)),
    growth: before.growth + wins * prize,
    // Most fights that go badly can be fled.
    alive: before.alive * (1 - 0.25 * (1 - wins)),
  };
}

function rested(mind: Mind, before: Prospect): Prospect {
  const healed = before.health + restHeal(mind) / 100;
  return { ...before, health: Math.min(1, healed) };
}

function prayed(mind: Mind, before: Prospect): Prospect {
  const health = before.health - mind.content.tunables.road.shrinePrice / 100;
  return health > 0 ? { ...before, health, growth: before.growth + PRIZES.boon } : before;
}

function given(before: Prospect, { health = 0, flame = 0, ...rest }: Reward = {}): Prospect {
  return {
    ...before,
    health: Math.max(0.01, Math.min(1, before.health + health / 100)),
    flame: Math.min(MOST_FLAME, before.flame + flame),
    growth: before.growth + Object.keys(rest).length * PRIZES.coins,
  };
}

/** Terms are worth taking only for a hero who has health to spare over what Wardens have lately cost. */
function onTerms(mind: Mind, before: Prospect): Prospect {
  const spare = before.health - TERMS_TOLL * mind.tolls.warden;
  return { ...before, growth: before.growth + Math.sign(spare) * PRIZES.coins };
}

/** The ways in which a lane may be taken. A mimic has its tell, so the bot knows one on sight. */
function through(mind: Mind, before: Prospect, encounter: Encounter): Prospect[] {
  const { content, state } = mind;
  const { kind } = encounter;
  if (kind === "warden") return [encounter.stakes?.terms ? onTerms(mind, before) : before];
  if (kind === "monster" || kind === "elite") {
    const { prize } = encounter.stakes ?? {};
    return [given(fought(mind, before, kind), prize ? entry(content.prizes, prize).reward : {})];
  }
  if (kind === "chest" && encounter.mimic) return [fought(mind, before, "mimic")];
  const burn = (Math.max(0, 1 - before.flame) * content.tunables.road.darkBurn) / 100;
  const health = Math.max(0.01, before.health - burn);
  const there = { ...before, health, flame: Math.max(0, before.flame - 1) };
  const gaining = (prize: number): Prospect => ({ ...there, growth: there.growth + prize });
  if (kind === "campfire") return [rested(mind, there), gaining(PRIZES.temper)];
  if (kind === "shrine") return [prayed(mind, there), there];
  if (kind !== "trader") return [gaining(PRIZES[kind])];
  const purse = state.hero.gold / (40 * (state.leg.tier + 2));
  return [gaining(PRIZES.trader * Math.min(2, purse))];
}

function stepped(mind: Mind, at: Prospect, from: Lane, to: Lane): Prospect {
  const toll = bendOf(mind)[from === to ? "staying" : "crossing"];
  return toll ? given(at, toll) : at;
}

/** The odds of clearing the leg by the best way on from `lane`, looking `sight` rows ahead in all. */
function oddsFrom(mind: Mind, at: Prospect, lane: Lane, depth: number, sight: number): number {
  const { ahead, leg, row } = mind.state;
  if (depth >= Math.min(sight, ahead.length)) {
    const unseen = Math.max(0, leg.rows - row - depth);
    return at.alive * oddsUnder(1.5 * outlook(mind, at, unseen));
  }
  let odds = 0;
  for (const next of reach(mind, lane, depth))
    odds = Math.max(odds, oddsBy(mind, stepped(mind, at, lane, next), next, depth, sight));
  return odds;
}

function oddsBy(mind: Mind, at: Prospect, lane: Lane, depth: number, sight: number): number {
  let odds = 0;
  for (const after of through(mind, at, nth(mind.state.ahead, depth)[lane])) {
    odds = Math.max(odds, oddsFrom(mind, after, lane, depth + 1, sight));
  }
  return odds;
}

/** The lanes that can be taken in the row this far ahead. */
export function reach(mind: Mind, from = mind.state.lane, depth = 0): Lane[] {
  return lanesInReach(mind, from, nth(mind.state.ahead, depth));
}

function present({ state: { hero, flame } }: Mind): Prospect {
  return { health: hero.health / hero.maxHealth, flame, growth: 0, alive: 1 };
}

/** The best of the lanes that are `wanted`, or of all in reach if none is. */
export function bestLane(
  mind: Mind,
  sight: number,
  wanted: (encounter: Encounter) => boolean = () => true,
): Lane {
  const { ahead, lane: from } = mind.state;
  const lanes = reach(mind).filter((lane) => wanted(nth(ahead, 0)[lane]));
  // Between equals, the middle keeps every lane in reach.
  const oddsOf = (lane: Lane): number =>
    oddsBy(mind, stepped(mind, present(mind), from, lane), lane, 0, sight) +
    (lane === 1 ? 0.001 : 0);
  return best(lanes.length > 0 ? lanes : reach(mind), oddsOf) ?? from;
}

function isBetter(mind: Mind, sight: number, one: Prospect, other: Prospect): boolean {
  const { lane } = mind.state;
  return oddsFrom(mind, one, lane, 0, sight) > oddsFrom(mind, other, lane, 0, sight);
}

export function wouldRest(mind: Mind, sight: number): boolean {
  const now = present(mind);
  return isBetter(mind, sight, rested(mind, now), { ...now, growth: PRIZES.temper });
}

export function wouldPray(mind: Mind, sight: number): boolean {
  return isBetter(mind, sight, prayed(mind, present(mind)), present(mind));
}
