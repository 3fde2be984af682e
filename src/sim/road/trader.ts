import { pickSeveral } from "../dice.ts";
import { BAG } from "../fixed.ts";
import { discard, findInBag, findItem, hasRoom, stow } from "../growth/bag.ts";
import { offerable, offerBoons, takeBoon } from "../growth/boons.ts";
import { rebuild } from "../growth/build.ts";
import { isUpgrade } from "../growth/compare.ts";
import { wornItems } from "../growth/hero-stats.ts";
import { inGems, itemPrice, rollItem } from "../growth/items.ts";
import { standardPay } from "../growth/pay.ts";
import { improve, raised } from "../growth/raise.ts";
import { grant, luckOf } from "../growth/reward.ts";
import { cheapestFirst, whyPrecious } from "../growth/selling.ts";
import { withKeepsake } from "../growth/trophies.ts";
import { entry } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import { percent, scale, sum } from "../numbers.ts";
import { drawable } from "../pools.ts";
import type { Handler, Turn, View } from "../turn.ts";
import type { CommandOf, Item, Refusal, Relic, Reward, Ware } from "../types/index.ts";

function supplyPrice(view: View, id: string): number {
  return standardPay(view, "gold", entry(view.content.supplies, id).price);
}

/** In gems. Supplies are cheap on early legs, and a relic that holds nothing else is cheaper still. */
function relicPrice(view: View, { gems, reward: { supplies = {}, ...more } }: Relic): number {
  if (Object.keys(more).length > 0) return gems;
  const singly = sum(Object.entries(supplies).map(([id, count]) => count * supplyPrice(view, id)));
  return Math.min(gems, inGems(percent(singly, view.content.tunables.loot.bundlePrice)));
}

function stockRelics(turn: Turn): Ware[] {
  const { relics, tunables } = turn.content;
  return pickSeveral(turn.die("loot"), Object.entries(relics), tunables.loot.traderRelics).map(
    ([id, relic]) => ({ kind: "relic", id, gems: relicPrice(turn, relic) }),
  );
}

function boonsAt(turn: Turn, gold: number): Ware[] {
  return offerBoons(turn, "shrine").map((id) => ({ kind: "boon", id, gold }));
}

/** Gear soon stops being worth its price, and a boon never does, so gold always has a use. */
function stockBoons(turn: Turn): Ware[] {
  const { from, price } = turn.content.tunables.loot.traderBoons;
  return turn.state.leg.tier < from ? [] : boonsAt(turn, standardPay(turn, "gold", price));
}

/** Where there are no gems to buy relics with: boons, of which the first gives way to a keepsake if there is one. */
function stockPowers(turn: Turn): Ware[] {
  const { stocked, price } = turn.content.pilgrimage.powers;
  const gold = standardPay(turn, "gold", price);
  const { keepsakes: owned } = turn.state.hero.build;
  const unowned = drawable(turn).keepsakes.filter((id) => !owned.includes(id));
  const keepsakes = pickSeveral(turn.die("loot"), unowned, 1);
  return [
    ...keepsakes.map((id): Ware => ({ kind: "keepsake", id, gold })),
    ...boonsAt(turn, gold),
  ].slice(0, stocked);
}

export function stockTrader(turn: Turn): Ware[] {
  const { content, state } = turn;
  const { loot } = content.tunables;
  const die = turn.die("loot");
  const items = Array.from({ length: loot.traderItems }, () =>
    rollItem(turn, { atLeast: 1 }, luckOf(turn)),
  );
  // A plain twin of something worn, since an upgrade needs a twin and few drop.
  const { hasBag, hasGems } = modeOf(state);
  const raisable = hasBag ? wornItems(state.hero.build).filter((item) => raised(turn, item)) : [];
  for (const worn of pickSeveral(die, raisable, 1)) {
    items.push({ ...worn, uid: state.nextUid++, rarity: 0, affixes: [] });
  }
  return [
    ...items.map((item): Ware => ({ kind: "item", item, gold: itemPrice(content, item) })),
    ...Object.keys(content.supplies).map((id): Ware => ({
      kind: "supply",
      id,
      gold: supplyPrice(turn, id),
    })),
    ...(hasGems ? [...stockRelics(turn), ...stockBoons(turn)] : stockPowers(turn)),
  ];
}

/** Null where it can't be bought that way: relics cost gems only. */
export function warePrice(ware: Ware, pay: "gold" | "gems"): number | null {
  if (ware.kind === "relic") return pay === "gems" ? ware.gems : null;
  if (pay === "gems") return inGems(ware.gold);
  return pay === "gold" ? ware.gold : null;
}

function rewardOf({ content }: View, ware: Extract<Ware, { kind: "relic" | "supply" }>): Reward {
  return ware.kind === "relic"
    ? entry(content.relics, ware.id).reward
    : { supplies: { [ware.id]: 1 } };
}

export function isPower(ware: Ware): ware is Extract<Ware, { kind: "boon" | "keepsake" }> {
  return ware.kind === "boon" || ware.kind === "keepsake";
}

function handOver(turn: Turn, ware: Ware): void {
  const { state } = turn;
  // Nobody pays for a thing to leave it behind, or for a better one to carry it unworn.
  if (ware.kind === "item")
    stow(turn, ware.item, !modeOf(state).hasBag || isUpgrade(turn, ware.item));
  else if (!isPower(ware)) grant(turn, rewardOf(turn, ware));
  else if (ware.kind === "boon") takeBoon(turn, ware.id, "shrine");
  else rebuild(turn, withKeepsake(state.hero.build, ware.id));
}

/** Why the hero has no room for all of it, so that nothing is paid for and then lost. */
function lackOfRoom(view: View, ware: Ware): Refusal | null {
  const { bagSlots, supplies, build } = view.state.hero;
  if (ware.kind === "boon") return offerable(view).includes(ware.id) ? null : "atMost";
  // A trophy left waiting can be taken at the stall, after the same keepsake was stocked.
  if (ware.kind === "keepsake") return build.keepsakes.includes(ware.id) ? "atMost" : null;
  const reward = ware.kind === "item" ? { drops: [{}] } : rewardOf(view, ware);
  if (reward.drops && !hasRoom(view.state)) return "bagFull";
  if (bagSlots + (reward.bagSlots ?? 0) > BAG.most) return "atMost";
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
    if (command.pay === "gems" && (isPower(ware) || !modeOf(view.state).hasGems))
      return "noSuchThing";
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
    if (ware.kind === "relic") turn.emit({ type: "relicOpened", relic: ware.id });
    handOver(turn, ware);
  },
};

export const buyBack: Handler<CommandOf<"buyBack">> = {
  refuse({ state }, { uid }) {
    if (state.phase.kind !== "trader") return "notNow";
    const sale = state.phase.sales.find(({ item }) => item.uid === uid);
    if (!sale) return "noSuchThing";
    if (sale.gold > state.hero.gold) return "noGold";
    return hasRoom(state) ? null : "bagFull";
  },
  apply(turn, { uid }) {
    const { state } = turn;
    const { phase, hero } = state;
    const sale = phase.kind === "trader" && phase.sales.find(({ item }) => item.uid === uid);
    if (!sale) return;
    state.phase = { ...phase, sales: phase.sales.filter((other) => other !== sale) };
    hero.gold -= sale.gold;
    hero.bag = [...hero.bag, sale.item];
    turn.emit({ type: "bought" });
  },
};

/** The next widening. The last may add fewer slots than the rest, and costs that much less. */
export function widening({ state: { hero } }: View): { slots: number; gems: number } {
  const slots = Math.min(BAG.widening, BAG.most - hero.bagSlots);
  return { slots, gems: scale(BAG.gems + BAG.gemsRise * hero.widenings, slots, BAG.widening) };
}

export const widenBag: Handler<CommandOf<"widenBag">> = {
  refuse(view) {
    const { phase, hero } = view.state;
    if (phase.kind !== "trader" || !modeOf(view.state).hasBag) return "notNow";
    if (hero.bagSlots >= BAG.most) return "atMost";
    if (phase.widenings >= BAG.perVisit) return "noneLeft";
    return widening(view).gems > hero.gems ? "noGems" : null;
  },
  apply(turn) {
    const { state } = turn;
    if (state.phase.kind !== "trader") return;
    state.phase = { ...state.phase, widenings: state.phase.widenings + 1 };
    const { slots, gems } = widening(turn);
    state.hero.gems -= gems;
    state.hero.widenings++;
    grant(turn, { bagSlots: slots });
    turn.emit({ type: "bought" });
  },
};

export function upgradePrice({ content }: View, item: Item): number {
  return percent(itemPrice(content, item), content.tunables.loot.upgradePrice);
}

/** The items in the bag that could be spent to raise this one, the easiest to part with first. */
export function twinsOf(view: View, item: Item): Item[] {
  const twins = view.state.hero.bag.filter(
    ({ base, uid }) => base === item.base && uid !== item.uid,
  );
  return cheapestFirst(view, twins);
}

export const upgrade: Handler<CommandOf<"upgrade">> = {
  refuse(view, { uid, spare, confirmed }) {
    const { state } = view;
    if (state.phase.kind !== "trader" || !modeOf(state).hasBag) return "notNow";
    const [item, twin] = [findItem(state, uid), findInBag(state, spare)];
    if (!item || uid === spare || twin?.base !== item.base) return "noSuchThing";
    if (!raised(view, item)) return "atMost";
    if (upgradePrice(view, item) > state.hero.gold) return "noGold";
    return !confirmed && whyPrecious(view, twin) ? "unconfirmed" : null;
  },
  apply(turn, { uid, spare }) {
    const item = findItem(turn.state, uid);
    if (!item) return;
    turn.state.hero.gold -= upgradePrice(turn, item);
    discard(turn, [spare]);
    improve(turn, item && raised(turn, item));
  },
};
