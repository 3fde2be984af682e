import {
  compare,
  entry,
  raiseGain,
  tempered,
  raised,
  modeOf,
  refusalOf,
  unspentTalents,
  warePrice,
  wornItems,
} from "../../../src/sim/queries.ts";
import type { Command, Item, Talent, Ware } from "../../../src/sim/types/index.ts";
import { boonWorth, keepsakeWorth } from "./building.ts";
import { best, type Mind } from "./mind.ts";

export function train({ content, state }: Mind): Command | null {
  const { hero } = state;
  if (!modeOf(state).hasTalents || unspentTalents(hero.build) === 0) return null;
  const shares = Object.entries(entry(content.walkers, hero.build.walker).habits.talents) as [
    Talent,
    number,
  ][];
  const behind = best(shares, ([talent, share]) => share / (hero.build.talents[talent] + 1));
  return behind ? { type: "train", talent: behind[0] } : null;
}

/** Spends talent points, and wears whatever the comparison on the screen calls better. */
export function trainAndEquip(mind: Mind): Command | null {
  const { phase, spoils } = mind.state;
  const lesson = train(mind);
  if (lesson || !["reward", "told", "trader", "triumph"].includes(phase.kind)) return lesson;
  const gains = mind.state.hero.bag
    .filter(({ uid }) => phase.kind === "trader" || spoils.drops.includes(uid))
    .map((item) => ({ uid: item.uid, gain: compare(mind, item).gain }));
  const found = best(gains, ({ gain }) => gain);
  return found && found.gain > 0 ? { type: "equip", uid: found.uid } : null;
}

/** The worn item that a level would help most. A weapon's power counts for more than any health. */
export function itemToRaise(mind: Mind): Item | undefined {
  const raisable = wornItems(mind.state.hero.build).filter((item) => raised(mind, item));
  return best(raisable, (item) => {
    const { power = 0, health = 0 } = raiseGain(mind.content, item, tempered(mind, item) ?? item);
    return power * 5 + health;
  });
}

/** Tenths of a percent of strength, as a comparison counts them. */
const SUPPLY_GAIN = 60;
/** Gems held back for a Second Wind. */
const GEMS_KEPT = 24;

function gainFrom(mind: Mind, ware: Ware): number {
  const { supplies } = mind.state.hero;
  if (ware.kind === "item") return compare(mind, ware.item).gain;
  if (ware.kind === "supply") return SUPPLY_GAIN / (1 + (supplies[ware.id] ?? 0) / 2);
  if (ware.kind !== "relic")
    return 1000 * (ware.kind === "boon" ? boonWorth : keepsakeWorth)(mind, ware.id);
  return entry(mind.content.relics, ware.id).reward.bagSlots ? 0 : SUPPLY_GAIN / 2;
}

/** Upgrades what it can, sells the bag, then buys the most for its money. Null when done. */
export function trade(mind: Mind, wares: readonly Ware[]): Command | null {
  const { hero } = mind.state;
  const allowed = (command: Command): boolean => !refusalOf(mind, command);
  const spares = modeOf(mind.state).hasBag ? hero.bag : [];
  const upgrade = wornItems(hero.build)
    .flatMap(({ uid }) =>
      spares.map((spare): Command => ({ type: "upgrade", uid, spare: spare.uid, confirmed: true })),
    )
    .find(allowed);
  if (upgrade) return upgrade;
  if (spares.length > 0)
    return { type: "sell", uids: spares.map(({ uid }) => uid), confirmed: true };

  const offers = wares.flatMap((ware, index) => {
    const inGems = warePrice(ware, "gems") ?? Infinity;
    const inGold = warePrice(ware, "gold") ?? Infinity;
    if (inGold > hero.gold && inGems > hero.gems - GEMS_KEPT) return [];
    const command = {
      type: "buy",
      ware: index,
      pay: inGold > hero.gold ? "gems" : "gold",
    } as const;
    const gain = allowed(command) ? gainFrom(mind, ware) : 0;
    return gain >= 10 ? [{ command, value: gain / inGems }] : [];
  });
  return best(offers, ({ value }) => value)?.command ?? null;
}
