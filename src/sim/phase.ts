import type { Phase } from "./types/index.ts";

/** Whether a fight is still to be decided. `state.fight` can't tell, since it outlasts the fight. */
export function isFighting(phase: Phase | undefined): boolean {
  return phase?.kind === "action" || phase?.kind === "parry";
}
