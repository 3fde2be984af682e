import { Container, type Sprite } from "pixi.js";
import type { Frame } from "../frame.ts";
import { type Point, wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { ambientTime, type Moment, type Scene } from "../scene.ts";
import { addSprite, addSprites, put } from "../sprites.ts";
import { Backdrop, OVERSCAN } from "./backdrop.ts";
import { KIT } from "./kit.ts";
import type { Land } from "./land.ts";
import { Ledge } from "./ledge.ts";
import { addProp } from "./props.ts";
import { Weather } from "./weather.ts";

/** Whoever stands in the arena. */
export interface Troupe {
  readonly view: Container;
  /** Goes above everything, and is never shaken. */
  readonly overlay?: Container;
  readonly camera?: Readonly<Record<"x" | "y" | "zoom" | "focusX" | "focusY", number>>;
  update(time: number, frame: Frame, light: Land["light"]): void;
  /** The tip of a rock that some of them stand on. */
  ledge?(): Point | null;
  loaded?(): Promise<unknown>;
}

/** The distance moves by this share of the camera's shake and zoom. */
const PARALLAX = 0.4;

function aim(
  layer: Container,
  { x, y, zoom, focusX, focusY }: NonNullable<Troupe["camera"]>,
  share: number,
): void {
  layer.pivot.set(focusX, focusY);
  put(layer, focusX + x * share, focusY + y * share, 1 + (zoom - 1) * share);
}

/** A side view: a low sun, a pale band of fog to stand against, and black ground. */
export class Arena implements Scene {
  readonly view = new Container();
  readonly base: number;
  readonly lands: readonly [Land];
  readonly #troupe: Troupe;
  readonly #far = this.view.addChild(new Container());
  readonly #near = this.view.addChild(new Container());
  readonly #backdrop: Backdrop;
  readonly #weather: Weather;
  readonly #plain: Sprite;
  readonly #grove: Container[];
  readonly #fog: Sprite;
  readonly #mists: Sprite[];
  readonly #wings: Container[];
  readonly #clearing: Sprite;
  readonly #ledge: Ledge;
  readonly #earth: Sprite;
  readonly #tufts: Sprite[];

  constructor(land: Land, troupe: Troupe) {
    const { mid, horizon, fog, ink } = land.tints;
    const far = this.#far;
    const near = this.#near;
    const pale = mix(fog, horizon, 0.6);
    this.base = ink;
    this.lands = [land];
    this.#troupe = troupe;
    this.#backdrop = new Backdrop(land);
    far.addChild(this.#backdrop.view);
    this.#plain = addSprite(far, KIT.solid, mix(fog, mid, 0.25));
    this.#grove = Array.from({ length: 22 }, (_, index) =>
      addProp(far, land, index % 4, mix(mix(fog, mid, 0.5), ink, 0.2 + index * 0.011), 0.35),
    );
    this.#fog = addSprite(far, KIT.fade, pale, 0.94);
    this.#mists = addSprites(4, far, KIT.haze, mix(pale, horizon, 0.6), 0.4);
    this.#wings = [1, 0, 2, 0].map((kind, index) =>
      addProp(near, land, kind, mix(ink, mix(mid, fog, 0.4), index % 2 ? 0.33 : 0.48), 0.6),
    );
    this.#clearing = addSprite(near, KIT.haze, pale, 0.85);
    this.#ledge = new Ledge(land);
    near.addChild(this.#ledge.view);
    this.#earth = addSprite(near, KIT.solid, ink);
    this.#weather = new Weather(land);
    near.addChildAt(this.#weather.view, 0);
    near.addChild(troupe.view);
    this.#tufts = addSprites(44, near, land.tuft, ink);
    if (troupe.overlay) this.view.addChild(troupe.overlay);
  }

  update(frame: Frame, moment: Moment): void {
    const { width, top, right, ground } = frame;
    const time = ambientTime(moment);
    const unit = Math.min(right / 390, (ground - top) / 360);
    const horizon = ground - 44 * unit;
    const backdrop = this.#backdrop;
    const wide = right > 560 * unit;
    backdrop.horizon = horizon;
    backdrop.unit = unit * 1.2;
    backdrop.sunSize = unit * (wide ? 1.4 : 1.6);
    backdrop.sunX = right * (wide ? 0.54 : 0.64);
    backdrop.landmarkX = right * (wide ? 0.25 : 0.3);
    backdrop.landmarkSize = unit * (wide ? 1.3 : 1.15);
    backdrop.landmarkAlpha = 0.36;
    backdrop.sunAlpha = this.lands[0].art.eclipsed ? 0.36 : 1;
    backdrop.update(width, moment);

    const span = width + 2 * OVERSCAN;
    put(this.#plain, -OVERSCAN, horizon, span, ground - horizon + OVERSCAN);
    put(this.#fog, -OVERSCAN, horizon - 46 * unit, span, ground - horizon + 46 * unit + OVERSCAN);
    put(this.#earth, -OVERSCAN, ground, span, 3 * OVERSCAN);
    for (let index = 0, prop; (prop = this.#grove[index]); index++) {
      const out = (70 + wrap(index * 0.618) * Math.max(480, width / unit / 1.9)) * unit;
      const size = (0.4 + scatter(index, 1) * 0.3 + out / unit / 1100) * unit;
      const side = index % 2 ? 1 : -1;
      put(prop, backdrop.sunX + side * out, horizon + (4 + index * 0.7) * unit, side * size, size);
    }
    for (let index = 0, mist; (mist = this.#mists[index]); index++) {
      const x = wrap(index * 0.27 + time / (70_000 + index * 19_000)) * (width + 360 * unit);
      put(mist, x - 180 * unit, horizon + (index * 9 - 6) * unit, 180 * unit, 15 * unit);
    }
    this.#placeForeground(frame, unit, wide);
    this.#weather.update(frame, unit, moment);

    this.#troupe.update(moment.time, frame, this.lands[0].light);
    this.#ledge.update(frame, this.#troupe.ledge?.() ?? null, unit, moment.elapsed);
    const { camera } = this.#troupe;
    if (!camera) return;
    aim(this.#far, camera, PARALLAX);
    aim(this.#near, camera, 1);
  }

  async loaded(): Promise<void> {
    await this.#troupe.loaded?.();
  }

  destroy(): void {
    // The troupe outlives each visit to the arena.
    this.#troupe.view.removeFromParent();
    this.#troupe.overlay?.removeFromParent();
    this.view.destroy({ children: true });
  }

  #placeForeground({ width, ground }: Frame, unit: number, wide: boolean): void {
    for (let index = 0, wing; (wing = this.#wings[index]); index++) {
      const tall = index % 2 === 1;
      const left = index < 2;
      // On a narrow screen only one edge is framed, so that nothing dark stands behind a fighter.
      wing.visible = wide || (tall && left);
      const inward = (tall ? (wide ? 4 : -40) : 62) * unit;
      const size = (tall ? (wide ? 3.6 : 3) : 1.5) * unit;
      put(wing, left ? inward : width - inward, ground + 2, left ? size : -size, size);
    }
    // There, fog gathers between that tree and the hero.
    this.#clearing.visible = !wide;
    put(this.#clearing, 40 * unit, ground - 30 * unit, 130 * unit, 140 * unit);
    const gap = Math.max(30 * unit, width / (this.#tufts.length - 2));
    for (let index = 0, tuft; (tuft = this.#tufts[index]); index++) {
      const across = (gap / 36) * (1 + scatter(index, 3) * 0.6) * (index % 2 ? 1 : -1);
      put(
        tuft,
        (index - scatter(index, 4)) * gap,
        ground + 1,
        across,
        unit * (0.4 + 0.9 * scatter(index, 2) ** 2),
      );
    }
  }
}
