import { Container, type Sprite } from "pixi.js";
import { clamp, ramp, wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { ambientTime, type Moment } from "../scene.ts";
import { addSprite, addSprites, put } from "../sprites.ts";
import { KIT } from "./kit.ts";
import { type Land, RIDGE_LENGTH } from "./land.ts";
import { Lightning } from "./lightning.ts";

/** How far past the window's edges scenery reaches, so that a shake never shows where it ends. */
export const OVERSCAN = 16;

/** Everything beyond the horizon: sky, sun, clouds, ridges and the landmark. */
export class Backdrop {
  readonly view = new Container();
  /** The scene sets these, in pixels, before each `update`. */
  horizon = 0;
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
  readonly #sky: Sprite;
  readonly #stars: Sprite[];
  readonly #sunlight: Sprite;
  readonly #sun: Sprite;
  readonly #heavens: Sprite | null;
  readonly #clouds: Sprite[];
  readonly #birds: Sprite[];
  readonly #lightning: Lightning | null;
  readonly #ridges: Sprite[];
  readonly #landmark = new Container();
  readonly #turning: Sprite | null;

  constructor(land: Land) {
    const { view } = this;
    const { zenith, mid, horizon, ink } = land.tints;
    const darkness = clamp(1.15 - (((zenith >> 8) & 255) + (zenith & 255)) / 190);
    this.#land = land;
    this.#sky = addSprite(view, land.sky);
    this.#stars = addSprites(land.art.starless ? 0 : Math.round(darkness * 70), view, KIT.mote);
    this.#heavens = land.heavens && addSprite(view, land.heavens);
    this.#sunlight = addSprite(
      view,
      KIT.sunlight,
      horizon,
      0.7 - 0.55 * ramp(90, 200, (mid >> 8) & 255),
    );
    this.#sunlight.blendMode = "add";
    this.#sun = addSprite(view, land.sun);
    this.#clouds = addSprites(9, view, KIT.cloud, mix(mid, horizon, 0.62), 0.3);
    this.#birds = addSprites(land.art.birds ? 7 : 0, view, KIT.wing, mix(mid, ink, 0.65));
    this.#lightning = land.art.lightning ? new Lightning() : null;
    if (this.#lightning) view.addChild(this.#lightning.view);
    this.#ridges = land.ridges.map((half) => addSprite(view, half));
    view.addChildAt(this.#landmark, view.children.length - 2);
    addSprite(this.#landmark, land.landmark);
    this.#turning = land.turning && addSprite(this.#landmark, land.turning);
  }

  update(width: number, moment: Moment): void {
    const { horizon, sunX, unit, sunSize } = this;
    const seconds = ambientTime(moment) / 1000;
    const sunY = horizon - 92 * sunSize;
    put(this.#sky, -OVERSCAN, -OVERSCAN, width + 2 * OVERSCAN, horizon + OVERSCAN + 2);
    put(this.#sun, sunX, sunY, sunSize);
    this.#sun.alpha = this.sunAlpha;
    put(this.#sunlight, sunX, sunY, (250 + 6 * Math.sin(seconds * 0.7)) * sunSize);
    if (this.#heavens) {
      const across = Math.max(unit, width / 560);
      put(this.#heavens, width / 2, -OVERSCAN, across, Math.min(across * 1.3, horizon / 230));
    }
    this.#drift(width, seconds);
    this.#lightning?.update(width, horizon, moment);

    for (let half = 0, ridge; (ridge = this.#ridges[half]); half++) {
      const x = sunX - this.sway * (1 + (half >> 1)) * 0.03;
      const across = Math.max(unit, (Math.max(x, width - x) + OVERSCAN) / RIDGE_LENGTH);
      const side = half % 2 ? 1 : -1;
      put(ridge, x - side / 2, horizon, side * across, unit);
    }
    put(this.#landmark, this.landmarkX, horizon, this.landmarkSize);
    this.#landmark.alpha = this.landmarkAlpha;
    const { turning } = this.#land.art;
    if (!turning || !this.#turning) return;
    const angle = seconds * turning.speed;
    put(
      this.#turning,
      turning.x,
      turning.y,
      turning.size * (turning.motion === "sweeps" ? Math.cos(angle) : 1),
      turning.size,
    );
    this.#turning.rotation = turning.motion ? 0 : angle;
    if (turning.motion === "swings") this.#turning.rotation = Math.sin(angle) * 0.22;
  }

  #drift(width: number, seconds: number): void {
    const { horizon, unit } = this;
    for (let index = 0, star; (star = this.#stars[index]); index++) {
      const depth = scatter(index, 1) ** 1.6;
      put(star, scatter(index, 2) * width, depth * horizon * 0.55, 3 + 5 * scatter(index, 3) ** 3);
      star.alpha = (1 - depth) * (0.6 + 0.3 * Math.sin(seconds * (1 + (index % 3)) + index));
    }
    for (let index = 0, cloud; (cloud = this.#clouds[index]); index++) {
      const size = unit * (0.7 + scatter(index, 4) * 0.9);
      const span = width + 200 * size;
      const x = wrap(index * 0.382 + (seconds * size * 3) / span) * span - 100 * size;
      put(cloud, x, horizon * (0.26 + index * 0.058), index % 2 ? size : -size, size * 0.8);
    }
    for (let index = 0, bird; (bird = this.#birds[index]); index++) {
      const x = wrap(0.42 + seconds / 50) * (width + 400 * unit) - (100 + index * 15) * unit;
      const y = horizon * 0.56 + (scatter(index, 5) * 36 + Math.sin(seconds + index) * 3) * unit;
      const size = unit * (3 + 2 * scatter(index, 6));
      put(bird, x, y, size, size * (0.35 + Math.sin(seconds * 7 + index * 2)));
    }
  }
}
