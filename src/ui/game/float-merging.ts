import type { Float } from "./float-words.ts";

/** Milliseconds on the game's clock. Floats that follow one another within this time are set apart. */
const CROWDED = 600;
/** Figures closer together than this could not be read one by one. */
const TOGETHER = 100;
/** Of figures, and of labels, over one fighter at a time. */
const MOST_APART = 3;
/** Over all fighters. The oldest gives way to one more. */
export const MOST_FLOATS = 14;

export function isLabel({ look }: Float): boolean {
  return look === "word" || look === "gift";
}

/**
 * Where a new float goes: added `into` one that is up, or into a `place` of its own, counted from the
 * first over its fighter. Null if it would only repeat or crowd the others.
 */
export function roomFor<Up extends Float & { readonly born: number }>(
  up: readonly Up[],
  float: Float,
  born: number,
): { into: Up } | { place: number } | null {
  const near = up.filter(
    (other) =>
      other.who === float.who && born - other.born < CROWDED && isLabel(other) === isLabel(float),
  );
  const like = near.findLast((other) => other.topic === float.topic);
  // One that gave way so soon could not have been read.
  const isRushed = born - (up.at(-MOST_FLOATS)?.born ?? -Infinity) < CROWDED;
  const isFull = isRushed || near.length >= MOST_APART;
  if (typeof float.says === "string") {
    return like || (isFull && float.look === "word") ? null : { place: near.length };
  }
  const merges = like && (isFull || isLabel(float) || born - like.born < TOGETHER);
  return merges ? { into: like } : { place: near.length };
}
