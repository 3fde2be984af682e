import { GEAR_SLOTS } from "../fixed.ts";
import { entry } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import type { Handler, Turn, View } from "../turn.ts";
import type { CommandOf, Item, State } from "../types/index.ts";
import { atEase, rebuild } from "./build.ts";
import { isUpgrade } from "./compare.ts";
import { wornItems } from "./hero-stats.ts";

export function mayUseBag(view: View): boolean {
  return modeOf(view.state).hasBag && atEase(view);
}

/** What is worn, then what is in the bag. */
export function ownedItems({ hero }: State): Item[] {
  return [...wornItems(hero.build), ...hero.bag];
}

export function findItem(state: State, uid: number): Item | undefined {
  return ownedItems(state).find((item) => item.uid === uid);
}

export function findInBag({ hero }: State, uid: number): Item | undefined {
  return hero.bag.find((item) => item.uid === uid);
}

export function hasRoom({ hero }: State): boolean {
  return hero.bag.length < hero.bagSlots;
}

export function discard({ state: { hero } }: Turn, uids: readonly number[]): void {
  hero.bag = hero.bag.filter((item) => !uids.includes(item.uid));
}

function wear(turn: Turn, item: Item): void {
  const { hero } = turn.state;
  const { slot } = entry(turn.content.bases, item.base);
  const { gear } = hero.build;
  hero.bag = hero.bag.flatMap((spare) => (spare.uid === item.uid ? (gear[slot] ?? []) : spare));
  rebuild(turn, { gear: { ...gear, [slot]: item } });
  turn.emit({ type: "equipped", item });
}

/** A find always goes in, even past the bag's slots. Room is made when the hero walks on. */
export function stow(turn: Turn, item: Item, wears = false): void {
  const { hero, assists } = turn.state;
  hero.bag = [...hero.bag, item];
  if (wears || (assists.autoEquip && isUpgrade(turn, item))) wear(turn, item);
}

/** With no bag, `hero.bag` is what lies at the hero's feet, and walking on leaves it there. */
export function leaveFinds(turn: Turn): void {
  const { hero } = turn.state;
  const items = hero.bag;
  if (items.length === 0) return;
  hero.bag = [];
  turn.emit({ type: "left", items });
}

export const equip: Handler<CommandOf<"equip">> = {
  refuse(view, { uid }) {
    if (!atEase(view)) return "notNow";
    return findInBag(view.state, uid) ? null : "noSuchThing";
  },
  apply(turn, { uid }) {
    const item = findInBag(turn.state, uid);
    if (item) wear(turn, item);
  },
};

export const unequip: Handler<CommandOf<"unequip">> = {
  refuse(view, { slot }) {
    // The weapon grants the hero's skills, so it can only be swapped.
    if (!mayUseBag(view) || slot === "weapon") return "notNow";
    if (!GEAR_SLOTS.includes(slot) || !view.state.hero.build.gear[slot]) return "noSuchThing";
    return hasRoom(view.state) ? null : "bagFull";
  },
  apply(turn, { slot }) {
    const { hero } = turn.state;
    const { [slot]: item, ...gear } = hero.build.gear;
    if (item) hero.bag = [...hero.bag, item];
    rebuild(turn, { gear });
  },
};
