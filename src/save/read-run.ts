import * as v from "valibot";
import { newJourney, newRun } from "../sim/begin.ts";
import { heroStatsOf, unspentTalents } from "../sim/growth/hero-stats.ts";
import { choicesOf } from "../sim/legal.ts";
import { modeOf } from "../sim/modes/table.ts";
import { step } from "../sim/step.ts";
import type { Build, Content, Hero, State } from "../sim/types/index.ts";
import { isCoherent, restoreCoherence } from "./coherence.ts";
import type { Place, SavedRun } from "./format.ts";
import { RUN_LIMITS, withinLimits } from "./limits.ts";
import { type Fields, isFromLater, isUndamaged, migrate } from "./migrations.ts";
import { belongsAt, isSlot } from "./places.ts";
import { repairToFit } from "./repair.ts";
import { count, table, word } from "./shapes.ts";
import { stateSchema } from "./state-schema.ts";

export type RunReading =
  | { readonly status: "good" | "repaired"; readonly run: SavedRun }
  | { readonly status: "empty" | "damaged" | "tooNew" | "unreadable"; readonly run?: undefined };

/** Whether the state may be written. Every state that the rules can reach is. */
export function isValidState(content: Content, state: unknown): state is State {
  return v.is(stateSchema(content), state) && isCoherent({ content, state });
}

/** The last check is the rules' own: they must offer a choice, and take each that they offer. */
function isPlayable(content: Content, place: Place, state: unknown): state is State {
  if (!isValidState(content, state) || !belongsAt(place, state)) return false;
  try {
    const choices = choicesOf({ content, state });
    for (const command of choices) step(content, state, command);
    return choices.length > 0 || state.phase.kind === "ended";
  } catch {
    return false;
  }
}

/** Works out the hero's maximum health from today's content. Health keeps the same share of it. */
function withHealthRecomputed(content: Content, state: State): State {
  const { hero } = state;
  const { maxHealth } = heroStatsOf(content, hero.build);
  if (maxHealth === hero.maxHealth) return state;
  const share = Math.min(1, hero.health / hero.maxHealth);
  const health = hero.health && Math.max(1, Math.round(share * maxHealth));
  return { ...state, hero: { ...hero, health, maxHealth } };
}

/**
 * Fits a well-formed state to content that may have been retuned since it was saved. If the record
 * is undamaged, retuning is the only reason for its fields to disagree, so that is no repair either.
 */
function rebalanced(content: Content, saved: State, stored: unknown): State | undefined {
  try {
    const view = { content, state: withHealthRecomputed(content, saved) };
    return isCoherent(view) || !isUndamaged(stored) ? view.state : restoreCoherence(view);
  } catch {
    return undefined;
  }
}

/** What stands in for a field that is past repair: an earlier copy's, or else a new run's. */
function spareFor(
  content: Content,
  place: Place,
  given: Fields,
  copies: readonly unknown[],
): State {
  const copy = copies
    .map((stored) => Object(migrate(stored)).state)
    .find((state) => state?.seed === given["seed"] && isValidState(content, state));
  const seed = "repaired";
  const fresh = isSlot(place)
    ? newJourney(content, seed)
    : newRun(content, { mode: { ...Object(given["mode"]), kind: place }, seed });
  const spare: State = copy ?? fresh;
  const { number, tier } = Object(given["leg"]);
  const known = [number, tier].find((it) => Number.isInteger(it) && it > 0);
  // An earlier copy's phase, fight or spoils would put the hero in the wrong fight, or pay a reward again.
  const { spoils, phase } = fresh;
  const moment = { spoils, phase, fight: null, ahead: [], owed: [] };
  const leg = known ? modeOf(spare).leg(content, spare, known, 1) : spare.leg;
  return { ...spare, ...moment, leg };
}

/** A lost level is the lowest that accounts for the hero's health and talents. */
function withLevelFound(content: Content, { build, maxHealth }: Hero): Build {
  for (let level = 1; level < 1000; level++) {
    const grown = { ...build, level };
    if (unspentTalents(grown) >= 0 && heroStatsOf(content, grown).maxHealth >= maxHealth)
      return grown;
  }
  return build;
}

function repair(
  content: Content,
  place: Place,
  state: Fields,
  copies: readonly unknown[],
): State | undefined {
  // With no hero there is no journey left to keep. An earlier copy serves the player better.
  const { build } = Object(state["hero"]);
  if (!(build instanceof Object)) return undefined;
  try {
    const repaired = repairToFit(
      stateSchema(content),
      state,
      spareFor(content, place, state, copies),
    );
    if (!repaired) return undefined;
    if (repaired.hero.build.level !== Number(build.level))
      repaired.hero.build = withLevelFound(content, repaired.hero);
    return restoreCoherence({ content, state: repaired });
  } catch {
    return undefined;
  }
}

/** The id of the run in any record. Format 1 had none, and told runs apart by their seeds. */
export function runIdOf(record: unknown): string {
  const { id, state } = Object(record);
  return [id, Object(state).seed].find((it) => typeof it === "string") ?? "";
}

function timeOf(stored: unknown): number {
  return typeof stored === "number" ? new Date(stored).getTime() || 0 : 0;
}

function runOf(record: Fields, state: State): SavedRun {
  const { steps, paid, savedAt, order, extra } = record;
  return {
    id: runIdOf(record) || state.seed,
    steps: v.is(count, steps) ? steps : 0,
    paid: v.is(table(word, count), paid) ? paid : {},
    savedAt: timeOf(savedAt),
    order: timeOf(order ?? savedAt),
    state,
    extra,
  };
}

/** A playable run, or the reason that there is none. It never throws, whatever was stored. */
export function readRun(
  content: Content,
  place: Place,
  stored: unknown,
  copies: readonly unknown[] = [],
): RunReading {
  if (stored === undefined) return { status: "empty" };
  const record = migrate(stored);
  if (typeof record === "string") return { status: record };
  const saved = withinLimits(RUN_LIMITS, record["state"]);
  if (saved === record["state"] && v.is(stateSchema(content), saved)) {
    const state = rebalanced(content, saved, stored);
    if (isPlayable(content, place, state)) return { status: "good", run: runOf(record, state) };
  }
  if (isFromLater(record)) return { status: "tooNew" };
  const repaired = repair(content, place, Object(saved), copies);
  if (!isPlayable(content, place, repaired)) return { status: "damaged" };
  return { status: "repaired", run: runOf(record, repaired) };
}
