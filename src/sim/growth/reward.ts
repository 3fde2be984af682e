import { statOf } from "../fight/fighter.ts";
import { BAG, HERO, MOST_FLAME } from "../fixed.ts";
import { entry, withCount } from "../lookup.ts";
import { clamp, percent } from "../numbers.ts";
import type { Turn, View } from "../turn.ts";
import type { BoonSource, Drop, Reward, Spoils, Stat } from "../types/index.ts";
import { stow } from "./bag.ts";
import { rebuild, xpToLevel } from "./build.ts";
import { rollItem } from "./items.ts";

export const NO_SPOILS: Spoils = {
  gold: 0,
  xp: 0,
  gems: 0,
  flawless: false,
  sweep: false,
  drops: [],
};

export function luckOf(view: View): number {
  const { content, state } = view;
  return state.flame * content.tunables.loot.luckPerFlame + statOf(view, state.hero, "luck");
}

/** The gold, XP and gems that a reward comes to, after the leg's pay and the hero's bonuses. */
function earnings(view: View, reward: Reward): Pick<Spoils, "gold" | "xp" | "gems"> {
  const { leg, hero } = view.state;
  const paid = (amount: number, pay: number, stat: Stat): number =>
    amount > 0 ? percent(amount, percent(pay, 100 + statOf(view, hero, stat))) : amount;
  const { gold = 0, xp = 0, gems = 0 } = reward;
  return {
    gold: Math.max(0 - hero.gold, paid(gold, leg.goldPay, "gold")),
    xp: paid(xp, leg.xpPay, "xp"),
    gems: gems > 0 && !leg.paysGems ? 0 : Math.max(0 - hero.gems, gems),
  };
}

/** The health that a percent of full comes to now. Healing stops at full, and harm at 1. */
export function healthChange(view: View, share: number): number {
  const { hero } = view.state;
  const amount = percent(hero.maxHealth, Math.abs(share));
  if (share < 0) return 0 - Math.min(amount, hero.health - 1);
  const healed = percent(amount, Math.max(0, 100 + statOf(view, hero, "healing")));
  return Math.min(healed, hero.maxHealth - hero.health);
}

export function changeFlame(turn: Turn, by: number): void {
  const change = clamp(turn.state.flame + by, 0, MOST_FLAME) - turn.state.flame;
  turn.state.flame += change;
  if (change !== 0) turn.emit({ type: "flame", change });
}

function changeHealth(turn: Turn, share: number): void {
  const change = healthChange(turn, share);
  turn.state.hero.health += change;
  if (change > 0) turn.emit({ type: "healed", who: HERO, amount: change });
  if (change < 0) {
    const source = { kind: "road", id: "road" } as const;
    turn.emit({ type: "hurt", who: HERO, by: HERO, amount: -change, blocked: 0, source });
  }
}

function earn(turn: Turn, reward: Reward): void {
  const { state } = turn;
  const { hero, spoils } = state;
  const { gold, xp, gems } = earnings(turn, reward);
  if (gold === 0 && xp === 0 && gems === 0) return;
  hero.gold += gold;
  hero.xp += xp;
  hero.gems += gems;
  state.spoils = {
    ...spoils,
    gold: spoils.gold + gold,
    xp: spoils.xp + xp,
    gems: spoils.gems + gems,
  };
  turn.emit({ type: "gained", gold, xp, gems });

  while (hero.xp >= xpToLevel(turn)) {
    hero.xp -= xpToLevel(turn);
    rebuild(turn, { level: hero.build.level + 1 });
    oweBoon(turn, "level");
    turn.emit({ type: "levelled", level: hero.build.level });
  }
}

export function oweBoon({ state }: Turn, from: BoonSource): void {
  state.owed = [...state.owed, { kind: "boon", from }];
}

function dropItem(turn: Turn, drop: Drop): void {
  const { state } = turn;
  const fortunate = state.hero.fortune > 0;
  if (fortunate) state.hero.fortune--;
  const item = rollItem(turn, drop, luckOf(turn), fortunate);
  state.spoils = { ...state.spoils, drops: [...state.spoils.drops, item.uid] };
  turn.emit({ type: "dropped", item });
  stow(turn, item);
}

/** Applies whatever the road gives or takes. Boons are owed, and offered when the hero walks on. */
export function grant(turn: Turn, reward: Reward, boonsFrom: BoonSource = "tale"): void {
  const { content, state } = turn;
  const { hero } = state;
  if (reward.health) changeHealth(turn, reward.health);
  if (reward.flame) changeFlame(turn, reward.flame);
  earn(turn, reward);
  hero.bagSlots = Math.min(BAG.most, hero.bagSlots + (reward.bagSlots ?? 0));
  hero.fortune += reward.fortune ?? 0;
  for (const [id, count] of Object.entries(reward.supplies ?? {})) {
    // A claim may have left more in stock than a pouch holds, and no gift takes that away.
    const held = hero.supplies[id] ?? 0;
    const most = Math.max(held, entry(content.supplies, id).most);
    hero.supplies = withCount(hero.supplies, id, Math.min(most, held + count));
  }
  for (const [id, stacks] of Object.entries(reward.statuses ?? {})) {
    hero.statuses = withCount(hero.statuses, id, Math.max(stacks, hero.statuses[id] ?? 0));
  }
  for (let i = 0; i < (reward.boons ?? 0); i++) oweBoon(turn, boonsFrom);
  for (let i = 0; i < (reward.wildBoons ?? 0); i++) oweBoon(turn, "wild");
  hero.keeps += reward.keeps ?? 0;
  if (state.leg.dropsLoot) for (const drop of reward.drops ?? []) dropItem(turn, drop);
}
