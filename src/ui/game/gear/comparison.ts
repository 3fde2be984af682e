import { compare, type Comparison, remembered, type View } from "../../../sim/queries.ts";
import type { Build, Item } from "../../../sim/types/index.ts";

const known = new WeakMap<Build, WeakMap<Item, Comparison>>();

/** `compare`, worked out once for each build and item, since a bag may hold two hundred. */
export function comparisonOf(view: View, item: Item): Comparison {
  const ofBuild = remembered(known, view.state.hero.build, () => new WeakMap());
  return remembered(ofBuild, item, () => compare(view, item));
}

export function isBetter(view: View, item: Item): boolean {
  return comparisonOf(view, item).gain > 0;
}
