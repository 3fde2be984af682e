import { entry } from "../lookup.ts";
import { sum } from "../numbers.ts";
import type { View } from "../turn.ts";
import type { Build, Content, Item, Stats } from "../types/index.ts";
import { addStats, statEntries } from "./items.ts";
import { sheetOf } from "./sheet.ts";

export interface Comparison {
  readonly worn: Item | null;
  /** How each stat would change, set bonuses included. Unchanged ones are left out. */
  readonly change: Stats;
  /** Tenths of a percent by which the hero would be stronger overall. */
  readonly gain: number;
}

/** Rough percents of overall strength, for the things that damage × toughness leaves out. */
const SIDE_WORTH: Stats = {
  startEnergy: 4,
  cost: -10,
  window: 0.2,
  stagger: 0.08,
  counter: 0.05,
  shield: 0.06,
  healing: 0.06,
  gold: 0.03,
  xp: 0.04,
  luck: 0.05,
};
const TRAIT_WORTH = 4;

function strength(content: Content, build: Build): number {
  const { stats, traits, skills, maxHealth } = sheetOf(content, build);
  const offence = (stats.power ?? 0) * (100 + (stats.damage ?? 0));
  const toughness = maxHealth * (100 + (stats.defence ?? 0));
  const side = sum(statEntries(SIDE_WORTH).map(([stat, worth]) => worth * (stats[stat] ?? 0)));
  return offence * toughness * (100 + side + TRAIT_WORTH * (traits.length + skills.length));
}

/** What wearing the item would change. */
export function compare({ content, state }: View, item: Item): Comparison {
  const { slot } = entry(content.bases, item.base);
  const now = state.hero.build;
  const then = { ...now, gear: { ...now.gear, [slot]: item } };
  const difference = { ...sheetOf(content, then).stats };
  addStats(difference, sheetOf(content, now).stats, -1);
  return {
    worn: now.gear[slot] ?? null,
    change: Object.fromEntries(statEntries(difference).filter(([, value]) => value !== 0)),
    gain: Math.round((1000 * strength(content, then)) / strength(content, now)) - 1000,
  };
}

export function isUpgrade(view: View, item: Item): boolean {
  return compare(view, item).gain > 0;
}
