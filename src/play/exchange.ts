// What the Walkers' own animations and sounds read from a fight's log.

import type { LoggedEvent, State } from "../sim/types/index.ts";
import type { Beat } from "./cue.ts";

/** The hero's latest action or the latest blow at the hero, and all that has been logged since. */
export function latestExchange({ fight }: State): readonly LoggedEvent[] {
  const log = fight?.log ?? [];
  return log.slice(log.findLastIndex(({ type }) => type === "acted" || type === "graded"));
}

/** Whether a status was emptied by a foe's blow, and not by the hero's own action. */
export function isSpilt({ event, state }: Pick<Beat, "event" | "state">): boolean {
  return event.type === "emptied" && latestExchange(state)[0]?.type === "graded";
}
