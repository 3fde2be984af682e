import { HERO } from "../fixed.ts";
import { type Bound, sheetOf } from "../growth/sheet.ts";
import { entry, nth } from "../lookup.ts";
import { fightOf, type View } from "../turn.ts";
import type { Fighter, FoeInFight, Move, Stat } from "../types/index.ts";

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

export function moveOf({ content }: View, foe: FoeInFight, move: string): Move {
  return entry(entry(content.foes, foe.kind).moves, move);
}

export function isStunned({ content }: View, fighter: Fighter): boolean {
  return Object.keys(fighter.statuses).some((id) => entry(content.statuses, id).stuns);
}

/** The traits that come from where a fighter is and, for a foe, from what it is. */
function standingTraits({ content, state }: View, fighter: Fighter): Bound[] {
  const traits: Bound[] = [];
  const foe = isFoe(fighter) ? fighter : null;
  if (foe) {
    const { passive, phases } = entry(content.foes, foe.kind);
    const source = { kind: "foe", id: foe.kind } as const;
    const { trait } = nth(phases, foe.phase);
    if (passive) traits.push({ source, trait: passive });
    if (trait) traits.push({ source, trait });
  }
  for (const id of foe?.mark ? [foe.mark, ...state.leg.rules] : state.leg.rules) {
    const trait = entry(content.rules, id)[foe ? "foes" : "hero"];
    if (trait) traits.push({ source: { kind: "rule", id }, trait });
  }
  return traits;
}

/** In the order they fire: the build or the foe's own, then rules, then statuses. */
export function traitsOf(view: View, fighter: Fighter): Bound[] {
  const { content, state } = view;
  const standing = standingTraits(view, fighter);
  const traits = isFoe(fighter)
    ? standing
    : sheetOf(content, state.hero.build).traits.concat(standing);
  for (const id in fighter.statuses) {
    traits.push({ source: { kind: "status", id }, trait: entry(content.statuses, id) });
  }
  return traits;
}

export function statOf(view: View, fighter: Fighter, stat: Stat): number {
  const { content, state } = view;
  let total = 0;
  if (!isFoe(fighter)) total = sheetOf(content, state.hero.build).stats[stat] ?? 0;
  else if (stat === "power") total = fighter.power;
  for (const { trait } of standingTraits(view, fighter)) total += trait.stats?.[stat] ?? 0;
  for (const id in fighter.statuses) {
    const { stats, perStack } = entry(content.statuses, id);
    total += (stats?.[stat] ?? 0) * (perStack ? entry(fighter.statuses, id) : 1);
  }
  return total;
}

/** No pile of penalties takes a factor under a quarter. */
const LEAST_FACTOR = 25;

/** A percentage stat as a factor: 100 is unchanged. */
export function factorOf(view: View, fighter: Fighter, stat: Stat): number {
  return Math.max(LEAST_FACTOR, 100 + statOf(view, fighter, stat));
}
