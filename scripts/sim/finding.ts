import { sum } from "../../src/sim/numbers.ts";

/** A measured figure, and the standard error that its sample leaves it with. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
  readonly count: number;
}

/** One line of the table: the figure should lie from `least` to `most`. */
export interface Finding extends Estimate {
  readonly claim: string;
  /** What `count` counts. */
  readonly of: string;
  readonly least?: number;
  readonly most?: number;
}

export function meanOf(values: readonly number[]): Estimate {
  const count = values.length;
  const value = sum(values) / count;
  const variance = sum(values.map((each) => (each - value) ** 2)) / Math.max(1, count - 1);
  return { value, error: Math.sqrt(variance / count), count };
}

/** The percent of them that are true. */
export function rateOf(outcomes: readonly boolean[]): Estimate {
  const count = outcomes.length;
  const hits = outcomes.filter(Boolean).length;
  // A sample that all went one way still has an error: two of each are added, and a handful gets the widest.
  const eased = (hits + 2) / (count + 4);
  const error = 100 * Math.sqrt(count < 10 ? 0.25 / count : (eased * (1 - eased)) / (count + 4));
  return { value: (100 * hits) / count, error, count };
}

/** The error is that of a roughly normal sample. */
export function medianOf(values: readonly number[]): Estimate {
  const { error, count } = meanOf(values);
  const value = values.toSorted((a, b) => a - b)[Math.floor(count / 2)] ?? NaN;
  return { value, error: 1.25 * error, count };
}

export function exactly(value: number, count: number): Estimate {
  return { value, error: 0, count };
}

/** The lowest and the highest of several estimates, by name. */
export function extremes<Named extends Estimate>(estimates: readonly Named[]): Named[] {
  const ranked = estimates.filter(({ count }) => count > 0).toSorted((a, b) => a.value - b.value);
  return [...ranked.slice(0, 1), ...ranked.slice(-1)];
}

export type Verdict = "holds" | "unsure" | "MISSED" | "TOO FEW";

/** The quick table has dozens of lines, so with a narrower margin chance alone would often fail one. */
const ERRORS_TO_MISS = 3;

/**
 * In a `quick` run, a figure outside its band by no more than its small sample can explain is `unsure`.
 * A sample so small that not even a figure of nothing would miss can refute nothing, and fails too.
 */
export function verdictOn(finding: Finding, quick: boolean): Verdict {
  const { value, error, least = -Infinity, most = Infinity } = finding;
  const margin = quick ? ERRORS_TO_MISS * error : 0;
  const outside = Math.max(least - value, value - most);
  if (!(outside <= margin)) return "MISSED";
  if (margin > 0 && margin >= (least > 0 ? least : most)) return "TOO FEW";
  return outside <= 0 ? "holds" : "unsure";
}

export function fails(verdict: Verdict): boolean {
  return verdict === "MISSED" || verdict === "TOO FEW";
}
