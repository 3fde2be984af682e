import type { Turn, View } from "../turn.ts";
import type { Content, Item, Stats } from "../types/index.ts";
import { rebuild } from "./build.ts";
import { itemStats, levelCap, statChange } from "./items.ts";

/** What the second has over the first. Empty where rounding leaves them alike. */
export function raiseGain(content: Content, item: Item, higher: Item): Stats {
  return statChange(itemStats(content, item), itemStats(content, higher));
}

/**
 * The item after Temper or Upgrade: at the next level where it gains something, since a small stat
 * such as a charm's grows only every few levels. Null if this leg's cap comes first.
 */
export function raised(view: View, item: Item): Item | null {
  for (let level = item.level + 1; level <= levelCap(view); level++) {
    const higher = { ...item, level };
    if (Object.keys(raiseGain(view.content, item, higher)).length > 0) return higher;
  }
  return null;
}

/** A campfire brings the worn weapon all the way to the leg's level, so that a loved one need not be left. */
export function tempered(view: View, item: Item): Item | null {
  const higher = raised(view, item);
  const isWielded = view.state.hero.build.gear.weapon?.uid === item.uid;
  return higher && isWielded ? { ...item, level: levelCap(view) } : higher;
}

/** Puts the raised item in place of its old self, whether that is worn or in the bag. */
export function improve(turn: Turn, higher: Item | null | undefined): void {
  if (!higher) return;
  const { hero } = turn.state;
  const swap = (held: Item): Item => (held.uid === higher.uid ? higher : held);
  const worn = Object.entries(hero.build.gear);
  rebuild(turn, { gear: Object.fromEntries(worn.map(([slot, held]) => [slot, swap(held)])) });
  hero.bag = hero.bag.map(swap);
  turn.emit({ type: "improved", item: higher });
}
