import { GOLD_PER_GEM } from "../fixed.ts";
import { modeOf } from "../modes/table.ts";
import type { View } from "../turn.ts";
import type { Reward } from "../types/index.ts";
import { standardPay } from "./pay.ts";

/** What a mode has no use for is turned into what it has: gems into gold, and a boon to keep into a new one. */
function inThisMode({ state }: View, reward: Reward): Reward {
  const { hasPurse, hasGems, boonsFade } = modeOf(state);
  const { gold = 0, gems = 0, boons = 0, keeps = 0 } = reward;
  return {
    ...(gems !== 0 && hasPurse && !hasGems && { gems: 0, gold: gold + gems * GOLD_PER_GEM }),
    ...(keeps > 0 && !boonsFade && { keeps: 0, boons: boons + keeps }),
  };
}

/** Tales, prizes, bounties and terms write gold and XP as percents of a standard foe's. This gives the amounts. */
export function atThisLeg<Given extends Reward>(view: View, reward: Given): Given {
  const priced = {
    ...reward,
    ...(reward.gold && { gold: standardPay(view, "gold", reward.gold) }),
    ...(reward.xp && { xp: standardPay(view, "xp", reward.xp) }),
  };
  return { ...priced, ...inThisMode(view, priced) };
}
