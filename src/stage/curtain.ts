import { Container } from "pixi.js";
import type { Frame } from "./frame.ts";
import type { Moment } from "./scene.ts";
import { KIT } from "./scenery/kit.ts";
import { addSprite, put } from "./sprites.ts";

/** Milliseconds. */
export const CLOSING = 170;
const OPENING = 280;

/** A torn sheet of ink that sweeps across to hide a change of scene. For reduced motion it fades. */
export class Curtain {
  readonly view = new Container();
  readonly #sheet = addSprite(this.view, KIT.solid);
  readonly #leading = addSprite(this.view, KIT.tatters);
  readonly #trailing = addSprite(this.view, KIT.tatters);
  /** From -1, off to the right, through 0, covering all, to 1, off to the left. */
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

  place({ width, height }: Frame, { calm }: Moment): void {
    const edge = height / 4;
    this.view.visible = this.#sweep < 1;
    this.view.alpha = calm ? 1 - Math.abs(this.#sweep) : 1;
    this.view.x = calm ? 0 : -this.#sweep * (width + edge);
    put(this.#sheet, 0, 0, width, height);
    put(this.#leading, 0, 0, edge / 100);
    put(this.#trailing, width, height, -edge / 100);
  }
}
