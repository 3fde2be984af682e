import { Rectangle, TextureSource } from "pixi.js";
import { Layer } from "../layer.ts";
import { clamp } from "../maths.ts";
import { Picture } from "../paint/picture.ts";
import type { Batcher } from "./batcher.ts";

/** Windows' worth of pixels that a frame may fill, if it has a distance that can give way. */
const MOST_FILL = 4;
/** The finest and the coarsest that a draft is drawn, as shares of the canvas's own resolution. */
const FINEST = 0.7;
const COARSEST = 0.3;

/** How finely to draw the distance of the frame that has been gathered. 1 needs no draft. */
export function sharpnessFor(batcher: Batcher, width: number, height: number): number {
  if (!batcher.background) return 1;
  const { count, floor } = batcher.background;
  const spare = MOST_FILL * width * height - batcher.filled(count, batcher.count, height);
  if (batcher.filled(0, count, height) <= spare) return 1;
  // Stretching the draft over the window fills that once more.
  const affordable = Math.sqrt(
    Math.max(0, spare - width * floor) / batcher.filled(0, count, floor),
  );
  // In steps, because edges would crawl if it changed at every frame.
  return clamp(Math.floor(affordable * 10) / 10, COARSEST, FINEST);
}

/** Where the distance is drawn small while great lights pile up in it, to be stretched over the window. */
export class LowResPass {
  readonly #page = new TextureSource();
  readonly #frame = new Rectangle();
  readonly #layer = new Layer();
  readonly target = { target: this.#page, frame: this.#frame };

  /** Sizes it for one frame, and gives the sheet that shows it. */
  fit({ width, height }: Rectangle, floor: number, resolution: number, sharpness: number): Layer {
    const pixels = (length: number, share: number): number =>
      Math.ceil(length * resolution * share);
    const region = [0, 0, pixels(width, sharpness), pixels(floor, sharpness)] as const;
    this.#page.resize(pixels(width, FINEST), pixels(height, FINEST));
    this.#frame.set(...region);
    this.#layer.put(new Picture(this.#page, region, [0, 0, width, floor]), 0, 0, 1, 1);
    this.#layer.end();
    return this.#layer;
  }
}
