import { clamp, TURN } from "../maths.ts";
import type { Vertex } from "./pen.ts";
import type { Box } from "./picture.ts";

/**
 * Convex quads that cover all the paint in a picture, so that its clear pixels needn't be drawn. Each
 * is four points (x, y): the two ends of one side, and then of the side opposite. Coordinates are
 * shares of the picture's box, from its top left.
 */
export type Outline = Float32Array;

/** How many numbers each quad takes. */
export const QUAD_POINTS = 8;

export const WHOLE_BOX: Outline = Float32Array.of(0, 0, 1, 0, 0, 1, 1, 1);

const STEPS = 12;

/** The quads between each rung of a ladder and the next. A rung is two points: x, y, x, y. */
export function strip(rungs: readonly (readonly number[])[]): Outline {
  const outline = new Float32Array((rungs.length - 1) * QUAD_POINTS);
  rungs.forEach((rung, index) => {
    if (index > 0) outline.set(rung, (index - 0.5) * QUAD_POINTS);
    if (index < rungs.length - 1) outline.set(rung, index * QUAD_POINTS);
  });
  return outline;
}

function polar(angle: number, out: number): [x: number, y: number] {
  return [(1 + Math.sin(angle) * out) / 2, (1 + Math.cos(angle) * out) / 2];
}

/** For a round picture that is clear outside `outer` and inside `inner`, as shares of its radius. */
export function round(outer = 1, inner = 0): Outline {
  // A thin ring would fill mostly the gaps between itself and the sides, so it has more.
  const sides = inner > 0 ? 24 : 12;
  // The middle of each side touches the circle, so no corner leaves the box.
  const corner = outer / Math.cos(Math.PI / sides);
  return strip(
    Array.from({ length: sides + 1 }, (_, side) =>
      [inner, corner].flatMap((out) => polar((((side % sides) + 0.5) * TURN) / sides, out)),
    ),
  );
}

/**
 * For a picture of evenly spaced spikes, the first of which points down. It gives how far out each
 * ends, and the valleys between them, as shares of its radius.
 */
export function spiky(tips: readonly number[], valley: number): Outline {
  const step = TURN / tips.length;
  return Float32Array.from(
    tips.flatMap((tip, spike) => [
      ...polar((spike - 0.5) * step, valley),
      ...polar(0, 0),
      ...polar(spike * step, tip),
      ...polar((spike + 0.5) * step, valley),
    ]),
  );
}

/** A box with each corner cut off, to within `margin` of the nearest point. */
export function bevelled(
  [left, top, right, bottom]: Box,
  points: readonly Vertex[],
  margin: number,
): Outline {
  const cutAt = (cornerX: number, cornerY: number): [across: number, down: number] => {
    let nearest = Infinity;
    for (const [x, y] of points)
      nearest = Math.min(nearest, Math.abs(x - cornerX) + Math.abs(y - cornerY));
    const cut = nearest - margin * Math.SQRT2;
    return [cut / (right - left), cut / (bottom - top)];
  };
  const [[topLeft, leftTop], [topRight, rightTop]] = [cutAt(left, top), cutAt(right, top)];
  const [[footLeft, leftFoot], [footRight, rightFoot]] = [
    cutAt(left, bottom),
    cutAt(right, bottom),
  ];
  return strip([
    [topLeft, 0, 1 - topRight, 0],
    [0, leftTop, 1, rightTop],
    [0, 1 - leftFoot, 1, 1 - rightFoot],
    [footLeft, 1, 1 - footRight, 1],
  ]);
}

/**
 * Fits a line of `STEPS` straight pieces that stays above every value but close to them. Returns
 * the heights of its joints, or posts.
 */
function fence(values: readonly number[]): number[] {
  const span = (values.length - 1) / STEPS;
  /** The most that any value needs, of those under the two pieces that meet at a post. */
  const mostBeside = (post: number, needs: (value: number, near: number) => number): number => {
    let most = -Infinity;
    for (let index = Math.floor(Math.max(0, post - 1) * span); index < (post + 1) * span; index++) {
      const value = values[index];
      const near = index / span - post;
      if (value !== undefined && Math.abs(near) < 1) most = Math.max(most, needs(value, near));
    }
    return most;
  };
  const posts = Array.from({ length: STEPS + 1 }, (_, post) => mostBeside(post, (value) => value));
  // Each post is then lowered as far as it can go while the pieces on both sides still clear their
  // values.
  posts.forEach((_, post) => {
    const needed = mostBeside(post, (value, near) => {
      const other = posts[post + Math.sign(near)] ?? value;
      return (value - other * Math.abs(near)) / (1 - Math.abs(near));
    });
    posts[post] = clamp(needed);
  });
  return posts;
}

/** Where the paint begins and ends along each of a picture's rows or columns, as shares of its length. */
export interface Spans {
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

function rungsOver({ starts, ends }: Spans): [from: number, to: number, at: number][] {
  const gaps = fence(starts.map((start) => clamp(1 - start)));
  return fence(ends.map((end) => clamp(end))).map((end, rung) => {
    const start = 1 - (gaps[rung] ?? 1);
    return [Math.min(start, end), Math.max(start, end), rung / STEPS];
  });
}

function alongColumns(rungs: ReturnType<typeof rungsOver>): Outline {
  return strip(rungs.map(([from, to, x]) => [x, from, x, to]));
}

/** An outline in horizontal or in vertical slices, whichever leaves out more clear pixels. */
export function around(rows: Spans, columns: Spans): Outline {
  const [level, upright] = [rungsOver(rows), rungsOver(columns)];
  const length = (rungs: typeof level): number =>
    rungs.reduce((sum, [from, to]) => sum + to - from, 0);
  return length(level) < length(upright)
    ? strip(level.map(([from, to, y]) => [from, y, to, y]))
    : alongColumns(upright);
}

/** For a picture whose columns, from the left, are painted up to these shares of its height. */
export function underSkyline(heights: readonly number[]): Outline {
  return alongColumns(
    rungsOver({ starts: heights.map((it) => 1 - it), ends: heights.map(() => 1) }),
  );
}
