import { along, percent } from "../numbers.ts";
import type { View } from "../turn.ts";

/** A percent of what this leg's standard foe pays. Wins, caches, tales and supplies are all priced so. */
export function standardPay({ content, state }: View, kind: "gold" | "xp", share: number): number {
  return percent(along(content.tunables.foe[kind], state.leg.tier), share);
}
