import { Layer } from "../layer.ts";
import { clamp, wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { WHITE } from "../paint/tints.ts";
import { ambientTime, type Moment } from "../scene.ts";
import { COMMON } from "./common-pictures.ts";
import type { Land } from "./land.ts";
import { drawLightning } from "./lightning.ts";
import { RIDGE_LENGTH } from "./ridges.ts";
import { putSky, SUN_HEIGHT } from "./sky.ts";

const CLOUDS = 9;
const BIRDS = 7;
/** The stars of the darkest sky. A brighter one shows only the first few. */
const STARS = Array.from({ length: 70 }, (_, index) => ({
  across: scatter(index, 2),
  depth: scatter(index, 1) ** 1.6,
  size: 3 + 5 * scatter(index, 3) ** 3,
}));

/** How far past the window's edges scenery reaches, so that a shake never shows where it ends. */
export const OVERSCAN = 16;

/** Everything beyond the horizon: sky, sun, clouds, ridges and the landmark. */
export class Backdrop {
  readonly layer = new Layer();
  /** The scene sets these, in pixels, before each `update`. */
  horizon = 0;
  /** Where the sky that no control covers begins. */
  top = 0;
  sunX = 0;
  landmarkX = 0;
  /** Pixels to a unit: for the ridges, the sun and the landmark. */
  unit = 1;
  sunSize = 1;
  landmarkSize = 1;
  /** Less than 1 sinks the sun or the landmark into the haze. */
  sunAlpha = 1;
  landmarkAlpha = 1;
  /** How far the viewer has moved to the right, which slides the nearer ridges more. */
  sway = 0;

  readonly #land: Land;
  readonly #stars: typeof STARS;

  constructor(land: Land) {
    const { zenith } = land.tints;
    const darkness = clamp(1.15 - (((zenith >> 8) & 255) + (zenith & 255)) / 190);
    this.#land = land;
    this.#stars = STARS.slice(0, land.art.starless ? 0 : Math.round(darkness * STARS.length));
  }

  update(width: number, moment: Moment): void {
    const { horizon, sunX, sunSize } = this;
    const { art, sky, sun, moon, ridges } = this.#land;
    const { layer } = this;
    const seconds = ambientTime(moment) / 1000;
    const sunY = horizon - SUN_HEIGHT * sunSize;
    const box = [-OVERSCAN, -OVERSCAN, width + OVERSCAN, horizon + 2] as const;
    putSky(layer, sky, box, sunX, sunY, sunSize * (1 + 0.024 * Math.sin(seconds * 0.7)));
    this.#drawHeavens(width, seconds);
    // On a Night the sun has set and left only its glow, unless it is eclipsed.
    if (!moon || art.eclipsed) layer.put(sun, sunX, sunY, sunSize, sunSize, WHITE, this.sunAlpha);
    this.#drawMoon(width);
    this.#drawClouds(width, seconds);
    if (art.birds) this.#drawBirds(width, seconds);
    if (art.lightning) drawLightning(layer, width, horizon, moment);
    ridges.forEach((ridge, half) => {
      if (half === ridges.length - 2) this.#drawLandmark(seconds);
      const x = sunX - this.sway * (1 + (half >> 1)) * 0.03;
      const across = Math.max(this.unit, (Math.max(x, width - x) + OVERSCAN) / RIDGE_LENGTH);
      const side = half % 2 ? 1 : -1;
      layer.put(ridge, x - side / 2, horizon, side * across, this.unit);
    });
    layer.end();
  }

  #drawHeavens(width: number, seconds: number): void {
    const { layer, horizon, unit } = this;
    const { heavens } = this.#land;
    this.#stars.forEach(({ across, depth, size }, index) => {
      const alpha = (1 - depth) * (0.6 + 0.3 * Math.sin(seconds * (1 + (index % 3)) + index));
      layer.put(COMMON.mote, across * width, depth * horizon * 0.55, size, size, WHITE, alpha);
    });
    const across = Math.max(unit, width / 560);
    if (heavens)
      layer.put(heavens, width / 2, -OVERSCAN, across, Math.min(across * 1.3, horizon / 230));
  }

  #drawMoon(width: number): void {
    const { moon } = this.#land;
    if (!moon) return;
    const { top, horizon, sunX, unit } = this;
    // A picture has no controls over it, and its figure's plume or lamps would hide the left.
    const x = top > 0 ? Math.max(width * 0.23, sunX - 230 * unit) : width * 0.73;
    const size = Math.min(unit * 1.7, (horizon - top) / 130);
    this.layer.put(moon, x, top + (horizon - top) * 0.36, size, size);
  }

  #drawClouds(width: number, seconds: number): void {
    const { mid, horizon } = this.#land.tints;
    const tint = mix(mid, horizon, 0.62);
    for (let index = 0; index < CLOUDS; index++) {
      const size = this.unit * (0.7 + scatter(index, 4) * 0.9);
      const span = width + 200 * size;
      const x = wrap(index * 0.382 + (seconds * size * 3) / span) * span - 100 * size;
      const y = this.horizon * (0.26 + index * 0.058);
      this.layer.put(COMMON.cloud, x, y, index % 2 ? size : -size, size * 0.8, tint, 0.3);
    }
  }

  #drawBirds(width: number, seconds: number): void {
    const { horizon, unit } = this;
    const { mid, ink } = this.#land.tints;
    const tint = mix(mid, ink, 0.65);
    for (let index = 0; index < BIRDS; index++) {
      const x = wrap(0.42 + seconds / 50) * (width + 400 * unit) - (100 + index * 15) * unit;
      const y = horizon * 0.56 + (scatter(index, 5) * 36 + Math.sin(seconds + index) * 3) * unit;
      const size = unit * (3 + 2 * scatter(index, 6));
      const flap = 0.35 + Math.sin(seconds * 7 + index * 2);
      this.layer.put(COMMON.wing, x, y, size, size * flap, tint);
    }
  }

  #drawLandmark(seconds: number): void {
    const { horizon, landmarkX, landmarkSize: size, landmarkAlpha } = this;
    const { landmark, turning, art } = this.#land;
    this.layer.put(landmark, landmarkX, horizon, size, size, WHITE, landmarkAlpha);
    if (!turning || !art.turning) return;
    const { x, y, speed, motion } = art.turning;
    const angle = seconds * speed;
    const scale = size * art.turning.size;
    this.layer.put(
      turning,
      landmarkX + x * size,
      horizon + y * size,
      scale * (motion === "sweeps" ? Math.cos(angle) : 1),
      scale,
      WHITE,
      landmarkAlpha,
      motion === "swings" ? Math.sin(angle) * 0.22 : motion ? 0 : angle,
    );
  }
}
