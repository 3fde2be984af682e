import { Container } from "pixi.js";
import type { Frame } from "../frame.ts";
import { ramp } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { KIT, SLICE_GROWTH } from "../scenery/kit.ts";
import type { Land, Tints } from "../scenery/land.ts";
import { Sheet } from "../sheet.ts";
import { addSprite, addSprites, put } from "../sprites.ts";
import { FARTHEST, type Lens, NEAREST } from "./lens.ts";
import { Roadside } from "./roadside.ts";

const SLICES = 70;
/** The depth at which the road is lost in the dark. */
const DARK = 0.82;
/** Depth from one rank of things to the next. */
const STEP = 0.11;

/** The road itself, and all that streams past it. */
export class Ground {
  readonly view = new Container();
  readonly #haze = addSprite(this.view, KIT.fade);
  readonly #slices = addSprites(SLICES, this.view, KIT.slice);
  readonly #flat = new Sheet();
  readonly #roadside: Roadside;
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
    this.#roadside = new Roadside(lens);
    this.view.addChild(this.#flat.view, this.#roadside.sheet.view);
  }

  /** While `melt` runs from 0 to 1, the props of `land` rise in place of those of `before`. */
  update(frame: Frame, tints: Tints, before: Land, land: Land, melt: number): void {
    const { horizon, drop, travel } = this.#lens;
    const { fog, mid, ink } = tints;
    const upright = this.#roadside.sheet;
    put(this.#haze, 0, horizon + drop * 0.68, frame.width, -drop * 0.68);
    this.#haze.tint = mix(fog, mid, 0.2);
    this.#lay(tints);

    const front = 1.4 * FARTHEST * 0.028 ** melt;
    for (
      let step = Math.floor((travel + FARTHEST) / STEP);
      step * STEP > travel + NEAREST;
      step--
    ) {
      const depth = step * STEP - travel;
      const here = depth < front ? before : land;
      const rise = ramp(0, 0.3, Math.abs(Math.log(depth / front)));
      if (depth > DARK) this.#pave(step, depth, here, tints);
      this.#roadside.plant(step, depth, here, tints, frame, rise);
    }

    const dark = horizon + drop / DARK;
    upright.put(KIT.dusk, 0, horizon + drop * 0.33, frame.width, dark - horizon - drop * 0.33, ink);
    upright.put(KIT.solid, 0, dark - 1, frame.width, Math.max(0, frame.height - dark + 1), ink);
    this.#flat.end();
    upright.end();
  }

  /** Lets go of a land's textures. */
  clear(): void {
    this.#flat.clear();
    this.#roadside.sheet.clear();
  }

  /** Every slice is the same trapezium, sheared to meet its neighbours, so the edges have no steps. */
  #lay({ fog, horizon }: Tints): void {
    const lens = this.#lens;
    const near = mix(fog, horizon, 0.35);
    const far = mix(horizon, 0xffffff, 0.35);
    let depth = DARK * SLICE_GROWTH ** SLICES;
    for (let index = 0, slice; (slice = this.#slices[index]); index++) {
      const x = lens.x(0, depth);
      const y = lens.y(depth);
      depth /= SLICE_GROWTH;
      const across = lens.x(0, depth) - x;
      const down = Math.max(0, lens.y(depth) - y) + 0.6;
      put(slice, x, y, lens.laneWidth / depth, Math.hypot(across, down) * 10);
      slice.skew.x = Math.atan2(across, down);
      slice.tint = mix(far, near, ramp(0, 0.3, 1 / depth));
    }
  }

  #pave(step: number, depth: number, { art, paving }: Land, tints: Tints): void {
    const lens = this.#lens;
    const y = lens.y(depth);
    const size = lens.laneWidth / depth;
    for (let index = 0; index < 3; index++) {
      const key = step * 3 + index;
      const lane = index - 1.42 + scatter(key, 1) * 0.84;
      const across = (size / 150) * (0.6 + scatter(key, 2) * 0.7);
      const alpha = (0.07 + 0.13 * scatter(key, 3)) * ramp(6, 3, depth);
      this.#flat.put(
        paving,
        lens.x(lane, depth),
        y + (scatter(key, 4) * size) / depth / 6,
        key % 2 ? across : -across,
        (across * 0.6) / depth,
        tints.ink,
        alpha,
      );
      if (!art.glints || index > 1) continue;
      const out = (index ? 1 : -1) * (2.3 + scatter(key, 5) ** 2 * 9);
      const glint = 0.55 * ramp(FARTHEST, 6, depth);
      this.#flat.put(
        KIT.cloud,
        lens.x(out, depth),
        y,
        across * 1.5,
        (across * 1.3) / Math.sqrt(depth),
        tints[art.glints],
        glint,
      );
    }
  }
}
