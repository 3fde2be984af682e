import { POINTS_PER_PERK, GEAR_SLOTS, TALENTS, TALENTS_PER_LEVEL } from "../fixed.ts";
import { entry, remembered } from "../lookup.ts";
import { along, percent, sum } from "../numbers.ts";
import type { Build, Content, Item, Source, Stats, Talent, Trait } from "../types/index.ts";
import { addStats, itemStats } from "./items.ts";
import { allRanks, atRank, rankIn } from "./ranks.ts";
import { handOf } from "./skills.ts";

export interface Bound {
  readonly source: Source;
  readonly trait: Trait;
}

/** What a build comes to, before statuses and the leg's rules. */
export interface HeroStats {
  readonly stats: Stats;
  /** Those with triggers or rewrites, in the order they fire: gear, sets, boons, keepsakes, perks, legacies, the Walker's rule. */
  readonly traits: readonly Bound[];
  readonly skills: readonly string[];
  readonly maxHealth: number;
}

const byBuild = new WeakMap<Content, WeakMap<Build, HeroStats>>();

export function heroStatsOf(content: Content, build: Build): HeroStats {
  const known = remembered(byBuild, content, () => new WeakMap());
  return remembered(known, build, () => addUp(content, build));
}

export function wornItems(build: Build): Item[] {
  return GEAR_SLOTS.map((slot) => build.gear[slot]).filter((item) => item !== undefined);
}

/** How many pieces of each set are worn. */
export function setPieces(content: Content, build: Build): Map<string, number> {
  const pieces = new Map<string, number>();
  for (const item of wornItems(build)) {
    const { set } = entry(content.bases, item.base);
    if (set) pieces.set(set, (pieces.get(set) ?? 0) + 1);
  }
  return pieces;
}

/** Kept boons and this leg's, each once. A kept half sleeps inside its evolution for as long as that is held. */
export function activeBoons(content: Content, { kept, boons }: Build): string[] {
  const held = [...new Set([...kept, ...boons])];
  const fused = held.flatMap((id) => entry(content.boons, id).evolvesFrom ?? []);
  return held.filter((id) => !fused.includes(id));
}

export function boonRank({ kept, boons }: Build, id: string): number {
  return rankIn(kept, id) + rankIn(boons, id);
}

/** The perk that a talent's nth ten points give, from 1, or null once there are no more. */
export function perkAt(
  content: Content,
  { walker }: Build,
  talent: Talent,
  tens: number,
): { perk: string; rank: number } | null {
  const perks = entry(content.walkers, walker).perks[talent];
  const perk = perks[(tens - 1) % perks.length];
  const rank = Math.ceil(tens / perks.length);
  if (!perk || rank > allRanks(content, entry(content.perks, perk)).length) return null;
  return { perk, rank };
}

/** The rank of each perk that has been earned. */
export function perksOf(content: Content, build: Build): Map<string, number> {
  const perks = new Map<string, number>();
  for (const talent of TALENTS) {
    for (let tens = 1; tens * POINTS_PER_PERK <= build.talents[talent]; tens++) {
      const earned = perkAt(content, build, talent, tens);
      if (earned) perks.set(earned.perk, earned.rank);
    }
  }
  return perks;
}

export function unspentTalents(build: Build): number {
  return (build.level - 1) * TALENTS_PER_LEVEL - sum(Object.values(build.talents));
}

function bind(kind: Source["kind"], id: string, trait: Trait): Bound {
  return { source: { kind, id }, trait };
}

function setBonuses(content: Content, build: Build): Bound[] {
  return [...setPieces(content, build)].flatMap(([id, pieces]) => {
    const { two, four, element } = entry(content.sets, id);
    const earned = [two, four].slice(0, Math.floor(pieces / 2));
    return earned.map((trait) => bind("set", id, { ...trait, element }));
  });
}

function beyondStats(traits: readonly Bound[]): Bound[] {
  return traits.filter(({ trait }) => trait.triggers ?? trait.rewrites);
}

type GearPart = Pick<HeroStats, "stats" | "traits">;

/** Gear changes less often than talents, levels and boons, so it is added up on its own. */
function gearPart(content: Content, build: Build): GearPart {
  const worn = wornItems(build);
  const traits: Bound[] = [];
  const stats = {};
  for (const item of worn) {
    traits.push(bind("base", item.base, entry(content.bases, item.base).trait));
    for (const id of item.affixes) traits.push(bind("affix", id, entry(content.affixes, id)));
    addStats(stats, itemStats(content, item));
  }
  for (const bonus of setBonuses(content, build)) {
    traits.push(bonus);
    addStats(stats, bonus.trait.stats);
  }
  return { stats, traits: beyondStats(traits) };
}

const gearParts = new WeakMap<Content, WeakMap<Build["gear"], GearPart>>();

function addUp(content: Content, build: Build): HeroStats {
  const known = remembered(gearParts, content, () => new WeakMap());
  const gear = remembered(known, build.gear, () => gearPart(content, build));
  const walker = entry(content.walkers, build.walker);
  const gifts = [
    ...activeBoons(content, build).map((id) =>
      bind("boon", id, atRank(content, entry(content.boons, id), boonRank(build, id))),
    ),
    ...build.carried.map((id) => bind("keepsake", id, entry(content.keepsakes, id))),
    ...[...perksOf(content, build)].map(([id, rank]) =>
      bind("perk", id, atRank(content, entry(content.perks, id), rank)),
    ),
    ...build.legacies.map((id) => bind("legacy", id, entry(content.legacies, id))),
    bind("walker", build.walker, walker.trait ?? {}),
  ];

  const { hero } = content.tunables;
  const stats = { health: along(hero.health, build.level), power: along(hero.power, build.level) };
  addStats(stats, gear.stats);
  for (const { trait } of gifts) addStats(stats, trait.stats);
  for (const talent of TALENTS) addStats(stats, walker.talents[talent], build.talents[talent]);

  const total: Stats = stats;
  return {
    stats,
    traits: [...gear.traits, ...beyondStats(gifts)],
    skills: handOf(content, build),
    maxHealth: Math.max(2, percent(stats.health, 100 + (total.vigor ?? 0))),
  };
}
