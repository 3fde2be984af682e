export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}

/** 0 at `from`, 1 at `to`, and gentle at both. */
export function ramp(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

/** Moves toward a goal by the same amount at any frame rate. `lag` is in milliseconds. */
export function follow(value: number, goal: number, elapsed: number, lag: number): number {
  return goal + (value - goal) * Math.exp(-elapsed / lag);
}

export function wrap(value: number): number {
  return value - Math.floor(value);
}

/** The same number from 0 up to 1 for the same two integers, so that scenery needs no memory. */
export function scatter(index: number, salt: number): number {
  let bits = Math.imul(index, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 13), 0x297a2d39) >>> 8) / 0x100_0000;
}

/** A smooth wander between 0 and 1, with about one turn to each unit of `x`. */
export function wander(x: number, salt = 0): number {
  const index = Math.floor(x);
  const from = scatter(index, salt);
  return from + (scatter(index + 1, salt) - from) * ramp(0, 1, x - index);
}
