import { along, percent } from "../numbers.ts";
import type { View } from "../turn.ts";
import type { Reward } from "../types/index.ts";

/** A percent of what this leg's standard foe pays. Wins, caches, tales and supplies are all priced so. */
export function standardPay({ content, state }: View, kind: "gold" | "xp", share: number): number {
  return percent(along(content.tunables.foe[kind], state.leg.tier), share);
}

/** Tales, prizes, bounties and terms write gold and XP as percents of a standard foe's. This gives the amounts. */
export function atThisLeg<Given extends Reward>(view: View, reward: Given): Given {
  return {
    ...reward,
    ...(reward.gold && { gold: standardPay(view, "gold", reward.gold) }),
    ...(reward.xp && { xp: standardPay(view, "xp", reward.xp) }),
  };
}
