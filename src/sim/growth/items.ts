import { type Die, pick, pickSeveral, pickWeighted } from "../dice.ts";
import { GOLD_PER_GEM, LEAST_GEM_PRICE, RARITIES } from "../fixed.ts";
import { entry, nth } from "../lookup.ts";
import { along, percent } from "../numbers.ts";
import { drawable } from "../pools.ts";
import type { Turn, View } from "../turn.ts";
import type { Content, Drop, Item, ItemBase, Rarity, Stat, Stats } from "../types/index.ts";

type Sums = Partial<Record<Stat, number>>;

export function statEntries(stats: Stats = {}): [Stat, number][] {
  return Object.entries(stats) as [Stat, number][];
}

export function addStats(sums: Sums, stats: Stats = {}, times = 1): void {
  let stat: Stat;
  for (stat in stats) sums[stat] = (sums[stat] ?? 0) + (stats[stat] ?? 0) * times;
}

/** How each stat differs after from before. Unchanged ones are left out. */
export function statChange(before: Stats, after: Stats): Stats {
  const difference = { ...after };
  addStats(difference, before, -1);
  return Object.fromEntries(statEntries(difference).filter(([, value]) => value !== 0));
}

/** Its base's stats and its affixes', with health and power grown by level and rarity. */
export function itemStats(content: Content, item: Item): Stats {
  const { itemScale, rarityScale } = content.tunables.loot;
  const sums: Sums = {};
  addStats(sums, entry(content.bases, item.base).trait.stats);
  for (const id of item.affixes) addStats(sums, entry(content.affixes, id).stats);
  const growth = percent(along(itemScale, item.level), nth(rarityScale, item.rarity));
  if (sums.health) sums.health = percent(sums.health, growth);
  if (sums.power) sums.power = percent(sums.power, growth);
  return sums;
}

/** No item passes this level on this leg, however it is raised. */
export function levelCap({ content, state }: View): number {
  return state.leg.tier * content.tunables.loot.levelsPerLeg + 1;
}

/** What a trader asks for it, in gold. */
export function itemPrice(content: Content, item: Item): number {
  const { price, rarityPrice } = content.tunables.loot;
  return percent(along(price, item.level), nth(rarityPrice, item.rarity));
}

export function inGems(gold: number): number {
  return Math.max(LEAST_GEM_PRICE, Math.ceil(gold / GOLD_PER_GEM));
}

function rollRarity(die: Die, content: Content, luck: number, atLeast: Rarity): Rarity {
  const { rarityOdds } = content.tunables.loot;
  const weightOf = (rarity: Rarity): number =>
    nth(rarityOdds, rarity) * Math.max(1, 100 + luck * rarity);
  return pickWeighted(die, RARITIES.slice(atLeast), weightOf);
}

/** Draws from the whole pool until one is kept, which is far quicker than weighing every base. */
function rollBase(turn: Turn, drop: Drop): string {
  const { content, state } = turn;
  const { favour, legsNew } = content.tunables.loot;
  const { tier } = state.leg;
  const die = turn.die("loot");
  const { bases, earlyBases } = drawable(turn);
  const fits = (id: string): boolean => {
    const { slot, set, from } = entry(content.bases, id);
    const isDue = drop.setPiece ? !!set : from <= tier || earlyBases.includes(id);
    return isDue && (!drop.slot || slot === drop.slot);
  };
  const isFavoured = ({ set, from }: ItemBase): boolean =>
    set
      ? Object.values(state.hero.build.gear).some(
          (item) => entry(content.bases, item.base).set === set,
        )
      : from <= tier && tier - from < legsNew;
  if (!bases.some(fits)) throw new Error("No base fits the drop.");
  for (;;) {
    const id = pick(die, bases);
    const base = entry(content.bases, id);
    if (fits(id) && (die(favour) === 0 || isFavoured(base))) return id;
  }
}

/** With `twice` it takes the better of two rolls for rarity. */
export function rollItem(turn: Turn, drop: Drop, luck: number, twice = false): Item {
  const { content, state } = turn;
  const { affixCount, levelsPerLeg } = content.tunables.loot;
  const die = turn.die("loot");
  const base = rollBase(turn, drop);
  const { slot } = entry(content.bases, base);

  const roll = (): Rarity => rollRarity(die, content, luck, drop.atLeast ?? 0);
  const rarity = (twice ? Math.max(roll(), roll()) : roll()) as Rarity;
  const fitting = drawable(turn).affixes.filter((id) => {
    const { slots, from = 0 } = entry(content.affixes, id);
    return from <= rarity && (!slots || slots.includes(slot));
  });
  return {
    uid: state.nextUid++,
    base,
    rarity,
    level: levelCap(turn) - 1 - die(levelsPerLeg),
    affixes: pickSeveral(die, fitting, nth(affixCount, rarity)),
  };
}
