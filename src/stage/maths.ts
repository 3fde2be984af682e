export const TURN = 2 * Math.PI;
export const DEGREE = TURN / 360;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `time` has come from `start` to `end`, held to 0 before and 1 after. */
export function progress(time: number, start: number, end: number): number {
  return time >= end ? 1 : Math.max(0, (time - start) / Math.max(1e-6, end - start));
}

export function smooth(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Cubic ease-out: it starts fast and slows to a stop. */
export function settling(share: number): number {
  const left = 1 - share;
  return 1 - left * left * left;
}

/** A parabola that rises from 0 to 1 and falls back. */
export function arch(share: number): number {
  return 4 * share * (1 - share);
}

/** Holds at 1 from `start` until `hold` has passed, then eases to 0 over `length`. */
export function pulse(time: number, start: number, hold: number, length: number): number {
  return time < start ? 0 : 1 - smooth(progress(time, start + hold, start + hold + length));
}

/** Smoothstep: 0 at `from`, 1 at `to`, and eased at both ends. */
export function ramp(from: number, to: number, value: number): number {
  return smooth(clamp((value - from) / (to - from)));
}

/**
 * Eases toward a goal at the same speed whatever the frame rate. `lag` is the time constant, in
 * milliseconds.
 */
export function follow(value: number, goal: number, elapsed: number, lag: number): number {
  return goal + (value - goal) * Math.exp(-elapsed / lag);
}

export function wrap(value: number): number {
  return value - Math.floor(value);
}

/** For an index that is known to be in range. `?? 0` would make the engine allocate each number that it read. */
export function read(numbers: Float32Array, index: number): number {
  return numbers[index] as number;
}

/** The length of a vector. `Math.hypot` guards against overflow, which makes it many times slower. */
export function magnitude(across: number, down: number): number {
  return Math.sqrt(across * across + down * down);
}
