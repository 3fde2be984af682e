import { between, read } from "../maths.ts";
import { type Outline, QUAD_POINTS } from "../paint/outline.ts";

/** Where a quad's corners are among its numbers, in order around it. */
const AROUND = [0, 2, 6, 4] as const;

/** What is left of one quad: three to five corners, in order around it. */
const left = new Float32Array(10);

/** Cuts outlines off at a straight line. What it gives is good until its next cut. */
export class Cutter {
  outline: Outline = new Float32Array(0);

  /** Keeps the part of `whole` where `across * x + down * y <= most`, and gives its number of quads. */
  cut(whole: Outline, across: number, down: number, most: number): number {
    if (this.outline.length < 2 * whole.length) this.outline = new Float32Array(2 * whole.length);
    let quads = 0;
    for (let quad = 0; quad < whole.length; quad += QUAD_POINTS) {
      let corners = 0;
      for (let side = 0; side < 4; side++) {
        const from = quad + (AROUND[side] ?? 0);
        const to = quad + (AROUND[(side + 1) & 3] ?? 0);
        const fromPast = across * read(whole, from) + down * read(whole, from + 1) - most;
        const toPast = across * read(whole, to) + down * read(whole, to + 1) - most;
        if (fromPast <= 0) keep(corners++, whole, from, to, 0);
        if (fromPast <= 0 !== toPast <= 0)
          keep(corners++, whole, from, to, fromPast / (fromPast - toPast));
      }
      if (corners > 2) this.#fan(quads++, 1, 2, Math.min(3, corners - 1));
      if (corners > 4) this.#fan(quads++, 3, 4, 4);
    }
    return quads;
  }

  /** Writes the quad that runs from the first corner left through these three. */
  #fan(quad: number, second: number, third: number, fourth: number): void {
    const at = quad * QUAD_POINTS;
    for (let axis = 0; axis < 2; axis++) {
      this.outline[at + axis] = read(left, axis);
      this.outline[at + 2 + axis] = read(left, 2 * second + axis);
      this.outline[at + 4 + axis] = read(left, 2 * fourth + axis);
      this.outline[at + 6 + axis] = read(left, 2 * third + axis);
    }
  }
}

function keep(corner: number, whole: Outline, from: number, to: number, share: number): void {
  for (let axis = 0; axis < 2; axis++)
    left[2 * corner + axis] = between(read(whole, from + axis), read(whole, to + axis), share);
}
