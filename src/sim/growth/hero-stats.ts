import { MOST_SKILLS, SLOTS, TALENTS, TALENTS_PER_LEVEL } from "../fixed.ts";
import { entry, remembered } from "../lookup.ts";
import { along, percent, sum } from "../numbers.ts";
import { poolOf } from "../pools.ts";
import type { Build, Content, Item, ItemBase, Source, Stats, Trait } from "../types/index.ts";
import { addStats, itemStats } from "./items.ts";

export interface Bound {
  readonly source: Source;
  readonly trait: Trait;
}

/** What a build comes to, before statuses and the leg's rules. */
export interface HeroStats {
  readonly stats: Stats;
  /** Those with triggers, in the order they fire: gear, sets, boons, legacies, the Walker's rule. */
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
  return SLOTS.map((slot) => build.gear[slot]).filter((item) => item !== undefined);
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

/** Kept boons, this leg's, and the evolutions that their pairs wake. */
export function activeBoons(content: Content, build: Build): string[] {
  const held = [...build.kept, ...build.boons];
  const woken = poolOf(content, build).boons.filter((id) =>
    entry(content.boons, id).evolvesFrom?.every((half) => held.includes(half)),
  );
  return [...held, ...woken];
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

/** Those of its kind of weapon, and then its own. */
export function skillsOfBase(content: Content, { kind, skill }: ItemBase): string[] {
  return [...(kind ? content.weaponSkills[kind] : []), ...(skill ? [skill] : [])];
}

function skillsOf(content: Content, worn: readonly Item[]): string[] {
  const granted = worn.flatMap(({ base }) => skillsOfBase(content, entry(content.bases, base)));
  return [...new Set(granted)].slice(0, MOST_SKILLS);
}

function withTriggers(traits: readonly Bound[]): Bound[] {
  return traits.filter(({ trait }) => trait.triggers);
}

type GearPart = Omit<HeroStats, "maxHealth">;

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
  return { stats, traits: withTriggers(traits), skills: skillsOf(content, worn) };
}

const gearParts = new WeakMap<Content, WeakMap<Build["gear"], GearPart>>();

function addUp(content: Content, build: Build): HeroStats {
  const known = remembered(gearParts, content, () => new WeakMap());
  const gear = remembered(known, build.gear, () => gearPart(content, build));
  const walker = entry(content.walkers, build.walker);
  const gifts = [
    ...activeBoons(content, build).map((id) => bind("boon", id, entry(content.boons, id))),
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
    traits: [...gear.traits, ...withTriggers(gifts)],
    skills: [...walker.basics, ...gear.skills],
    maxHealth: Math.max(2, percent(stats.health, 100 + (total.vigor ?? 0))),
  };
}
