import { clamp, TURN } from "../maths.ts";

/**
 * A strip of quads that covers all the paint in a picture, so that its clear pixels needn't be
 * drawn. It lists pairs of points (x, y, x, y), each pair being the edge between two quads.
 * Coordinates are shares of the picture's box, from its top left.
 */
export type Outline = Float32Array;

const SIDES = 12;
const STEPS = 12;

/** For a round picture that is clear outside `outer` and inside `inner`, as shares of its radius. */
export function round(outer = 1, inner = 0): Outline {
  // The middle of each side touches the circle, so no corner leaves the box.
  const corner = outer / Math.cos(Math.PI / SIDES);
  const rungs = Array.from({ length: SIDES + 1 }, (_, side) => {
    const angle = (((side % SIDES) + 0.5) * TURN) / SIDES;
    return [inner, corner].flatMap((out) => [
      (1 + Math.cos(angle) * out) / 2,
      (1 + Math.sin(angle) * out) / 2,
    ]);
  });
  return Float32Array.from(rungs.flat());
}

/**
 * Fits a line of `STEPS` straight pieces that stays above every value but close to them. Returns
 * the heights of its joints, or posts.
 */
function fence(values: readonly number[]): number[] {
  const span = (values.length - 1) / STEPS;
  const beside = (post: number): { value: number; near: number }[] =>
    values.flatMap((value, index) => {
      const near = index / span - post;
      return Math.abs(near) < 1 ? { value, near } : [];
    });
  const posts = Array.from({ length: STEPS + 1 }, (_, post) =>
    Math.max(...beside(post).map(({ value }) => value)),
  );
  // Each post is then lowered as far as it can go while the pieces on both sides still clear their
  // values.
  posts.forEach((_, post) => {
    const needs = beside(post).map(({ value, near }) => {
      const other = posts[post + Math.sign(near)] ?? value;
      return (value - other * Math.abs(near)) / (1 - Math.abs(near));
    });
    posts[post] = clamp(Math.max(...needs));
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
  return Float32Array.from(rungs.flatMap(([from, to, x]) => [x, from, x, to]));
}

/** An outline in horizontal or in vertical slices, whichever leaves out more clear pixels. */
export function around(rows: Spans, columns: Spans): Outline {
  const [level, upright] = [rungsOver(rows), rungsOver(columns)];
  const length = (rungs: typeof level): number =>
    rungs.reduce((sum, [from, to]) => sum + to - from, 0);
  return length(level) < length(upright)
    ? Float32Array.from(level.flatMap(([from, to, y]) => [from, y, to, y]))
    : alongColumns(upright);
}

/** For a picture whose columns, from the left, are painted up to these shares of its height. */
export function underSkyline(heights: readonly number[]): Outline {
  return alongColumns(
    rungsOver({ starts: heights.map((it) => 1 - it), ends: heights.map(() => 1) }),
  );
}
