import { pickSeveral } from "../dice.ts";
import { BAG } from "../fixed.ts";
import { discard, findItem, improve, isSpare, spareItems, stow } from "../growth/bag.ts";
import { wornItems } from "../growth/hero-stats.ts";
import { inGems, itemPrice, levelCap, rollItem } from "../growth/items.ts";
import { standardPay } from "../growth/pay.ts";
import { grant, luckOf } from "../growth/reward.ts";
import { entry } from "../lookup.ts";
import { percent } from "../numbers.ts";
import type { Handler, Turn, View } from "../turn.ts";
import type { CommandOf, Item, Refusal, Reward, Ware } from "../types/index.ts";

export function stockTrader(turn: Turn): Ware[] {
  const { content, state } = turn;
  const { loot } = content.tunables;
  const die = turn.die("loot");
  const items = Array.from({ length: loot.traderItems }, () =>
    rollItem(turn, { atLeast: 1 }, luckOf(turn)),
  );
  // A plain twin of something worn, since an upgrade needs a duplicate and few drop.
  for (const worn of pickSeveral(die, wornItems(state.hero.build), 1)) {
    items.push({ ...worn, uid: state.nextUid++, rarity: 0, affixes: [] });
  }
  return [
    ...items.map((item): Ware => ({ kind: "item", item, gold: itemPrice(content, item) })),
    ...Object.entries(content.supplies).map(([id, { price }]): Ware => ({
      kind: "supply",
      id,
      gold: standardPay(turn, "gold", price),
    })),
    ...pickSeveral(die, Object.entries(content.relics), loot.traderRelics).map(
      ([id, { gems }]): Ware => ({ kind: "relic", id, gems }),
    ),
  ];
}

/** Null where it can't be bought that way: relics cost gems only. */
export function warePrice(ware: Ware, pay: "gold" | "gems"): number | null {
  if (ware.kind === "relic") return pay === "gems" ? ware.gems : null;
  if (pay === "gems") return inGems(ware.gold);
  return pay === "gold" ? ware.gold : null;
}

function rewardOf({ content }: View, ware: Exclude<Ware, { kind: "item" }>): Reward {
  return ware.kind === "relic"
    ? entry(content.relics, ware.id).reward
    : { supplies: { [ware.id]: 1 } };
}

/** Why the hero has no room for it, so that nothing is paid for and then lost. */
function lackOfRoom(view: View, ware: Ware): Refusal | null {
  const { bag, bagSlots, supplies } = view.state.hero;
  const reward = ware.kind === "item" ? { drops: [{}] } : rewardOf(view, ware);
  if (reward.drops && bag.length >= bagSlots) return "bagFull";
  if (reward.bagSlots && bagSlots >= BAG.most) return "atMost";
  const overflows = Object.entries(reward.supplies ?? {}).some(
    ([id, count]) => (supplies[id] ?? 0) + count > entry(view.content.supplies, id).most,
  );
  return overflows ? "atMost" : null;
}

export const buy: Handler<CommandOf<"buy">> = {
  refuse(view, command) {
    const { phase, hero } = view.state;
    if (phase.kind !== "trader") return "notNow";
    const ware = phase.wares[command.ware];
    const price = ware && warePrice(ware, command.pay);
    if (!ware || !price) return "noSuchThing";
    if (price > hero[command.pay]) return command.pay === "gold" ? "noGold" : "noGems";
    return lackOfRoom(view, ware);
  },
  apply(turn, command) {
    const { state } = turn;
    const { phase } = state;
    const ware = phase.kind === "trader" && phase.wares[command.ware];
    if (!ware) return;
    state.hero[command.pay] -= warePrice(ware, command.pay) ?? 0;
    if (ware.kind !== "supply")
      state.phase = { ...phase, wares: phase.wares.toSpliced(command.ware, 1) };
    turn.emit({ type: "bought" });
    if (ware.kind === "item") stow(turn, ware.item);
    else grant(turn, rewardOf(turn, ware));
  },
};

export function wideningPrice({ state }: View): number {
  return BAG.gems + BAG.gemsRise * state.hero.widenings;
}

export const widenBag: Handler<CommandOf<"widenBag">> = {
  refuse(view) {
    const { phase, hero } = view.state;
    if (phase.kind !== "trader") return "notNow";
    if (hero.bagSlots >= BAG.most) return "atMost";
    if (phase.widenings >= BAG.perVisit) return "noneLeft";
    return wideningPrice(view) > hero.gems ? "noGems" : null;
  },
  apply(turn) {
    const { state } = turn;
    if (state.phase.kind !== "trader") return;
    state.phase = { ...state.phase, widenings: state.phase.widenings + 1 };
    state.hero.gems -= wideningPrice(turn);
    state.hero.widenings++;
    grant(turn, { bagSlots: BAG.widening });
    turn.emit({ type: "bought" });
  },
};

export function upgradePrice({ content }: View, item: Item): number {
  return percent(itemPrice(content, item), content.tunables.loot.upgradePrice);
}

/** The spare items that could be spent to raise this one, the least valuable first. */
export function duplicatesOf({ content, state }: View, item: Item): Item[] {
  return spareItems(state)
    .filter((spare) => spare.base === item.base && spare.uid !== item.uid)
    .toSorted((a, b) => itemPrice(content, a) - itemPrice(content, b));
}

export const upgrade: Handler<CommandOf<"upgrade">> = {
  refuse(view, { uid, spare }) {
    const { state } = view;
    if (state.phase.kind !== "trader") return "notNow";
    const item = findItem(state, uid);
    if (!item || uid === spare || !isSpare(state, spare)) return "noSuchThing";
    if (findItem(state, spare)?.base !== item.base) return "noSuchThing";
    if (item.level >= levelCap(view)) return "atMost";
    return upgradePrice(view, item) > state.hero.gold ? "noGold" : null;
  },
  apply(turn, { uid, spare }) {
    const item = findItem(turn.state, uid);
    if (!item) return;
    turn.state.hero.gold -= upgradePrice(turn, item);
    discard(turn, [spare]);
    improve(turn, uid);
  },
};
