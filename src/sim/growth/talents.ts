import { POINTS_PER_PERK, TALENTS, TALENTS_PER_LEVEL } from "../fixed.ts";
import { nth } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import type { Handler, Turn, View } from "../turn.ts";
import type { Build, CommandOf, Refusal, Talent } from "../types/index.ts";
import { atEase, rebuild } from "./build.ts";
import { perkAt, unspentTalents } from "./hero-stats.ts";

export const NO_TALENTS: Build["talents"] = { might: 0, guard: 0, vigor: 0, precision: 0 };

function refuseTraining(view: View): Refusal | null {
  if (!atEase(view) || !modeOf(view.state).hasTalents) return "notNow";
  return unspentTalents(view.state.hero.build) > 0 ? null : "noneLeft";
}

function spendPoint(turn: Turn, talent: Talent): void {
  const { hero } = turn.state;
  const points = hero.build.talents[talent] + 1;
  rebuild(turn, { talents: { ...hero.build.talents, [talent]: points } });
  hero.lessons = [...hero.lessons, talent].slice(-TALENTS_PER_LEVEL);
  turn.emit({ type: "trained", talent });
  if (points % POINTS_PER_PERK !== 0) return;
  const earned = perkAt(turn.content, hero.build, talent, points / POINTS_PER_PERK);
  if (earned) turn.emit({ type: "perkEarned", ...earned });
}

export const train: Handler<CommandOf<"train">> = {
  refuse: (view, { talent }) => (TALENTS.includes(talent) ? refuseTraining(view) : "noSuchThing"),
  apply: (turn, { talent }) => spendPoint(turn, talent),
};

export const trainAgain: Handler<CommandOf<"trainAgain">> = {
  refuse: (view) => (view.state.hero.lessons.length > 0 ? refuseTraining(view) : "notNow"),
  apply(turn) {
    const { hero } = turn.state;
    while (unspentTalents(hero.build) > 0) spendPoint(turn, nth(hero.lessons, 0));
  },
};

export const unlearn: Handler<CommandOf<"unlearn">> = {
  refuse({ state }) {
    if (state.phase.kind !== "campfire") return "notNow";
    return TALENTS.some((talent) => state.hero.build.talents[talent] > 0) ? null : "noneLeft";
  },
  apply(turn) {
    rebuild(turn, { talents: NO_TALENTS });
    turn.state.hero.lessons = [];
  },
};
