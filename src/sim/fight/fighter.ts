import { HERO } from "../fixed.ts";
import { entry, nth } from "../lookup.ts";
import { percent } from "../numbers.ts";
import { foeOf } from "../rivals/carried.ts";
import { fightOf, type View } from "../turn.ts";
import type { Fighter, FoeInFight, Moment, Move, Stat } from "../types/index.ts";
import { companionsOf } from "./companions.ts";
import { type Armed, foeNature, heroNature, type Nature, passingNature } from "./nature.ts";

export function isFoe(fighter: Fighter): fighter is FoeInFight {
  return fighter.id !== HERO;
}

export function isAlive(fighter: Fighter): boolean {
  return fighter.health > 0;
}

export function isUnhurtHero(fighter: Fighter): boolean {
  return !isFoe(fighter) && fighter.health === fighter.maxHealth;
}

export function livingFoes(view: View): FoeInFight[] {
  return fightOf(view).foes.filter(isAlive);
}

export function foeById(view: View, id: number): FoeInFight {
  return nth(fightOf(view).foes, id - 1);
}

export function enemiesOf(view: View, fighter: Fighter): Fighter[] {
  return isFoe(fighter) ? [view.state.hero] : livingFoes(view);
}

export function moveOf(view: View, foe: FoeInFight, move: string): Move {
  return entry(foeOf(view, foe.kind).moves, move);
}

export function isStunned({ content }: View, fighter: Fighter): boolean {
  return Object.keys(fighter.statuses).some((id) => entry(content.statuses, id).stuns);
}

function natureOf(view: View, fighter: Fighter): Nature {
  return isFoe(fighter) ? foeNature(view, fighter) : heroNature(view);
}

const NONE: readonly Armed[] = [];

/** In the order they fire: the build or the foe's own, then rules, then statuses, then companions. */
export function triggersOf(view: View, fighter: Fighter, moment: Moment): readonly Armed[] {
  let armed = natureOf(view, fighter).triggers.get(moment) ?? NONE;
  for (const id in fighter.statuses) {
    const more = passingNature(view, "status", id).triggers.get(moment);
    if (more) armed = [...armed, ...more];
  }
  if (isFoe(fighter)) return armed;
  for (const { kind, health, covers } of companionsOf(view)) {
    const more = passingNature(view, "companion", kind).triggers.get(moment);
    if (more && health > 0 && !covers) armed = [...armed, ...more];
  }
  return armed;
}

function statusStat(view: View, { statuses }: Fighter, stat: Stat): number {
  let total = 0;
  for (const id in statuses) {
    const { stats, perStack } = entry(view.content.statuses, id);
    total += (stats?.[stat] ?? 0) * (perStack ? entry(statuses, id) : 1);
  }
  return total;
}

export function statOf(view: View, fighter: Fighter, stat: Stat): number {
  const own = stat === "power" && isFoe(fighter) ? fighter.power : 0;
  return own + (natureOf(view, fighter).stats[stat] ?? 0) + statusStat(view, fighter, stat);
}

/** No pile of penalties takes a factor under a quarter. */
const LEAST_FACTOR = 25;

/**
 * A percentage stat as a factor: 100 is unchanged. Statuses multiply the rest, so that "25% less
 * damage" is as true of a hero with forty levels of Might as of one with none.
 */
export function factorOf(view: View, fighter: Fighter, stat: Stat): number {
  const standing = Math.max(0, 100 + (natureOf(view, fighter).stats[stat] ?? 0));
  return Math.max(LEAST_FACTOR, percent(standing, 100 + statusStat(view, fighter, stat)));
}
