import { entry } from "../lookup.ts";
import { sum } from "../numbers.ts";
import type { Amount, Content, Moment, Operation, Stats, Trait, Trigger } from "../types/index.ts";
import { statEntries } from "./items.ts";

// Rough worths, in percents of overall strength, for what damage × toughness leaves out. They only
// advise, so they may be fractions. `npm run sim -- advice` checks them against play.

const OF_STATS: Stats = {
  startEnergy: 3,
  cost: -8,
  window: 0.3,
  stagger: 0.2,
  counter: 0.04,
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
  fightStart: 0.17,
  break: 0.12,
  kill: 0.1,
  struck: 1.3,
};
/** How often a condition holds. */
const HOLDS = 0.4;
/** What a quantity tends to be, where an amount is so much for each of it. */
const USUALLY = 3;

/** A share of full health counts for far more than the same share of one hit. */
function sizeOf(amount: Amount): number {
  if (typeof amount === "number") return amount;
  if ("each" in amount) return USUALLY * sizeOf(amount.each);
  return amount.percent * ("of" in amount && amount.of === "maxHealth" ? 7 : 0.6);
}

function operationWorth(content: Content, operation: Operation): number {
  if (!("amount" in operation)) return 5;
  const size = sizeOf(operation.amount);
  if (operation.do === "energy" || operation.do === "flame") return 12 * size;
  if (operation.do === "damage" && operation.to === "self") return -size;
  if (operation.do !== "status")
    return size * ("to" in operation && operation.to === "rest" ? 0.4 : 1);
  // Stacks that are counted out change a stat; those that are a share of something tick for a while.
  const { fade } = entry(content.statuses, operation.status);
  return size * (typeof operation.amount !== "number" ? 2 : fade === "never" ? 25 : 14);
}

function triggerWorth(content: Content, trigger: Trigger): number {
  let often = (trigger.if ?? []).reduce((odds) => odds * HOLDS, A_ROUND[trigger.on] ?? 1);
  if (trigger.once === "fight") often = Math.min(often, 0.12);
  return often * sum(trigger.do.map((operation) => operationWorth(content, operation)));
}

export function triggersWorth(content: Content, { triggers = [] }: Trait): number {
  return sum(triggers.map((trigger) => triggerWorth(content, trigger)));
}
