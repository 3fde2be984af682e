import type { Place } from "../save/format.ts";
import type { Sitting } from "../save/sitting.ts";

/** This tab's sittings: the one in play, and any whose last steps storage has not taken yet. */
export const sittings = new Set<Sitting>();

export function sittingAt(place: Place): Sitting | undefined {
  return [...sittings].find((sitting) => sitting.place === place && !sitting.ousted);
}
