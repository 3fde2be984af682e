import { MODE_KINDS, MODES, modeOf } from "../sim/modes/table.ts";
import type { State } from "../sim/types/index.ts";
import { type Place, type SavedRun, SAVE_SLOTS } from "./format.ts";

/** The slots, and then one place for each mode that is saved apart. */
export function allPlaces(): Place[] {
  return [...SAVE_SLOTS, ...MODE_KINDS.filter((kind) => MODES[kind].saved === "apart")];
}

export function isSlot(place: Place): place is number {
  return typeof place === "number";
}

export function belongsAt(place: Place, state: Pick<State, "mode">): boolean {
  return isSlot(place) ? modeOf(state)?.saved === "inSlot" : modeOf(state) === MODES[place];
}

/** Whether a run replaced here is kept as a branch. Not in a mode with ghosts, where that would let a first attempt be played twice. */
export function keepsBranches(place: Place): boolean {
  return isSlot(place) || !MODES[place].hasGhosts;
}

export function hasEnded({ state }: Pick<SavedRun, "state">): boolean {
  return state.phase.kind === "ended";
}

/** Of two copies of one run, above 0 if the first is further on, and below 0 if the second is. */
export function compareProgress(a: SavedRun, b: SavedRun): number {
  const measures: ((run: SavedRun) => number)[] = [
    ({ state }) => state.leg.number,
    ({ state }) => state.tally.rows,
    ({ state }) => state.tally.rounds,
    ({ state }) => state.tally.blows,
    ({ steps }) => steps,
  ];
  return measures.map((measure) => measure(a) - measure(b)).find((lead) => lead !== 0) ?? 0;
}

export function isSameState(a: SavedRun, b: SavedRun): boolean {
  return JSON.stringify(a.state) === JSON.stringify(b.state);
}
