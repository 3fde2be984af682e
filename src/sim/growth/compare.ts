import { entry } from "../lookup.ts";
import { sum } from "../numbers.ts";
import type { View } from "../turn.ts";
import type { Build, Content, Item, Stats } from "../types/index.ts";
import { heroStatsOf } from "./hero-stats.ts";
import { statChange } from "./items.ts";
import { statsWorth, triggersWorth } from "./worth.ts";

export interface Comparison {
  readonly worn: Item | null;
  /** How each stat would change, set bonuses included. Unchanged ones are left out. */
  readonly change: Stats;
  /** Tenths of a percent by which the hero would be stronger overall. */
  readonly gain: number;
}

/** One more skill to choose from, in percent of overall strength. */
const SKILL_WORTH = 4;
/** A forked skill over its plain form, which keeps the green arrow from leading away from a practised weapon. */
const FORK_WORTH = 14;

/** The percent that a build's skills, triggers and lesser stats make of its plain strength. */
export function edgeOf(content: Content, build: Build): number {
  const { stats, traits, skills } = heroStatsOf(content, build);
  const procs = sum(traits.map(({ trait }) => triggersWorth(trait)));
  const forked = Object.values(build.forks).filter((form) => skills.includes(form)).length;
  return 100 + statsWorth(stats) + procs + SKILL_WORTH * skills.length + FORK_WORTH * forked;
}

/** A number that grows as the build's chances do. Only its ratio to another build's means anything. */
function strengthOf(content: Content, build: Build): number {
  const { stats, maxHealth } = heroStatsOf(content, build);
  const offence = (stats.power ?? 0) * (100 + (stats.damage ?? 0));
  return offence * maxHealth * (100 + (stats.defence ?? 0)) * edgeOf(content, build);
}

/** What wearing the item would change. */
export function compare({ content, state }: View, item: Item): Comparison {
  const { slot } = entry(content.bases, item.base);
  const now = state.hero.build;
  const then = { ...now, gear: { ...now.gear, [slot]: item } };
  return {
    worn: now.gear[slot] ?? null,
    change: statChange(heroStatsOf(content, now).stats, heroStatsOf(content, then).stats),
    gain: Math.round((1000 * strengthOf(content, then)) / strengthOf(content, now)) - 1000,
  };
}

export function isUpgrade(view: View, item: Item): boolean {
  return compare(view, item).gain > 0;
}
