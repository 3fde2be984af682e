import { PRECIOUS_RARITY } from "../fixed.ts";
import { entry } from "../lookup.ts";
import { percent, sum } from "../numbers.ts";
import type { Handler, Turn, View } from "../turn.ts";
import type { CommandOf, Item } from "../types/index.ts";
import { discard, findInBag, mayUseBag } from "./bag.ts";
import { isUpgrade } from "./compare.ts";
import { itemPrice } from "./items.ts";

/** Why an item in the bag is never given up without a question. Null for a plain one. */
export function whyPrecious(view: View, item: Item): "upgrade" | "rare" | "set" | null {
  if (isUpgrade(view, item)) return "upgrade";
  if (item.rarity >= PRECIOUS_RARITY) return "rare";
  return entry(view.content.bases, item.base).set ? "set" : null;
}

/** The plain before the precious, and of each the least valuable first. */
export function cheapestFirst(view: View, items: readonly Item[]): Item[] {
  const { content } = view;
  const precious = new Set(items.filter((item) => whyPrecious(view, item)));
  const rank = (item: Item): number => Number(precious.has(item));
  return items.toSorted(
    (a, b) => rank(a) - rank(b) || itemPrice(content, a) - itemPrice(content, b) || a.uid - b.uid,
  );
}

/** What it fetches here: a trader pays more than the roadside. */
export function salePrice({ content, state }: View, item: Item): number {
  const { traderPays, roadsidePays } = content.tunables.loot;
  const share = state.phase.kind === "trader" ? traderPays : roadsidePays;
  return Math.max(1, percent(itemPrice(content, item), share));
}

export function saleTotal(view: View, items: readonly Item[]): number {
  return sum(items.map((item) => salePrice(view, item)));
}

function sellItems(turn: Turn, items: readonly Item[], toMakeRoom: boolean): void {
  const { state } = turn;
  const gold = saleTotal(turn, items);
  discard(
    turn,
    items.map(({ uid }) => uid),
  );
  state.hero.gold += gold;
  if (state.phase.kind === "trader") {
    const sales = items.map((item) => ({ item, gold: salePrice(turn, item) }));
    state.phase = { ...state.phase, sales: [...state.phase.sales, ...sales] };
  }
  turn.emit({ type: "sold", items, gold, toMakeRoom });
}

export interface RoomPlan {
  /** The plain items that walking on will sell. */
  readonly sold: readonly Item[];
  /** How many more must go, all precious, which only the player can choose. */
  readonly short: number;
}

/** How a bag that holds more than its slots will be made to fit. */
export function roomPlan(view: View): RoomPlan {
  const { bag, bagSlots } = view.state.hero;
  const excess = bag.length - bagSlots;
  if (excess <= 0) return { sold: [], short: 0 };
  const sold = cheapestFirst(view, bag)
    .slice(0, excess)
    .filter((item) => !whyPrecious(view, item));
  return { sold, short: excess - sold.length };
}

/** Sells what may be sold unasked, and says whether the bag now fits. */
export function makeRoom(turn: Turn): boolean {
  const { sold, short } = roomPlan(turn);
  if (sold.length > 0) sellItems(turn, sold, true);
  return short === 0;
}

export const sell: Handler<CommandOf<"sell">> = {
  refuse(view, { uids, confirmed }) {
    if (!mayUseBag(view)) return "notNow";
    const items = uids.flatMap((uid) => findInBag(view.state, uid) ?? []);
    if (items.length === 0 || items.length < uids.length) return "noSuchThing";
    return !confirmed && items.some((item) => whyPrecious(view, item)) ? "unconfirmed" : null;
  },
  apply(turn, { uids }) {
    const items = turn.state.hero.bag.filter(({ uid }) => uids.includes(uid));
    sellItems(turn, items, false);
  },
};
