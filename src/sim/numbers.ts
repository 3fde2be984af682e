import type { Curve } from "./types/index.ts";

/** The rules' one rounding point: `value` scaled by `times ÷ over`, halves rounded up. */
export function scale(value: number, times: number, over: number): number {
  return Math.floor((value * times) / over + 0.5);
}

export function percent(value: number, share: number): number {
  return scale(value, share, 100);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The curve's value at a leg or level, counted from 1. */
export function along(curve: Curve, step: number): number {
  const n = step - 1;
  return curve.base + percent(n, curve.linear + curve.square * n);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
