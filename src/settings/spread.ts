export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** In a normal sample, the standard deviation is this many times the median distance from the middle. */
const DEVIATIONS_PER_MEDIAN = 1.4826;

/** A standard deviation that a few wild values can't inflate. */
export function spreadOf(values: readonly number[]): number {
  const middle = median(values);
  return DEVIATIONS_PER_MEDIAN * median(values.map((value) => Math.abs(value - middle)));
}
