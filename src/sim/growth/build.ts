import { TALENTS } from "../fixed.ts";
import { modeOf } from "../modes/table.ts";
import { along } from "../numbers.ts";
import { isFighting } from "../phase.ts";
import type { Handler, Turn, View } from "../turn.ts";
import type { Build, CommandOf } from "../types/index.ts";
import { heroStatsOf, unspentTalents } from "./hero-stats.ts";

export const NO_TALENTS: Build["talents"] = { might: 0, guard: 0, vigor: 0, precision: 0 };

/** Changes the build. Health keeps its share, rounded down, so that swapping gear never heals. */
export function rebuild(turn: Turn, change: Partial<Build>): void {
  const { hero } = turn.state;
  hero.build = { ...hero.build, ...change };
  const { maxHealth } = heroStatsOf(turn.content, hero.build);
  hero.health = Math.max(1, Math.floor((hero.health * maxHealth) / hero.maxHealth));
  hero.maxHealth = maxHealth;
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
