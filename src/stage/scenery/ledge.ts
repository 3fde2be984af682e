import { Container } from "pixi.js";
import type { Frame } from "../frame.ts";
import { follow, type Point } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { addSprite, addSprites, put } from "../sprites.ts";
import { KIT } from "./kit.ts";
import type { Land } from "./land.ts";

/** A jutting rock for a second rank of foes, where the ground is too short for them all. */
export class Ledge {
  readonly view = new Container();
  readonly #rock = addSprite(this.view, KIT.ledge);
  readonly #tufts;
  #tip: { x: number; y: number } | null = null;

  constructor({ tints: { ink, mid, fog }, tuft }: Land) {
    this.#tufts = addSprites(7, this.view, tuft);
    this.view.tint = mix(ink, mix(mid, fog, 0.3), 0.26);
  }

  /** It slides in from the side when it is first wanted, and out again when it no longer is. */
  update({ right, ground }: Frame, goal: Point | null, unit: number, elapsed: number): void {
    const tip = (this.#tip ??= goal && { x: right, y: goal.y });
    this.view.visible = !!tip && (!!goal || tip.x < right - 4);
    if (!tip) return;
    tip.x = follow(tip.x, goal?.x ?? right, elapsed, 70);
    tip.y = follow(tip.y, goal?.y ?? tip.y, elapsed, 70);
    const length = right + 8 - tip.x;
    put(this.#rock, tip.x, tip.y, length / 100, (ground + 2 - tip.y) / 100);
    for (let index = 0, tuft; (tuft = this.#tufts[index]); index++) {
      const x = tip.x + 26 * unit + (length * index) / 7;
      put(tuft, x, tip.y + 2, unit * 0.7, unit * (0.25 + 0.4 * scatter(index, 2)));
    }
  }
}
