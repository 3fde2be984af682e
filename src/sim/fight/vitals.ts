import { GRADE_DAMAGE, HERO, MOST_ENERGY } from "../fixed.ts";
import { entry, withCount } from "../lookup.ts";
import { clamp, percent, scale } from "../numbers.ts";
import { fightOf, type Turn } from "../turn.ts";
import type { Fighter, Grade, Source, Status } from "../types/index.ts";
import { takeBlow } from "./companions.ts";
import { factorOf, isFoe, isUnhurtHero } from "./fighter.ts";
import { isRewritten, rewritesOf } from "./nature.ts";

// The plain changes to a fighter. None of them sets off a trigger.

/**
 * The shield meets the blow at full force, the grade softens what passes, and a companion may take
 * that. `damage` is the health lost.
 */
export function wound(
  turn: Turn,
  who: Fighter,
  by: Fighter,
  blow: number,
  source: Source,
  grade: Grade = "miss",
): { damage: number; overkill: number; covered: number } {
  const fight = fightOf(turn);
  const isSpared = grade !== "miss" && isRewritten(turn, "sparesShield");
  const force = isSpared ? percent(blow, GRADE_DAMAGE[grade]) : blow;
  const blocked = Math.min(who.shield, force);
  const passed = isSpared ? force - blocked : percent(force - blocked, GRADE_DAMAGE[grade]);
  const covered = source.kind === "move" && !isFoe(who) ? takeBlow(turn, by, passed) : 0;
  const damage = passed - covered;
  const amount = Math.min(damage, isUnhurtHero(who) ? who.health - 1 : who.health);
  who.shield -= blocked;
  who.health -= amount;
  fight[isFoe(who) ? "dealt" : "taken"] += amount;
  turn.log({ type: "hurt", who: who.id, by: by.id, amount, blocked, source });
  // Without a limit, overkill that is stored and then multiplied would feed on itself for ever.
  return { damage: amount, overkill: Math.min(who.maxHealth, damage - amount), covered };
}

/** A price in health, which no shield pays. */
export function spendHealth(turn: Turn, amount: number, source: Source): void {
  turn.state.hero.health -= amount;
  fightOf(turn).taken += amount;
  turn.log({ type: "hurt", who: HERO, by: HERO, amount, blocked: 0, source });
}

/**
 * The hero's healing has a cap each round, so that no build outheals every blow, and it shrinks as
 * the foes' fury grows, so that none gains by drawing a fight out. Supplies are free of it.
 */
export function heal(turn: Turn, who: Fighter, offered: number, source: Source): number {
  const fight = fightOf(turn);
  const boosted = percent(offered, factorOf(turn, who, "healing"));
  const isSupply = source.kind === "skill" && Object.hasOwn(turn.content.supplies, source.id);
  let amount = Math.min(boosted, who.maxHealth - who.health);
  if (who.id === HERO && !isSupply) {
    const calm = Math.max(0, 100 - fight.fury);
    const cap = scale(who.maxHealth, turn.content.tunables.combat.healCap * calm, 100 * 100);
    amount = Math.min(amount, cap - fight.healedInRound);
    fight.healedInRound += amount;
  }
  if (amount <= 0) return 0;
  who.health += amount;
  turn.log({ type: "healed", who: who.id, amount });
  return amount;
}

/** A shield that lasts from round to round stops at full health. */
export function shield(turn: Turn, who: Fighter, offered: number): void {
  const room =
    isRewritten(turn, "shieldLasts") && !isFoe(who) ? who.maxHealth - who.shield : Infinity;
  const amount = Math.min(room, percent(offered, factorOf(turn, who, "shield")));
  if (amount <= 0) return;
  who.shield += amount;
  turn.log({ type: "shielded", who: who.id, amount });
}

export function spendShield(turn: Turn, who: Fighter): void {
  const amount = who.shield;
  who.shield = 0;
  if (amount > 0) turn.log({ type: "shieldSpent", who: who.id, amount });
}

/** Far past any real fight's stacks, and low enough that stacks which feed on themselves stay exact. */
const MOST_STACKS = 999_999;

/** Negative stacks take some away. Returns the change. */
export function afflict(turn: Turn, who: Fighter, status: string, added: number): number {
  const { most = MOST_STACKS } = entry(turn.content.statuses, status);
  const before = who.statuses[status] ?? 0;
  const stacks = clamp(before + added, 0, most) - before;
  who.statuses = withCount(who.statuses, status, before + stacks);
  if (stacks > 0) turn.log({ type: "afflicted", who: who.id, status, stacks });
  return stacks;
}

/** Lifts one status, or every harmful one. The first is no cure, but mostly a status being spent or lost. */
export function cleanse(turn: Turn, who: Fighter, status?: string): void {
  const lifted = Object.keys(who.statuses).filter((id) =>
    status ? id === status : entry(turn.content.statuses, id).harmful,
  );
  for (const id of lifted) {
    const stacks = entry(who.statuses, id);
    who.statuses = withCount(who.statuses, id, 0);
    if (entry(turn.content.statuses, id).lingers)
      turn.log({ type: "emptied", who: who.id, status: id, stacks });
  }
  if (!status && lifted.length > 0) turn.emit({ type: "cleansed", who: who.id });
}

const fades: Record<Status["fade"], (stacks: number) => number> = {
  one: (stacks) => stacks - 1,
  third: (stacks) => Math.floor((stacks * 2) / 3),
  half: (stacks) => Math.floor(stacks / 2),
  all: () => 0,
  never: (stacks) => stacks,
};

/** The stacks that the end of a round leaves. */
export function faded({ fade }: Status, stacks: number): number {
  return fades[fade](stacks);
}

export function fadeStatuses(turn: Turn, who: Fighter): void {
  for (const id in who.statuses) {
    if (rewritesOf(turn, "lasts").some(({ status }) => status === id)) continue;
    const stacks = entry(who.statuses, id);
    who.statuses = withCount(who.statuses, id, faded(entry(turn.content.statuses, id), stacks));
  }
}

export function changeEnergy(turn: Turn, by: number): void {
  const fight = fightOf(turn);
  const change = clamp(fight.energy + by, 0, MOST_ENERGY) - fight.energy;
  fight.energy += change;
  if (change !== 0) turn.emit({ type: "energy", change });
}
