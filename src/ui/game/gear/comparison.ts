import { compare, type Comparison, type View } from "../../../sim/queries.ts";
import type { Build, Item } from "../../../sim/types/index.ts";

const known = new WeakMap<Build, WeakMap<Item, Comparison>>();

/** `compare`, worked out once for each build and item, since a bag may hold two hundred. */
export function comparisonOf(view: View, item: Item): Comparison {
  const { build } = view.state.hero;
  const ofBuild = known.get(build) ?? new WeakMap<Item, Comparison>();
  const comparison = ofBuild.get(item) ?? compare(view, item);
  known.set(build, ofBuild.set(item, comparison));
  return comparison;
}

export function isBetter(view: View, item: Item): boolean {
  return comparisonOf(view, item).gain > 0;
}
