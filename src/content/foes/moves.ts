import type { AttackMove as Attack, Element, Move, Operation } from "../../sim/types/index.ts";

/** `percent` is of the foe's power, for each blow. The afflictions follow a blow that isn't parried. */
export function attack(rhythm: string, percent: number, ...afflicts: Operation[]): Attack {
  return { intent: "attack", rhythm, percent, afflicts };
}

/**
 * A blow that no parry stops. It is answered on the hero's turn: by a shield, by a break, or by
 * taking `resolve` percent of the foe's health, which makes it falter.
 */
export function threat(resolve: number, percent: number, ...afflicts: Operation[]): Attack {
  return { ...attack("unparryable", percent, ...afflicts), resolve };
}

export const cast = (element: Element, move: Attack): Attack => ({
  ...move,
  element,
  ranged: true,
});
export const charged = (move: Attack): Attack => ({ ...move, charged: true });

function intending(intent: Exclude<Move["intent"], "attack">) {
  return (...operations: Operation[]): Move => ({ intent, operations });
}
export const guard = intending("guard");
export const charge = intending("charge");
export const buff = intending("buff");
export const hex = intending("hex");
export const call = intending("summon");
