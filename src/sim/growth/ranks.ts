import { MOST_RANK } from "../fixed.ts";
import { entry, nth, remembered } from "../lookup.ts";
import { percent } from "../numbers.ts";
import type { Amount, Content, Operation, Share, Trait } from "../types/index.ts";
import { statEntries } from "./items.ts";

// A rank makes more of whatever a trait gives, and never of what it costs.

type Raise = (value: number) => number;

/** Even a count of one rises with each rank. */
function raiser(content: Content, trait: Trait, rank: number): Raise {
  const scale = content.tunables.boons.rankScale["wild" in trait ? "wild" : "plain"];
  return (value) =>
    value > 0 ? Math.max(value + rank - 1, percent(value, nth(scale, rank - 1))) : value;
}

function raisedAmount(amount: Amount, raise: Raise): Amount {
  const size = (given: number | Share): number | Share =>
    typeof given === "number" ? raise(given) : { ...given, percent: raise(given.percent) };
  return typeof amount === "object" && "each" in amount
    ? { ...amount, each: size(amount.each) }
    : size(amount);
}

/** Harm that a trait does to its own owner. */
export function isPrice(content: Content, operation: Operation): boolean {
  if (!("to" in operation) || operation.to !== "self") return false;
  if (operation.do === "status") return entry(content.statuses, operation.status).harmful;
  return operation.do === "damage";
}

function raisedOperation(content: Content, operation: Operation, raise: Raise): Operation {
  if ("percent" in operation) return { ...operation, percent: raise(operation.percent) };
  // What notches are worth rises, so their number must not rise too.
  if (!("amount" in operation) || operation.do === "notch" || isPrice(content, operation))
    return operation;
  const amount = raisedAmount(operation.amount, raise);
  if (operation.do !== "status" || typeof amount !== "number") return { ...operation, amount };
  const { most = amount } = entry(content.statuses, operation.status);
  return { ...operation, amount: Math.min(most, amount) };
}

const ranksOf = new WeakMap<Trait, Trait[]>();

/** The trait at each rank that differs from the one before, so the last is the highest worth offering. */
export function allRanks<Given extends Trait>(content: Content, trait: Given): readonly Given[] {
  return remembered(ranksOf, trait, () => {
    const ranks: Trait[] = [trait];
    for (let rank = 2; rank <= MOST_RANK; rank++) {
      const raise = raiser(content, trait, rank);
      const stats = statEntries(trait.stats).map(([stat, value]) => [
        stat,
        stat === "frailty" || stat === "cost" ? value : raise(value),
      ]);
      const triggers = trait.triggers?.map((trigger) => ({
        ...trigger,
        do: trigger.do.map((operation) => raisedOperation(content, operation, raise)),
      }));
      const next = {
        ...trait,
        ...(trait.stats && { stats: Object.fromEntries(stats) }),
        ...(triggers && { triggers }),
      };
      if (JSON.stringify(next) === JSON.stringify(ranks.at(-1))) break;
      ranks.push(next);
    }
    return ranks;
  }) as Given[];
}

export function atRank<Given extends Trait>(content: Content, trait: Given, rank: number): Given {
  const ranks = allRanks(content, trait);
  return nth(ranks, Math.min(rank, ranks.length) - 1);
}

export function topRank(content: Content, boon: string): number {
  return allRanks(content, entry(content.boons, boon)).length;
}

/** How many times the id is listed, which is how a build holds a rank. */
export function rankIn(listed: readonly string[], id: string): number {
  return listed.filter((each) => each === id).length;
}

export function withRank(listed: readonly string[], id: string, rank: number): string[] {
  const at = listed.includes(id) ? listed.indexOf(id) : listed.length;
  return listed.filter((each) => each !== id).toSpliced(at, 0, ...Array<string>(rank).fill(id));
}
