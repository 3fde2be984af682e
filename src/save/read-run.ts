import * as v from "valibot";
import { newJourney } from "../sim/begin.ts";
import { heroStatsOf, unspentTalents } from "../sim/growth/hero-stats.ts";
import { choicesOf } from "../sim/legal.ts";
import { journeyLeg } from "../sim/modes/journey.ts";
import { modeOf } from "../sim/modes/table.ts";
import { step } from "../sim/step.ts";
import type { Build, Content, Hero, State } from "../sim/types/index.ts";
import { isCoherent, restoreCoherence } from "./coherence.ts";
import type { Place, Run } from "./format.ts";
import { mend } from "./mend.ts";
import { bringUp, type Fields, isFromLater } from "./migrations.ts";
import { stateSchema } from "./state-schema.ts";

export interface Opened extends Run {
  readonly status: "good" | "repaired";
  readonly savedAt: number;
}

export type Reading = Opened | { readonly status: "empty" | "damaged" | "tooNew" | "unreadable" };

/** Whether the state may be written. Every state that the rules can reach is. */
export function isSound(content: Content, state: unknown): state is State {
  return v.is(stateSchema(content), state) && isCoherent({ content, state });
}

/** The last word is the rules' own: they must offer a choice, and take each that they offer. */
function isPlayable(content: Content, place: Place, state: unknown): state is State {
  if (!isSound(content, state) || modeOf(state).saved !== (place === "daily" ? "apart" : "inSlot"))
    return false;
  try {
    const choices = choicesOf({ content, state });
    for (const command of choices) step(content, state, command);
    return choices.length > 0 || state.phase.kind === "ended";
  } catch {
    return false;
  }
}

/** What stands in for a field that is past repair: an earlier copy's, or else a new journey's. */
function spareFor(content: Content, { seed, leg }: Fields, copies: readonly unknown[]): State {
  const copy = copies
    .map((stored) => Object(bringUp(stored)).state)
    .find((state) => state?.seed === seed && isSound(content, state));
  const fresh = newJourney(content, "repaired");
  const spare: State = copy ?? fresh;
  const { number, tier } = Object(leg);
  const known = [number, tier].find((given) => Number.isInteger(given) && given > 0);
  // What belonged to another moment would put the hero in the wrong fight, or pay a reward again.
  const { spoils, phase } = fresh;
  const moment = { spoils, phase, fight: null, ahead: [], owed: [] };
  return { ...spare, ...moment, leg: known ? journeyLeg(content, known) : spare.leg };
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

function repair(content: Content, state: Fields, copies: readonly unknown[]): State | undefined {
  // With no hero there is no journey left to keep. An earlier copy serves the player better.
  const { build } = Object(state["hero"]);
  if (!(build instanceof Object)) return undefined;
  try {
    const mended = mend(stateSchema(content), state, spareFor(content, state, copies));
    if (!mended) return undefined;
    if (mended.hero.build.level !== Number(build.level))
      mended.hero.build = withLevelFound(content, mended.hero);
    return restoreCoherence({ content, state: mended });
  } catch {
    return undefined;
  }
}

/** A playable run, or the reason that there is none. It never throws, whatever was stored. */
export function readRun(
  content: Content,
  place: Place,
  stored: unknown,
  copies: readonly unknown[] = [],
): Reading {
  if (stored === undefined) return { status: "empty" };
  const record = bringUp(stored);
  if (typeof record === "string") return { status: record };
  const { state, extra, savedAt: time } = record;
  const savedAt = typeof time === "number" ? new Date(time).getTime() || 0 : 0;
  if (isPlayable(content, place, state)) return { status: "good", state, extra, savedAt };
  if (isFromLater(record)) return { status: "tooNew" };
  // A repaired Daily Road would no longer be the road that everyone else walked.
  const repaired = place !== "daily" && repair(content, Object(state), copies);
  if (!isPlayable(content, place, repaired)) return { status: "damaged" };
  return { status: "repaired", state: repaired, savedAt };
}
