import { GOLD_PER_GEM, MOST_FLAME } from "../fixed.ts";
import { entry } from "../lookup.ts";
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

/** Whether the reward holds only what the hero is full of, or what this leg doesn't pay. */
function isWasted(
  { content, state }: View,
  { flame, gems, supplies = {}, ...more }: Reward,
): boolean {
  const fits = (id: string): boolean =>
    (state.hero.supplies[id] ?? 0) < entry(content.supplies, id).most;
  if (Object.keys(more).length > 0 || Object.keys(supplies).some(fits)) return false;
  return !(flame && state.flame < MOST_FLAME) && !(gems && state.leg.paysGems);
}

/** What a prize, a bounty or terms pay now. One that would give nothing gives gold, or XP where there is no purse. */
export function stakePay(view: View, reward: Reward): Reward {
  const due = atThisLeg(view, reward);
  if (!isWasted(view, due)) return due;
  const { gold, xp } = view.content.tunables.road.amends;
  return atThisLeg(view, modeOf(view.state).hasPurse ? { gold } : { xp });
}
