import { Layer } from "./layer.ts";
import type { Moment } from "./scene.ts";
import { COMMON } from "./scenery/common-pictures.ts";
import type { Viewport } from "./viewport.ts";

/** Milliseconds. */
export const CLOSING = 170;
const OPENING = 280;

/** A torn sheet of ink that sweeps across to hide a change of scene. For reduced motion it fades. */
export class Curtain {
  readonly layer = new Layer();
  tint = 0;
  /** -1 is off screen to the right, 0 covers the window, and 1 is off screen to the left. */
  #sweep = 0;

  get closed(): boolean {
    return this.#sweep === 0;
  }

  get opening(): boolean {
    return this.#sweep >= 0 && this.#sweep < 1;
  }

  close(elapsed: number): void {
    if (this.#sweep === 1) this.#sweep = -1;
    this.#sweep = Math.sign(this.#sweep) * Math.max(0, Math.abs(this.#sweep) - elapsed / CLOSING);
  }

  open(elapsed: number): void {
    this.#sweep = Math.min(1, this.#sweep + elapsed / OPENING);
  }

  draw({ width, height }: Viewport, { reducedMotion }: Moment): void {
    const { layer, tint } = this;
    if (this.#sweep < 1) {
      const edge = height / 4;
      const alpha = reducedMotion ? 1 - Math.abs(this.#sweep) : 1;
      const x = reducedMotion ? 0 : -this.#sweep * (width + edge);
      layer.put(COMMON.solid, x, 0, width, height, tint, alpha);
      layer.put(COMMON.tatters, x, 0, edge / 100, edge / 100, tint, alpha);
      layer.put(COMMON.tatters, x + width, height, -edge / 100, -edge / 100, tint, alpha);
    }
    layer.end();
  }
}
