import { along } from "../numbers.ts";
import { isFighting } from "../phase.ts";
import type { Turn, View } from "../turn.ts";
import type { Build, HealthShare } from "../types/index.ts";
import { heroStatsOf } from "./hero-stats.ts";

function healthAt({ health, maxHealth }: HealthShare, newMax: number): number {
  return Math.max(1, Math.floor((health * newMax) / maxHealth));
}

/**
 * Changes the build. Health keeps its share, rounded down, so that swapping gear never heals.
 * Gear, talents and keepsakes can be changed back, so a run of such changes is rounded from where it began.
 */
export function rebuild(turn: Turn, change: Partial<Build>): void {
  const { hero } = turn.state;
  const { health, maxHealth, refitFrom } = hero;
  const isRefit = "gear" in change || "talents" in change || "carried" in change;
  const goesOn = isRefit && refitFrom && healthAt(refitFrom, maxHealth) === health;
  const share = goesOn ? refitFrom : { health, maxHealth };
  hero.build = { ...hero.build, ...change };
  hero.maxHealth = heroStatsOf(turn.content, hero.build).maxHealth;
  hero.health = healthAt(share, hero.maxHealth);
  hero.refitFrom = isRefit ? share : null;
}

export function xpToLevel({ content, state }: View): number {
  return along(content.tunables.hero.xpToLevel, state.hero.build.level);
}

/** Gear and talents may change at any stop, but not in a fight or once it is lost. */
export function atEase({ state: { phase } }: View): boolean {
  return !isFighting(phase) && !["fallen", "ending", "ended"].includes(phase.kind);
}
