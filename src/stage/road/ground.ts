import { Container } from "pixi.js";
import { Sheet } from "../effects/sheet.ts";
import type { Frame } from "../frame.ts";
import { mix } from "../paint/colour.ts";
import { addSprite, addSprites, KIT, put, SLICE_GROWTH } from "../scenery/kit.ts";
import type { Land, Prop, Tints } from "../scenery/land.ts";
import { clamp, ramp, scatter } from "../scenery/maths.ts";
import type { Lens } from "./lens.ts";

/** The depths between which things are drawn. */
const NEAREST = 0.72;
const FARTHEST = 13;
const SLICES = 60;
/** Lanes from the middle of the road to its edge. */
const VERGE = 1.68;
/** Depth from one rank of things to the next. */
const STEP = 0.11;

/** The road itself, and all that streams past it. What stands at each step depends on its number alone. */
export class Ground {
  readonly view = new Container();
  readonly #haze = addSprite(this.view, KIT.fade);
  readonly #slices = addSprites(SLICES, this.view, KIT.slice);
  readonly #flat = new Sheet();
  readonly #upright = new Sheet();
  readonly #lens: Lens;

  constructor(lens: Lens) {
    this.#lens = lens;
    this.view.addChild(this.#flat.view, this.#upright.view);
  }

  /** While `melt` runs from 0 to 1, the props of `land` rise in place of those of `before`. */
  update(frame: Frame, tints: Tints, before: Land, land: Land, melt: number): void {
    const { horizon, drop, travel } = this.#lens;
    const { fog, mid, ink } = tints;
    const upright = this.#upright;
    put(this.#haze, 0, horizon + drop * 0.75, frame.width, -drop * 0.75);
    this.#haze.tint = mix(fog, mid, 0.2);
    this.#lay(tints);

    const front = 1 / (1 / FARTHEST + melt * melt * 2);
    for (
      let step = Math.floor((travel + FARTHEST) / STEP);
      step * STEP > travel + NEAREST;
      step--
    ) {
      const depth = step * STEP - travel;
      const here = melt < 1 && depth < front ? before : land;
      const rise = melt < 1 ? ramp(0, 0.25, Math.abs(1 / depth - 1 / front)) * 0.9 + 0.1 : 1;
      this.#pave(step, depth, here, tints);
      for (let side = -1; side <= 1; side += 2)
        this.#plant(step * 2 + (side + 1) / 2, side, depth, here, tints, frame, rise);
    }

    const feet = horizon + drop;
    const dark = horizon + drop / NEAREST / 1.08;
    // One shade darkens the ground toward the viewer, and a second closes the picture under the controls.
    upright.put(KIT.fade, 0, horizon + drop * 0.1, frame.width, drop * 1.2, ink, 0.52);
    upright.put(KIT.fade, 0, feet - drop * 0.08, frame.width, dark - feet + drop * 0.08, ink);
    upright.put(KIT.solid, 0, dark - 1, frame.width, Math.max(0, frame.height - dark + 1), ink);
    this.#flat.end();
    upright.end();
  }

  /** Lets go of a land's textures. */
  clear(): void {
    this.#flat.clear();
    this.#upright.clear();
  }

  /** Every slice is the same trapezium, sheared to meet its neighbours, so the edges have no steps. */
  #lay({ fog, horizon }: Tints): void {
    const lens = this.#lens;
    const [near, far] = [mix(fog, horizon, 0.35), mix(horizon, 0xffffff, 0.35)];
    let depth = NEAREST * SLICE_GROWTH ** SLICES;
    for (let index = 0, slice; (slice = this.#slices[index]); index++) {
      const [x, y] = [lens.x(0, depth), lens.y(depth)];
      depth /= SLICE_GROWTH;
      const [across, down] = [lens.x(0, depth) - x, Math.max(0, lens.y(depth) - y) + 0.6];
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

  #plant(
    key: number,
    side: number,
    depth: number,
    land: Land,
    tints: Tints,
    frame: Frame,
    rise: number,
  ): void {
    const lens = this.#lens;
    const size = lens.unit / depth;
    const y = lens.y(depth);
    const shade = mix(mix(tints.fog, tints.mid, 0.45), tints.ink, clamp(0.04 + 2.2 / depth));
    const { trim, pallor, density = 0.8 } = land.art;
    const glow = trim ? mix(tints[trim], shade, 0.3) : tints.accent;
    const step = key >> 1;
    const chance = scatter(key, 6);

    // Every third step has a prop close to the road, and the steps between have one farther out.
    const close = step % 3 === 0;
    const out = close
      ? 2.25 + depth * 0.13 + scatter(key, 7) * 0.6
      : 3.9 + depth * 0.1 + scatter(key, 7) ** 1.5 * 17;
    const kind = chance < 0.58 ? 0 : chance < 0.84 ? 1 : 2;
    const scale = size * ((close ? 2.8 : 2.4) + scatter(key, 8) * 1.6);
    const x = lens.x(side * out, depth);
    const prop = land.props[kind];
    if (step % 7 === side + 1 && depth > 1.4) {
      const half = ((4 + chance * 4) * lens.laneWidth) / depth;
      const slope = mix(mix(tints.fog, tints.mid, 0.4), shade, 0.85 - pallor * 0.75);
      const alpha = ramp(FARTHEST, 9, depth) * ramp(1.4, 2.4, depth);
      this.#upright.put(
        KIT.mound,
        lens.x(side * (VERGE + 0.1), depth) + side * half,
        y,
        half,
        size * (70 + chance * 90) * (land.art.glints && pallor < 0.5 ? 0.4 : 1),
        slope,
        alpha,
      );
    }
    const stands = scatter(key, 9) < density * (close ? 1.25 : 1);
    if (prop && stands && x > -56 * scale && x < frame.width + 56 * scale)
      this.#stand(prop, x, y, key & 2 ? scale : -scale, scale * rise, shade, glow, depth);
    if (step % 14 === (side < 0 ? 0 : 7))
      this.#stand(
        land.wayside,
        lens.x(side * (VERGE + 0.16), depth),
        y,
        -side * size * 1.9,
        size * 1.9 * rise,
        shade,
        tints.accent,
        depth,
      );

    // On snow, sand or cloud the cover is of the same pale stuff as the ground.
    const cover = mix(
      shade,
      mix(tints.fog, tints.mid, 0.35),
      ramp(0.3, 0.8, pallor) * (0.72 + chance * 0.28),
    );
    for (let index = 0; index < 2 && depth < 6; index++) {
      const tuftX = lens.x(
        side * (VERGE + 0.1 + index * (0.5 + chance * 3.4) + chance * 0.3),
        depth,
      );
      const tuft = size * (1.1 + scatter(key, 10 + index));
      if (scatter(key, 12 + index) < 0.8 && tuftX > -30 * tuft && tuftX < frame.width + 30 * tuft)
        this.#upright.put(
          land.tuft,
          tuftX,
          y,
          key & 2 ? tuft : -tuft,
          tuft * rise,
          cover,
          ramp(6, 4.5, depth),
        );
    }
  }

  #stand(
    { body, trim }: Prop,
    x: number,
    y: number,
    across: number,
    down: number,
    shade: number,
    glow: number,
    depth: number,
  ): void {
    const alpha = ramp(FARTHEST, FARTHEST - 3, depth) * ramp(NEAREST, NEAREST + 0.1, depth);
    this.#upright.put(body, x, y, across, down, shade, alpha);
    if (trim) this.#upright.put(trim, x, y, across, down, glow, alpha * ramp(11, 1, depth));
  }
}
