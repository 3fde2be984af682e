import { withCount } from "../sim/lookup.ts";
import { adjustedBy } from "../sim/rewards.ts";
import type { Content, Table } from "../sim/types/index.ts";
import type { SavedRun } from "./format.ts";
import { isValidState } from "./read-run.ts";

// A saved run lists the rewards that it has been paid, so that they can follow it from copy to copy.

export function addPaid(paid: Table<number>, added: Table<number>): Table<number> {
  return Object.entries(added).reduce(
    (all, [id, amount]) => withCount(all, id, (all[id] ?? 0) + amount),
    paid,
  );
}

/** The run without this reward, or null if the hero has already spent it. */
export function takeBack(run: SavedRun, reward: string, amount: number): SavedRun | null {
  const state = adjustedBy(run.state, reward, -amount);
  return state && { ...run, state, paid: addPaid(run.paid, { [reward]: -amount }) };
}

/** What one copy of a run has been paid and another has not. */
export function paidOnlyTo(copy: SavedRun, other: SavedRun): [string, number][] {
  if (copy.id !== other.id) return [];
  return Object.entries(copy.paid)
    .map(([id, amount]): [string, number] => [id, amount - (other.paid[id] ?? 0)])
    .filter(([, amount]) => amount > 0);
}

/** The copy that is kept, with the rewards that only the other was paid. It is the same object if there are none. */
export function withRewardsOf(content: Content, kept: SavedRun, other: SavedRun): SavedRun {
  const owed = paidOnlyTo(other, kept);
  const state = owed.reduce((so, [id, amount]) => adjustedBy(so, id, amount) ?? so, kept.state);
  if (owed.length === 0 || !isValidState(content, state)) return kept;
  const paid = owed.map(([id]) => [id, other.paid[id]]);
  return { ...kept, state, paid: { ...kept.paid, ...Object.fromEntries(paid) } };
}
