import type { Game } from "../../../play/game.ts";
import type { View } from "../../../sim/queries.ts";

/** A duel's first turn, while the charge that leads to it is still being shown. */
export function firstTurnOf({ charging, content, state }: Game): View | null {
  return charging.value ? { content, state: state.value } : null;
}
