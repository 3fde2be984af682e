// What the Walkers' own animations and sounds read from a fight's log.

import type { LoggedEvent, State } from "../sim/types/index.ts";
import type { Beat } from "./cue.ts";

/** The hero's latest action or the latest blow at the hero, and all that has been logged since. */
export function latestExchange({ fight }: State): readonly LoggedEvent[] {
  const log = fight?.log ?? [];
  return log.slice(log.findLastIndex(({ type }) => type === "acted" || type === "graded"));
}

/** The rules tell of lost tempo as of any status that ends, which would be shown as a cure. */
export function lossOfTempo({
  event,
  state,
}: Pick<Beat, "event" | "state">): "spent" | "spilt" | null {
  const { hero } = state;
  if (event.type !== "cleansed" || event.who !== 0 || hero.statuses.tempo) return null;
  const [cause] = latestExchange(state);
  if (cause?.type === "graded") return cause.grade === "miss" ? "spilt" : null;
  return cause?.type === "acted" && cause.skill === "flourish" ? "spent" : null;
}
