import { entry, GEAR_SLOTS, type View } from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import { comparisonOf } from "./comparison.ts";

/** Each gives an item's score, and the highest comes first. */
export const ORDERS = {
  best: (view, item) => comparisonOf(view, item).gain,
  worst: (view, item) => -comparisonOf(view, item).gain,
  rarity: (_, { rarity }) => rarity,
  level: (_, { level }) => level,
  slot: ({ content }, { base }) => -GEAR_SLOTS.indexOf(entry(content.bases, base).slot),
  newest: (_, { uid }) => uid,
} satisfies Record<string, (view: View, item: Item) => number>;

export type Order = keyof typeof ORDERS;

export function sorted(view: View, items: readonly Item[], order: Order): Item[] {
  const score = ORDERS[order];
  return items.toSorted(
    (a, b) => score(view, b) - score(view, a) || b.rarity - a.rarity || b.uid - a.uid,
  );
}
