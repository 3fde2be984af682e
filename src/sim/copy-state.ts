import type { State } from "./types/index.ts";

/** Copies the parts of a state that the rules change in place. The rest is readonly, and shared. */
export function copyState(state: State): State {
  const { dice, hero, fight, tally } = state;
  return {
    ...state,
    dice: { ...dice },
    hero: { ...hero },
    fight: fight && { ...fight, foes: fight.foes.map((foe) => ({ ...foe })) },
    tally: { ...tally },
  };
}
