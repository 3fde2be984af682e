import { SCHEMA } from "./schema.ts";
import { median } from "./spread.ts";

/** What the player keeps time by, and the setting that their taps then give. */
export const CALIBRATED = { eye: "timingOffset", ear: "earLag" } as const;
export type Sense = keyof typeof CALIBRATED;

export const CALIBRATION_TAPS = 8;
/** Milliseconds from one beat to the next. */
export const CALIBRATION_BEAT = 1250;

/** All but a slip or two of the taps must lie this close to their median, in milliseconds. */
const EVEN = 80;
const SLIPS = 2;
/** How many beats may get a second tap, as from a finger that bounces. */
const EXTRA_TAPS = 1;
/** Players anticipate a beat, so a median this far under the setting's range is still taken, as its least. */
const ANTICIPATION = 80;

/** How late a tap is for its nearest beat. A tap is given as milliseconds from the first beat. */
function latenessOf(tap: number): number {
  return tap - beatOf(tap) * CALIBRATION_BEAT;
}

function beatOf(tap: number): number {
  return Math.round(tap / CALIBRATION_BEAT);
}

/** How many beats have had a tap. */
export function beatsMet(taps: readonly number[]): number {
  return new Set(taps.map(beatOf)).size;
}

export type Refusal = "mashed" | "uneven" | "offBeat";

/** The milliseconds that some taps ask for, or why they are refused. Null while more are needed. */
export function calibrate(sense: Sense, taps: readonly number[]): number | Refusal | null {
  if (taps.length - beatsMet(taps) > EXTRA_TAPS) return "mashed";
  if (beatsMet(taps) < CALIBRATION_TAPS) return null;
  const lateness = taps.map(latenessOf);
  const middle = median(lateness);
  const even = lateness.filter((late) => Math.abs(late - middle) <= EVEN);
  if (even.length < CALIBRATION_TAPS - SLIPS) return "uneven";
  const { least, most, step } = SCHEMA[CALIBRATED[sense]];
  if (middle < Math.min(least, -ANTICIPATION) || middle > most) return "offBeat";
  return Math.max(least, Math.round(middle / step) * step) || 0;
}
