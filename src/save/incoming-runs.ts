import type { Content } from "../sim/types/index.ts";
import { type Place, type SavedRun, SAVE_SLOTS } from "./format.ts";
import { withRewardsOf } from "./payments.ts";
import { compareProgress, hasEnded, isSameState, isSlot } from "./places.ts";
import type { RunReading } from "./read-run.ts";
import type { Arrival } from "./types.ts";

export type Held = ReadonlyMap<Place, RunReading>;

/** Where an imported or restored run would go. */
export interface Placement {
  /** It has every reward that was paid to the copy that it would replace. */
  readonly run: SavedRun;
  /** With no room, it is the place that the run came from. */
  readonly to: Place;
  readonly over: SavedRun | undefined;
  readonly arrival: Arrival;
}

function arrivalOf(run: SavedRun, over: SavedRun | undefined): Arrival {
  if (!over) return "new";
  if (over.id !== run.id) return "other";
  if (isSameState(run, over)) return "same";
  const lead = compareProgress(run, over);
  return lead > 0 ? "further" : lead < 0 ? "behind" : "level";
}

/** Whether the run can go in with no progress taken away. A finished run that it replaces is in the records. */
export function isHarmless({ arrival, run, over }: Placement): boolean {
  if (arrival === "other") return !!over && hasEnded(over) && !hasEnded(run);
  return arrival === "new" || arrival === "further";
}

/**
 * A journey goes to the slot of its own other copy, or else an empty slot, or else the slot left
 * longest. Any other run goes to its mode's place. What can't be opened is never replaced.
 */
export function placeRuns(
  content: Content,
  arriving: ReadonlyMap<Place, SavedRun>,
  held: Held,
): Placement[] {
  const runAt = (place: Place): SavedRun | undefined => held.get(place)?.run;
  const isEmpty = (place: Place): boolean => held.get(place)?.status === "empty";
  const oldestFirst = SAVE_SLOTS.toSorted(
    (a, b) => (runAt(a)?.order ?? 0) - (runAt(b)?.order ?? 0),
  );
  const preferences: ((run: SavedRun, from: Place) => Place[])[] = [
    (run, from) => [from, ...SAVE_SLOTS].filter((slot) => runAt(slot)?.id === run.id),
    (_, from) => [from].filter(isEmpty),
    () => SAVE_SLOTS.filter(isEmpty),
    (_, from) => (isSlot(from) ? oldestFirst : [from]).filter(runAt),
  ];
  const runs = [...arriving].toSorted(
    ([a, one], [b, other]) => Number(isSlot(b)) - Number(isSlot(a)) || other.order - one.order,
  );
  const placed = new Map<Place, Place>();
  for (const preferred of preferences) {
    for (const [from, run] of runs.filter(([it]) => !placed.has(it))) {
      const taken = [...placed.values()];
      const to = preferred(run, from).find(
        (place) => isSlot(place) === isSlot(from) && !taken.includes(place),
      );
      if (to) placed.set(from, to);
    }
  }
  return runs.map(([from, run]) => {
    const to = placed.get(from);
    if (!to) return { run, to: from, over: undefined, arrival: "noRoom" };
    const over = runAt(to);
    const paidUp = over ? withRewardsOf(content, run, over) : run;
    return { run: paidUp, to, over, arrival: arrivalOf(paidUp, over) };
  });
}

/** Whether a place still holds what the player was shown when asked. */
export function isAsShown({ over }: Placement, { status, run }: RunReading): boolean {
  return over && run ? over.id === run.id && isSameState(over, run) : !run && status !== "tooNew";
}
