import { LASTING } from "../fixed.ts";
import type { Handler, View } from "../turn.ts";
import type { Build, CommandOf, Content } from "../types/index.ts";
import { rebuild } from "./build.ts";
import { fusedIn } from "./evolutions.ts";
import { activeBoons, boonRank } from "./hero-stats.ts";
import { rankIn, topRank, withRank } from "./ranks.ts";

// After a Warden the hero keeps one of the leg's boons, or raises a kept one.

type Keep = CommandOf<"keep">;

function wardensBeaten({ state: { leg, owed } }: View): number {
  return owed.some(({ kind }) => kind === "nextLeg") ? leg.number : leg.number - 1;
}

export function lastingSlots(view: View): number {
  const earned = Math.floor(wardensBeaten(view) / LASTING.wardensEach);
  return Math.min(LASTING.most, LASTING.first + earned);
}

/** Every way to keep or raise: for a new boon with no slot free, one for each that it could replace. */
export function keepChoices(view: View): Keep[] {
  const { build } = view.state.hero;
  const kept = [...new Set(build.kept)];
  return activeBoons(view.content, build).flatMap((boon): Keep[] => {
    if (kept.includes(boon))
      return rankIn(build.kept, boon) < topRank(view.content, boon) ? [{ type: "keep", boon }] : [];
    const slots = new Set(fusedIn(view.content, kept, boon, 1)).size;
    if (slots <= lastingSlots(view)) return [{ type: "keep", boon }];
    return kept.map((replaces) => ({ type: "keep", boon, replaces }));
  });
}

/**
 * A boon is kept at the rank that it has reached on this leg. One already kept rises by one at least.
 * An evolution takes the slot of a kept half.
 */
export function withKept(content: Content, build: Build, { boon, replaces }: Keep): Build {
  const rank = Math.max(boonRank(build, boon), rankIn(build.kept, boon) + 1);
  const kept = build.kept.map((id) => (id === replaces ? boon : id));
  return {
    ...build,
    kept: fusedIn(content, kept, boon, rank),
    boons: withRank(build.boons, boon, 0),
  };
}

export const keep: Handler<Keep> = {
  refuse(view, { boon, replaces }) {
    if (view.state.phase.kind !== "triumph") return "notNow";
    if (view.state.hero.keeps === 0) return "noneLeft";
    const isOpen = keepChoices(view).some((it) => it.boon === boon && it.replaces === replaces);
    return isOpen ? null : "noSuchThing";
  },
  apply(turn, command) {
    const { hero } = turn.state;
    const { kept, boons } = withKept(turn.content, hero.build, command);
    hero.keeps--;
    rebuild(turn, { kept, boons });
    turn.emit({ type: "boonKept", boon: command.boon, rank: rankIn(kept, command.boon) });
  },
};
