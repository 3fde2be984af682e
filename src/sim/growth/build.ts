import { TALENTS } from "../fixed.ts";
import { modeOf } from "../modes/table.ts";
import { along } from "../numbers.ts";
import { isFighting } from "../phase.ts";
import type { Handler, Turn, View } from "../turn.ts";
import type { Build, CommandOf, HealthShare } from "../types/index.ts";
import { heroStatsOf, unspentTalents } from "./hero-stats.ts";

export const NO_TALENTS: Build["talents"] = { might: 0, guard: 0, vigor: 0, precision: 0 };

function healthAt({ health, maxHealth }: HealthShare, newMax: number): number {
  return Math.max(1, Math.floor((health * newMax) / maxHealth));
}

/**
 * Changes the build. Health keeps its share, rounded down, so that swapping gear never heals.
 * Gear and talents can be changed back, so a run of such changes is rounded from where it began.
 */
export function rebuild(turn: Turn, change: Partial<Build>): void {
  const { hero } = turn.state;
  const { health, maxHealth, refitFrom } = hero;
  const isRefit = "gear" in change || "talents" in change;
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
  return !isFighting(phase) && phase.kind !== "fallen" && phase.kind !== "ended";
}

export const train: Handler<CommandOf<"train">> = {
  refuse(view, { talent }) {
    if (!atEase(view) || !modeOf(view.state).hasTalents) return "notNow";
    if (!TALENTS.includes(talent)) return "noSuchThing";
    return unspentTalents(view.state.hero.build) > 0 ? null : "noneLeft";
  },
  apply(turn, { talent }) {
    const { talents } = turn.state.hero.build;
    rebuild(turn, { talents: { ...talents, [talent]: talents[talent] + 1 } });
    turn.emit({ type: "trained", talent });
  },
};

export const unlearn: Handler<CommandOf<"unlearn">> = {
  refuse({ state }) {
    if (state.phase.kind !== "campfire") return "notNow";
    return TALENTS.some((talent) => state.hero.build.talents[talent] > 0) ? null : "noneLeft";
  },
  apply(turn) {
    rebuild(turn, { talents: NO_TALENTS });
  },
};
