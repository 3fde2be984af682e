import { nth } from "../sim/lookup.ts";
import { modeOf } from "../sim/modes/table.ts";
import { clamp } from "../sim/numbers.ts";
import { waysOf, waysOn } from "../sim/pilgrimage/ways.ts";
import type { Turn, View } from "../sim/turn.ts";
import type { Owed, Phase } from "../sim/types/index.ts";

// The part of a state's coherence that concerns a run with crossroads, whose legs are few and chosen.

function leadsOn({ kind }: Owed | Phase): boolean {
  return kind === "crossroads" || kind === "nextLeg";
}

export function crossroadsHold({ content, state }: View): boolean {
  const { mode, leg, phase, owed, chronicle } = state;
  const stops = [phase, ...owed];
  if (!modeOf(state).hasCrossroads)
    return !mode.night && !chronicle && stops.every(({ kind }) => kind !== "crossroads");
  const legsLeft = content.pilgrimage.legs.length - leg.number;
  return (
    !!mode.night &&
    chronicle?.route.length === leg.number &&
    (legsLeft > 0 || (legsLeft === 0 && !stops.some(leadsOn))) &&
    (phase.kind !== "crossroads" || phase.ways.length > 0) &&
    // A way is chosen just before the next leg begins, and at no other time.
    ["", "crossroads,nextLeg"].includes(
      stops
        .filter(leadsOn)
        .map(({ kind }) => kind)
        .join(),
    )
  );
}

/** The seed gives back whatever has been lost of the route. */
export function restoreCrossroads(turn: Turn): void {
  if (crossroadsHold(turn)) return;
  const { content, state } = turn;
  const { night = 1, ...bare } = state.mode;
  const goesOn = [state.phase, ...state.owed].some(leadsOn);
  if (state.phase.kind === "crossroads") state.phase = { kind: "road" };
  if (!modeOf(state).hasCrossroads) {
    Object.assign(state, { mode: bare });
    delete state.chronicle;
    state.owed = state.owed.filter(({ kind }) => kind !== "crossroads");
    return;
  }
  const all = waysOf(content, state.seed, night);
  const { route = [], hardest = null } = state.chronicle ?? {};
  const number =
    state.leg.number <= all.length ? state.leg.number : clamp(route.length, 1, all.length);
  Object.assign(state, { mode: { ...bare, night } });
  state.leg = { ...state.leg, number };
  state.chronicle = {
    route: all.slice(0, number).map((ways, index) => route[index] ?? nth(ways, 0)),
    hardest,
  };
  state.owed = state.owed.filter((owed) => !leadsOn(owed));
  if (!goesOn || number === all.length) return;
  state.phase = { kind: "crossroads", ways: waysOn(turn) };
  state.owed = [{ kind: "nextLeg" }, ...state.owed];
}
