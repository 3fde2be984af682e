import { Layer } from "../layer.ts";
import { type Point, wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import type { Wash } from "../render/renderer.ts";
import { ambientTime, type Moment, type Scene } from "../scene.ts";
import type { Viewport } from "../viewport.ts";
import { Backdrop, OVERSCAN } from "./backdrop.ts";
import { COMMON } from "./common-pictures.ts";
import type { Land } from "./land.ts";
import { Ledge } from "./ledge.ts";
import { putProp } from "./props.ts";
import { drawWeather } from "./weather.ts";

/** What an arena shows in front of its scenery: a fight, or one figure for a portrait. */
export interface Occupants {
  readonly view: Layer;
  /** Goes above everything, and is never shaken. */
  readonly overlay?: Layer;
  readonly wash?: Wash;
  /** A colour over the scenery alone. */
  readonly gloom?: Wash;
  readonly camera?: Readonly<Record<"x" | "y" | "zoom" | "focusX" | "focusY", number>>;
  update(moment: Moment, viewport: Viewport, light: Land["light"]): void;
  /** The tip of a rock that some of them stand on. */
  ledge?(): Point | null;
  loaded?(): Promise<unknown>;
}

/** The far scenery moves by this share of the camera's shake and zoom. */
const PARALLAX = 0.4;
const TREES = 22;
const MISTS = 4;
const TUFTS = 44;
/** The kinds of prop that frame the picture: a low one and a tall one at the left, and then at the right. */
const FRAMING_PROPS = [1, 0, 2, 0];

function aim(
  layer: Layer,
  { x, y, zoom, focusX, focusY }: NonNullable<Occupants["camera"]>,
  share: number,
): void {
  const scale = 1 + (zoom - 1) * share;
  layer.place(focusX * (1 - scale) + x * share, focusY * (1 - scale) + y * share, scale);
}

/** A side view: a low sun, a pale band of fog to stand against, and black ground. */
export class Arena implements Scene {
  readonly view = new Layer();
  readonly base: number;
  readonly wash: Wash | undefined;
  readonly lands: readonly [Land];
  readonly #occupants: Occupants;
  readonly #far = new Layer();
  readonly #near = new Layer();
  readonly #backdrop: Backdrop;
  readonly #ledge: Ledge;
  readonly #grove = new Layer();
  readonly #mists = new Layer();
  readonly #weather = new Layer();
  readonly #framing = new Layer();
  readonly #gloom = Object.assign(new Layer(), { veils: true });
  readonly #earth = new Layer();
  readonly #tufts = new Layer();
  /** The colour of the fog. */
  readonly #pale: number;
  /** The viewport for which the still scenery was last laid out. */
  #viewport: Viewport | null = null;

  constructor(land: Land, occupants: Occupants) {
    const { horizon, fog, ink } = land.tints;
    this.base = ink;
    this.wash = occupants.wash;
    this.lands = [land];
    this.#pale = mix(fog, horizon, 0.6);
    this.#occupants = occupants;
    this.#backdrop = new Backdrop(land);
    this.#ledge = new Ledge(land);
    this.#far.children = [this.#backdrop.layer, this.#grove, this.#mists];
    const scenery = [this.#weather, this.#framing, this.#ledge.layer, this.#gloom, this.#earth];
    this.#near.children = [...scenery, occupants.view, this.#tufts];
    this.view.children = [this.#far, this.#near, ...(occupants.overlay ? [occupants.overlay] : [])];
  }

  update(viewport: Viewport, moment: Moment): void {
    const { width, top, right, ground } = viewport;
    const [land] = this.lands;
    const unit = Math.min(right / 390, (ground - top) / 360);
    if (viewport !== this.#viewport) this.#layOut((this.#viewport = viewport), unit);
    this.#backdrop.update(width, moment);
    this.#drawMists(width, unit, ambientTime(moment));
    drawWeather(this.#weather, land, viewport, unit, moment);

    this.#occupants.update(moment, viewport, land.light);
    this.#ledge.update(viewport, this.#occupants.ledge?.() ?? null, unit, moment.elapsed);
    const { camera, gloom } = this.#occupants;
    // It reaches down to the ground, with room for any shake.
    if (gloom)
      this.#gloom.put(
        COMMON.solid,
        -width / 2,
        -ground,
        2 * width,
        2 * ground + 2,
        gloom.tint,
        gloom.alpha,
      );
    this.#gloom.end();
    if (!camera) return;
    aim(this.#far, camera, PARALLAX);
    aim(this.#near, camera, 1);
  }

  async loaded(): Promise<void> {
    await this.#occupants.loaded?.();
  }

  #layOut(viewport: Viewport, unit: number): void {
    const { right, ground } = viewport;
    const backdrop = this.#backdrop;
    const wide = right > 560 * unit;
    backdrop.horizon = ground - 44 * unit;
    backdrop.top = viewport.top;
    backdrop.unit = unit * 1.2;
    backdrop.sunSize = unit * (wide ? 1.4 : 1.6);
    backdrop.sunX = right * (wide ? 0.54 : 0.64);
    backdrop.landmarkX = right * (wide ? 0.25 : 0.3);
    backdrop.landmarkSize = unit * (wide ? 1.3 : 1.15);
    backdrop.landmarkAlpha = 0.36;
    backdrop.sunAlpha = this.lands[0].art.eclipsed ? 0.36 : 1;
    this.#framing.floor = this.#weather.floor = ground + OVERSCAN;
    this.#plantGrove(viewport, unit);
    this.#plantFraming(viewport, unit, wide);
    this.#plantGround(viewport, unit);
  }

  #plantGrove({ width, ground }: Viewport, unit: number): void {
    const [land] = this.lands;
    const { mid, fog, ink } = land.tints;
    const { horizon, sunX } = this.#backdrop;
    const layer = this.#grove;
    const span = width + 2 * OVERSCAN;
    const deep = ground - horizon + OVERSCAN;
    layer.put(COMMON.solid, -OVERSCAN, horizon, span, deep, mix(fog, mid, 0.25));
    for (let index = 0; index < TREES; index++) {
      const out = (70 + wrap(index * 0.618) * Math.max(480, width / unit / 1.9)) * unit;
      const size = (0.4 + scatter(index, 1) * 0.3 + out / unit / 1100) * unit;
      const side = index % 2 ? 1 : -1;
      const y = horizon + (4 + index * 0.7) * unit;
      const tint = mix(mix(fog, mid, 0.5), ink, 0.2 + index * 0.011);
      putProp(layer, land, index % 4, sunX + side * out, y, side * size, tint, 0.35);
    }
    layer.put(
      COMMON.fade,
      -OVERSCAN,
      horizon - 46 * unit,
      span,
      deep + 46 * unit,
      this.#pale,
      0.94,
    );
    layer.end();
  }

  #plantFraming({ width, ground }: Viewport, unit: number, wide: boolean): void {
    const [land] = this.lands;
    const { mid, fog, ink } = land.tints;
    const layer = this.#framing;
    FRAMING_PROPS.forEach((kind, index) => {
      const tall = index % 2 === 1;
      const left = index < 2;
      // On a narrow screen only one edge is framed, so that nothing dark stands behind a fighter.
      if (!wide && !(tall && left)) return;
      const inward = (tall ? (wide ? 4 : -40) : 62) * unit;
      const size = (tall ? (wide ? 3.6 : 3) : 1.5) * (left ? unit : -unit);
      const tint = mix(ink, mix(mid, fog, 0.4), tall ? 0.33 : 0.48);
      putProp(layer, land, kind, left ? inward : width - inward, ground + 2, size, tint, 0.6);
    });
    // On a narrow screen, fog goes between that one tree and the hero, to keep their outlines apart.
    if (!wide)
      layer.put(
        COMMON.haze,
        40 * unit,
        ground - 30 * unit,
        130 * unit,
        140 * unit,
        this.#pale,
        0.85,
      );
    layer.end();
  }

  #plantGround({ width, ground }: Viewport, unit: number): void {
    const { tuft, tints } = this.lands[0];
    this.#earth.put(COMMON.solid, -OVERSCAN, ground, width + 2 * OVERSCAN, 3 * OVERSCAN, tints.ink);
    this.#earth.end();
    const gap = Math.max(30 * unit, width / (TUFTS - 2));
    for (let index = 0; index < Math.min(TUFTS, width / gap + 3); index++) {
      const across = (gap / 36) * (1 + scatter(index, 3) * 0.6) * (index % 2 ? 1 : -1);
      const tall = unit * (0.4 + 0.9 * scatter(index, 2) ** 2);
      this.#tufts.put(tuft, (index - scatter(index, 4)) * gap, ground + 1, across, tall, tints.ink);
    }
    this.#tufts.end();
  }

  #drawMists(width: number, unit: number, time: number): void {
    const tint = mix(this.#pale, this.lands[0].tints.horizon, 0.6);
    for (let index = 0; index < MISTS; index++) {
      const x = wrap(index * 0.27 + time / (70_000 + index * 19_000)) * (width + 360 * unit);
      const y = this.#backdrop.horizon + (index * 9 - 6) * unit;
      this.#mists.put(COMMON.haze, x - 180 * unit, y, 180 * unit, 15 * unit, tint, 0.4);
    }
    this.#mists.end();
  }
}
