import { SCHEMA } from "./schema.ts";

export const CALIBRATION_TAPS = 8;

/** The timing offset that some taps ask for. It is their median, so that a slip or two count for nothing. */
export function offsetFrom(lateness: readonly number[]): number {
  const { least, most, step } = SCHEMA.timingOffset;
  const sorted = lateness.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  const median = ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
  return Math.min(most, Math.max(least, Math.round(median / step) * step)) || 0;
}
