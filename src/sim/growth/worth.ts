import { sum } from "../numbers.ts";
import type {
  Amount,
  Condition,
  Grade,
  Moment,
  Operation,
  SkillTag,
  Stats,
  Trait,
  Trigger,
} from "../types/index.ts";
import { statEntries } from "./items.ts";

// Rough worths, in percents of overall strength, for what damage × toughness leaves out. They only
// advise, so they may be fractions. `npm run sim -- advice` checks them against play.

const OF_STATS: Stats = {
  startEnergy: 4,
  cost: -8,
  window: 0.7,
  stagger: 0.2,
  counter: 0.04,
  finisher: 0.03,
  shield: 0.35,
  healing: 0.15,
  gold: 0.03,
  xp: 0.06,
  luck: 0.04,
};

export function statsWorth(stats: Stats): number {
  return sum(statEntries(OF_STATS).map(([stat, worth]) => worth * (stats[stat] ?? 0)));
}

/** How often in a round each moment comes to some use. Those not listed come about once. */
const A_ROUND: Partial<Record<Moment, number>> = {
  fightStart: 0.3,
  break: 0.2,
  kill: 0.12,
  hit: 1.3,
  struck: 0.7,
  finisher: 0.05,
  afflict: 0.6,
  heal: 0.3,
  parry: 1.2,
};

/** How often a condition on a grade or a kind of skill holds. Any other holds a third of the time. */
const HOLDS: Partial<Record<Grade | SkillTag, number>> = {
  perfect: 0.6,
  miss: 0.15,
  skill: 0.55,
  brace: 0.2,
  heavy: 0.2,
  supply: 0.08,
};

function oddsOf(condition: Condition): number {
  if (condition.is === "every") return 1 / condition.rounds;
  if (condition.is === "grade") return HOLDS[condition.grade] ?? 0.33;
  return (condition.is === "skill" && HOLDS[condition.tag]) || 0.33;
}

/** What a quantity tends to be, where an amount is so much for each of it. */
const USUALLY = 3.5;

function sizeOf(amount: Amount, mends: boolean): number {
  if (typeof amount === "number") return amount;
  if ("each" in amount) return USUALLY * sizeOf(amount.each, mends);
  // Health is scarce, so a point of it kept counts for far more than a point of damage dealt.
  return amount.percent * ("of" in amount && amount.of === "maxHealth" ? 7 : mends ? 4 : 0.8);
}

function operationWorth(operation: Operation): number {
  if ("percent" in operation) return operation.percent;
  if (!("amount" in operation) || operation.do === "notch") return 5;
  const size = sizeOf(operation.amount, operation.do === "heal");
  if (!("to" in operation))
    return operation.do === "energy" || operation.do === "flame" ? 12 * size : size;
  if (operation.do === "damage" && operation.to === "self") return -size;
  const reach = operation.to === "enemies" ? 1.6 : operation.to === "rest" ? 0.5 : 1;
  // Stacks that are counted out change a stat; those that are a share of something tick for a while.
  const lasts = typeof operation.amount === "number" ? 12 : 1.4;
  return size * reach * (operation.do === "status" ? lasts : 1);
}

function triggerWorth(trigger: Trigger): number {
  const often = (trigger.if ?? []).reduce(
    (odds, next) => odds * oddsOf(next),
    A_ROUND[trigger.on] ?? 1,
  );
  const most = trigger.once === "fight" ? 0.07 : trigger.once ? 0.9 : often;
  return Math.min(often, most) * sum(trigger.do.map(operationWorth));
}

export function triggersWorth({ triggers = [] }: Trait): number {
  return sum(triggers.map(triggerWorth));
}
