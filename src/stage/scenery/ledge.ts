import { Layer } from "../layer.ts";
import { follow, type Point } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import type { Viewport } from "../viewport.ts";
import { COMMON } from "./common-pictures.ts";
import type { Land } from "./land.ts";

const TUFTS = 7;

/** A jutting rock for a second rank of foes, where the ground is too short for them all. */
export class Ledge {
  readonly layer = new Layer();
  readonly #land: Land;
  #tip: { x: number; y: number } | null = null;

  constructor(land: Land) {
    this.#land = land;
  }

  /** It slides in from the side when it is first wanted, and out again when it no longer is. */
  update({ right, ground }: Viewport, goal: Point | null, unit: number, elapsed: number): void {
    const tip = (this.#tip ??= goal && { x: right, y: goal.y });
    if (!tip) return;
    const { layer } = this;
    const { tints, tuft } = this.#land;
    const tint = mix(tints.ink, mix(tints.mid, tints.fog, 0.3), 0.26);
    layer.visible = !!goal || tip.x < right - 4;
    tip.x = follow(tip.x, goal?.x ?? right, elapsed, 70);
    tip.y = follow(tip.y, goal?.y ?? tip.y, elapsed, 70);
    const length = right + 8 - tip.x;
    layer.put(COMMON.ledge, tip.x, tip.y, length / 100, (ground + 2 - tip.y) / 100, tint);
    for (let index = 0; index < TUFTS; index++) {
      const x = tip.x + 26 * unit + (length * index) / TUFTS;
      layer.put(tuft, x, tip.y + 2, unit * 0.7, unit * (0.25 + 0.4 * scatter(index, 2)), tint);
    }
    layer.end();
  }
}
