import { between, clamp, DEGREE, magnitude, smooth } from "../maths.ts";
import type { Knot, Vertex } from "../paint/pen.ts";
import type { Group } from "./script.ts";

/** How many samples a curve has from each of its points to the next. */
export const SPAN = 8;

export function toward([x, y]: Vertex | Knot, heading: number, distance: number): Vertex {
  return [x + Math.cos(heading) * distance, y + Math.sin(heading) * distance];
}

export function apart(a: Vertex | Knot, b: Vertex | Knot): number {
  return magnitude(b[0] - a[0], b[1] - a[1]);
}

export function bearing(from: Vertex | Knot, to: Vertex | Knot): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

export function headingAt(spine: readonly Knot[], index: number): number {
  const here = spine[index] ?? [0, 0];
  return bearing(spine[index - 1] ?? here, spine[index + 1] ?? here);
}

/** A curve through the points. One that gives no radius keeps that of the point before. */
export function curve(groups: readonly Group[], closed = false, roundness = 0.42): Knot[] {
  let radius = 0;
  const knots = groups.map(({ numbers: [x = 0, y = 0, given] }): Knot => [
    x,
    y,
    (radius = given ?? radius),
  ]);
  const { length } = knots;
  const at = (index: number): Knot =>
    knots.at(closed ? index % length : clamp(index, 0, length - 1)) ?? [0, 0, 0];
  const spans = closed ? length : length - 1;
  return Array.from({ length: spans * SPAN + 1 }, (_, sample): Knot => {
    const span = Math.floor(sample / SPAN);
    const t = sample / SPAN - span;
    const [from, to] = [at(span), at(span + 1)];
    const control = (index: number, axis: 0 | 1, way: number): number => {
      const [before, after] = [at(index - 1), at(index + 1)];
      // Each Bézier handle is scaled to its own span, or a short span next to a long one would loop.
      const share = apart(from, to) / (apart(before, at(index)) + apart(at(index), after) || 1);
      const pull = groups[index % length]?.sharp ? 0 : roundness * share;
      return at(index)[axis] + way * pull * (after[axis] - before[axis]);
    };
    const u = 1 - t;
    const along = (axis: 0 | 1): number =>
      u ** 3 * from[axis] +
      3 * u * t * (u * control(span, axis, 1) + t * control(span + 1, axis, -1)) +
      t ** 3 * to[axis];
    return [along(0), along(1), between(from[2], to[2], (t + smooth(t)) / 2)];
  });
}

export function oval(x = 0, y = 0, across = 0, down = across, tilt = 0): Vertex[] {
  const sides = Math.ceil(10 + across + down);
  return Array.from({ length: sides }, (_, side) => {
    const angle = (2 * Math.PI * side) / sides;
    const out = toward([x, y], tilt * DEGREE, Math.cos(angle) * across);
    return toward(out, (tilt + 90) * DEGREE, Math.sin(angle) * down);
  });
}

/** The outline of a stretch of spine. Its ends are round, unless it is `rooted` in something. */
export function sleeve(
  spine: readonly Knot[],
  rooted = false,
  from = 0,
  to = spine.length - 1,
): Vertex[] {
  const left: Vertex[] = [];
  const right: Vertex[] = [];
  spine.slice(from, to + 1).forEach((knot, step) => {
    const index = from + step;
    const heading = headingAt(spine, index);
    const cap = rooted || knot[2] < 0.3 ? [] : [20, 45, 70];
    const angles = [...(index === from ? cap.map((turn) => 180 - turn) : []), 90];
    for (const angle of index === to ? [90, ...cap.toReversed()] : angles) {
      left.push(toward(knot, heading + angle * DEGREE, knot[2]));
      right.push(toward(knot, heading - angle * DEGREE, knot[2]));
    }
  });
  return [...right, ...left.toReversed()];
}

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly low: number;
  readonly high: number;
}

export function boundsOf(points: readonly Vertex[]): Bounds {
  let [left, right, low, high] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    low = Math.min(low, y);
    high = Math.max(high, y);
  }
  return { left, right, low, high };
}
