import type { Layer } from "../layer.ts";
import { clamp, ramp } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import type { Picture } from "../paint/picture.ts";
import type { BiomeArt } from "../scenery/art.ts";
import { COMMON, VERGE } from "../scenery/common-pictures.ts";
import type { Land, Tints } from "../scenery/land.ts";
import type { Prop } from "../scenery/props.ts";
import type { Viewport } from "../viewport.ts";
import { FARTHEST, type Perspective, NEAREST } from "./perspective.ts";

/** The depth beyond which ground cover is too small to see. */
const COVERED = 6;

/** Mounds, props and ground cover. What stands at each step depends on the step's number alone. */
export class Roadside {
  readonly #perspective: Perspective;
  readonly #layer: Layer;
  #tints!: Tints;
  #haze = 0;
  #width = 0;
  #spare = false;
  // These describe the step that is being drawn.
  #depth = 1;
  #x = 0;
  #y = 0;
  #rise = 1;
  #shade = 0;

  constructor(perspective: Perspective, layer: Layer) {
    this.#perspective = perspective;
    this.#layer = layer;
  }

  begin({ width, height, highQuality }: Viewport, tints: Tints): void {
    this.#tints = tints;
    this.#haze = mix(tints.fog, tints.mid, 0.42);
    this.#width = width;
    // On a tall screen the close props hide most of the rest, which Balanced therefore thins.
    this.#spare = !highQuality && width < height;
  }

  /** Draws both sides of one step. `rise` is less than 1 while its props grow from the ground. */
  plant(step: number, depth: number, land: Land, rise: number): void {
    const { pallor, glints, density = 0.8 } = land.art;
    const haze = this.#haze;
    const spare = this.#spare;
    const shade = mix(haze, this.#tints.ink, clamp(0.04 + 2.2 / depth));
    this.#depth = depth;
    this.#x = this.#perspective.x(0, depth);
    this.#y = this.#perspective.y(depth);
    this.#rise = rise;
    this.#shade = shade;
    // Every third step has a prop close to the road, and the steps between have one farther out.
    const close = step % 3 === 0;

    for (let side = -1; side <= 1; side += 2) {
      const key = step * 2 + (side + 1) / 2;
      const chance = scatter(key, 6);
      const facing = key & 2 ? 1 : -1;
      if (step % 7 === side + 1 && !(spare && density > 0.5)) {
        const height = (70 + chance * 90) * (glints && pallor < 0.5 ? 0.4 : 1);
        this.#mound(side, 4 + chance * 4, height, mix(haze, shade, 0.85 - pallor * 0.75));
      }
      const prop = land.props[chance < 0.58 ? 0 : chance < 0.84 ? 1 : 2];
      if (prop && scatter(key, 9) < density * (close ? (spare ? 1 : 1.25) : spare ? 0.6 : 1)) {
        const out = scatter(key, 7);
        const spread = close ? out * 0.6 : 1.6 + out * Math.sqrt(out) * 17;
        const size = (close ? 2.8 : 2.4) + scatter(key, 8) * 1.6;
        this.#stand(prop, side * (2.25 + depth * 0.13 + spread), facing * size, land.art.lights);
      }
      if (step % 14 === (side < 0 ? 0 : 7))
        this.#stand(land.wayside, side * (VERGE + 0.16), -side * 1.9, undefined);
      if (depth > COVERED) continue;

      // On snow, sand or cloud the cover is of the same pale stuff as the ground.
      const cover = mix(shade, haze, ramp(0.3, 0.8, pallor) * (0.72 + chance * 0.28));
      for (let index = 0; index < (spare ? 1 : 2); index++) {
        if (scatter(key, 12 + index) > 0.8) continue;
        const out = VERGE + 0.1 + chance * 0.3 + index * (0.5 + chance * 3.4);
        const size = 1.1 + scatter(key, 10 + index);
        this.#put(land.tuft, side * out, facing * size, cover, ramp(COVERED, 4.5, depth));
      }
    }
  }

  #mound(side: number, lanes: number, height: number, tint: number): void {
    const { laneWidth, unit } = this.#perspective;
    const depth = this.#depth;
    const x = this.#x + (side * (VERGE + 0.1 + lanes) * laneWidth) / depth;
    const across = (lanes * laneWidth) / depth;
    const alpha = ramp(FARTHEST, 9, depth) * ramp(1.4, 2.4, depth);
    this.#layer.put(COMMON.mound, x, this.#y, across, (height * unit) / depth, tint, alpha);
  }

  #stand({ body, lights }: Prop, lane: number, size: number, tone: BiomeArt["lights"]): void {
    const depth = this.#depth;
    const alpha = ramp(FARTHEST, FARTHEST - 3, depth) * ramp(NEAREST, NEAREST + 0.1, depth);
    this.#put(body, lane, size, this.#shade, alpha);
    if (!lights) return;
    const glow = tone ? mix(this.#tints[tone], this.#shade, 0.3) : this.#tints.accent;
    this.#put(lights, lane, size, glow, alpha * ramp(8, 1, depth));
  }

  /** A negative `size` faces the other way. */
  #put(picture: Picture, lane: number, size: number, tint: number, alpha: number): void {
    const { laneWidth, unit } = this.#perspective;
    const x = this.#x + (lane * laneWidth) / this.#depth;
    const across = (size * unit) / this.#depth;
    const down = Math.abs(across);
    if (Math.abs(x - this.#width / 2) < this.#width / 2 + 56 * down)
      this.#layer.put(picture, x, this.#y, across, down * this.#rise, tint, alpha);
  }
}
