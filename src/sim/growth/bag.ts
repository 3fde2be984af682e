import { SLOTS } from "../fixed.ts";
import { entry } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import { percent, sum } from "../numbers.ts";
import type { Handler, Turn, View } from "../turn.ts";
import type { CommandOf, Item, State } from "../types/index.ts";
import { atEase, rebuild } from "./build.ts";
import { isUpgrade } from "./compare.ts";
import { wornItems } from "./hero-stats.ts";
import { itemPrice } from "./items.ts";

function mayChangeGear(view: View): boolean {
  return modeOf(view.state).hasBag && atEase(view);
}

/** Everything in hand and not worn: the bag, then what had no room in it. */
export function spareItems(state: State): Item[] {
  return [...state.hero.bag, ...state.spoils.loose];
}

export function findItem(state: State, uid: number): Item | undefined {
  return [...wornItems(state.hero.build), ...spareItems(state)].find((item) => item.uid === uid);
}

/** Packs the bag with these, in order. Whatever is past its slots lies loose. */
export function repack({ state }: Turn, items: readonly Item[]): void {
  state.hero.bag = items.slice(0, state.hero.bagSlots);
  state.spoils = { ...state.spoils, loose: items.slice(state.hero.bagSlots) };
}

export function discard(turn: Turn, uids: readonly number[]): void {
  const kept = spareItems(turn.state).filter((item) => !uids.includes(item.uid));
  repack(turn, kept);
}

function wear(turn: Turn, item: Item): void {
  const { slot } = entry(turn.content.bases, item.base);
  const { gear } = turn.state.hero.build;
  const swapped = spareItems(turn.state).flatMap((spare) =>
    spare.uid === item.uid ? (gear[slot] ?? []) : spare,
  );
  repack(turn, swapped);
  rebuild(turn, { gear: { ...gear, [slot]: item } });
  turn.emit({ type: "equipped", item });
}

export function stow(turn: Turn, item: Item): void {
  repack(turn, [...spareItems(turn.state), item]);
  if (turn.state.assists.autoEquip && isUpgrade(turn, item)) wear(turn, item);
}

/** Raises an item by one level, wherever it is. */
export function improve(turn: Turn, uid: number): void {
  const raise = (item: Item): Item => {
    return item.uid === uid ? { ...item, level: item.level + 1 } : item;
  };
  const worn = Object.entries(turn.state.hero.build.gear);
  rebuild(turn, { gear: Object.fromEntries(worn.map(([slot, item]) => [slot, raise(item)])) });
  repack(turn, spareItems(turn.state).map(raise));
  const item = findItem(turn.state, uid);
  if (item) turn.emit({ type: "improved", item });
}

/** What it fetches here: a trader pays more than the roadside. */
export function salePrice({ content, state }: View, item: Item): number {
  const { traderPays, roadsidePays } = content.tunables.loot;
  const share = state.phase.kind === "trader" ? traderPays : roadsidePays;
  return Math.max(1, percent(itemPrice(content, item), share));
}

export function sellItems(turn: Turn, uids: readonly number[]): void {
  const items = spareItems(turn.state).filter((item) => uids.includes(item.uid));
  if (items.length === 0) return;
  const gold = sum(items.map((item) => salePrice(turn, item)));
  discard(turn, uids);
  turn.state.hero.gold += gold;
  turn.emit({ type: "sold", count: items.length, gold });
}

export function isSpare(state: State, uid: number): boolean {
  return spareItems(state).some((item) => item.uid === uid);
}

export const equip: Handler<CommandOf<"equip">> = {
  refuse(view, { uid }) {
    if (!mayChangeGear(view)) return "notNow";
    return isSpare(view.state, uid) ? null : "noSuchThing";
  },
  apply(turn, { uid }) {
    const item = findItem(turn.state, uid);
    if (item) wear(turn, item);
  },
};

export const unequip: Handler<CommandOf<"unequip">> = {
  refuse(view, { slot }) {
    const { build, bag, bagSlots } = view.state.hero;
    // The weapon grants the hero's skills, so it can only be swapped.
    if (!mayChangeGear(view) || slot === "weapon") return "notNow";
    if (!SLOTS.includes(slot) || !build.gear[slot]) return "noSuchThing";
    return bag.length < bagSlots ? null : "bagFull";
  },
  apply(turn, { slot }) {
    const { [slot]: item, ...gear } = turn.state.hero.build.gear;
    if (item) repack(turn, [...spareItems(turn.state), item]);
    rebuild(turn, { gear });
  },
};

export const sell: Handler<CommandOf<"sell">> = {
  refuse(view, { uids }) {
    if (!mayChangeGear(view)) return "notNow";
    return uids.length > 0 && uids.every((uid) => isSpare(view.state, uid)) ? null : "noSuchThing";
  },
  apply(turn, { uids }) {
    sellItems(turn, uids);
  },
};
