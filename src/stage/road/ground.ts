import { Layer } from "../layer.ts";
import { clamp, ramp } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { strip } from "../paint/outline.ts";
import { partOf } from "../paint/picture.ts";
import { COMMON, SLICE_GROWTH, VERGE } from "../scenery/common-pictures.ts";
import type { Land, Tints } from "../scenery/land.ts";
import type { Viewport } from "../viewport.ts";
import { FARTHEST, type Perspective, NEAREST } from "./perspective.ts";
import { Roadside } from "./roadside.ts";

const SLICES = 70;
/** The depth at which the road is lost in the dark. */
const DARK = 0.82;
/** The depth from one step of roadside scenery to the next. */
const STEP = 0.11;
/** The share of the way down to the hero's feet that the haze reaches. */
const HAZY = 0.68;
/** From this depth on toward the viewer, the road's edges are all but straight. */
const STRAIGHT = 4;
/** The depth beyond which the road's own marks are too small to see. */
const PAVED = 6;

/** The road itself, and all that streams past it. */
export class Ground {
  readonly layer = new Layer();
  /** A bend's patches take the place of the road's own marks, to fill fewer pixels. */
  paved = true;
  readonly #roadside: Roadside;
  readonly #perspective: Perspective;
  readonly #haze = partOf(COMMON.fade, 0, 1);

  constructor(perspective: Perspective) {
    this.#perspective = perspective;
    this.#roadside = new Roadside(perspective, this.layer);
  }

  /** While `melt` runs from 0 to 1, the props of `land` rise in place of those of `before`. */
  update(viewport: Viewport, tints: Tints, before: Land, land: Land, melt: number): void {
    const { layer } = this;
    const { horizon, drop, travel } = this.#perspective;
    const { fog, mid, ink } = tints;
    this.#veil(viewport.width, mix(fog, mid, 0.2));
    this.#lay(tints);

    const front = 1.4 * FARTHEST * 0.028 ** melt;
    const farthest = Math.floor((travel + FARTHEST) / STEP);
    for (let step = farthest; step * STEP > travel + DARK; step--) {
      const depth = step * STEP - travel;
      this.#mark(step, depth, depth < front ? before : land, tints);
    }
    this.#roadside.begin(viewport, tints);
    for (let step = farthest; step * STEP > travel + NEAREST; step--) {
      const depth = step * STEP - travel;
      const rise = melt < 1 ? ramp(0, 0.3, Math.abs(Math.log(depth / front))) : 1;
      this.#roadside.plant(step, depth, depth < front ? before : land, rise);
    }

    const dark = horizon + drop / DARK;
    layer.put(
      COMMON.dusk,
      0,
      horizon + drop * 0.33,
      viewport.width,
      dark - horizon - drop * 0.33,
      ink,
    );
    layer.put(
      COMMON.solid,
      0,
      dark - 1,
      viewport.width,
      Math.max(0, viewport.height - dark + 1),
      ink,
    );
    layer.end();
  }

  /** Haze lies on the far ground, with a notch where the road would hide it. */
  #veil(width: number, tint: number): void {
    const perspective = this.#perspective;
    const deep = perspective.drop * HAZY;
    const notch = 1 - (perspective.y(STRAIGHT) - perspective.horizon) / deep;
    const edge = (side: number, depth: number): number =>
      perspective.x(side * (VERGE - 0.35), depth) / width;
    const [farLeft, farRight] = [edge(-1, STRAIGHT), edge(1, STRAIGHT)];
    const [left, right] = [edge(-1, 1 / HAZY), edge(1, 1 / HAZY)];
    this.#haze.outline = strip([
      [0, 1, 0, 0],
      [clamp(left), 1, left, 0],
      [farLeft, 1, farLeft, notch],
      [farRight, 1, farRight, notch],
      [clamp(right), 1, right, 0],
      [1, 1, 1, 0],
    ]);
    this.layer.put(this.#haze, 0, perspective.horizon + deep, width, -deep, tint);
  }

  /** Every slice is the same trapezium, sheared to meet its neighbours, so the edges have no steps. */
  #lay({ fog, horizon }: Tints): void {
    const perspective = this.#perspective;
    const near = mix(fog, horizon, 0.35);
    const far = mix(horizon, 0xffffff, 0.35);
    let depth = DARK * SLICE_GROWTH ** SLICES;
    let x = perspective.x(0, depth);
    let y = perspective.y(depth);
    for (let slice = 0; slice < SLICES; slice++) {
      depth /= SLICE_GROWTH;
      const across = perspective.x(0, depth) - x;
      const down = perspective.y(depth) - y;
      const tint = mix(far, near, ramp(0, 0.3, 1 / depth));
      const long = Math.max(0, down) + 0.6;
      this.layer.lay(
        COMMON.slice,
        x,
        y,
        perspective.laneWidth / depth,
        0,
        across * 10,
        long * 10,
        tint,
        1,
      );
      x += across;
      y += down;
    }
  }

  /** What lies flat at one step: the road's own marks, and the glints beside it. */
  #mark(step: number, depth: number, { paving, art }: Land, tints: Tints): void {
    if (depth >= PAVED && !art.glints) return;
    const perspective = this.#perspective;
    const x = perspective.x(0, depth);
    const y = perspective.y(depth);
    const size = perspective.laneWidth / depth;
    for (let index = 0; index < 3; index++) {
      const key = step * 3 + index;
      const across = (size / 150) * (0.6 + scatter(key, 2) * 0.7);
      if (this.paved)
        this.layer.put(
          paving,
          x + (index - 1.42 + scatter(key, 1) * 0.84) * size,
          y + (scatter(key, 4) * size) / depth / 6,
          key % 2 ? across : -across,
          (across * 0.6) / depth,
          tints.ink,
          (0.07 + 0.13 * scatter(key, 3)) * ramp(PAVED, 3, depth),
        );
      if (!art.glints || index > 1) continue;
      this.layer.put(
        COMMON.cloud,
        x + (index ? size : -size) * (2.3 + scatter(key, 5) ** 2 * 9),
        y,
        across * 1.5,
        (across * 1.3) / Math.sqrt(depth),
        tints[art.glints],
        0.55 * ramp(FARTHEST, 6, depth),
      );
    }
  }
}
