import { Rectangle, TextureSource } from "pixi.js";
import { Layer } from "../layer.ts";
import { Picture } from "../paint/picture.ts";

/** Half the resolution each way fills a quarter of the pixels. */
const SCALE = 0.5;

/** An offscreen texture that the background is drawn to at low resolution, and then stretched from. */
export class LowResPass {
  readonly #texture = new TextureSource();
  readonly #area = new Rectangle();
  readonly #layer = new Layer();
  /** Where Pixi is to draw the background. */
  readonly target = { target: this.#texture, frame: this.#area };

  /** Sizes it for a background that ends at `bottom`, and returns the layer that shows the result. */
  fit({ width, height }: Rectangle, bottom: number, resolution: number): Layer {
    const pixels = (length: number): number => Math.ceil(length * resolution * SCALE);
    const region = [0, 0, pixels(width), pixels(bottom)] as const;
    // The texture is sized for the whole window, since `bottom` moves with every shake.
    this.#texture.resize(pixels(width), pixels(height));
    this.#area.set(...region);
    this.#layer.put(new Picture(this.#texture, region, [0, 0, width, bottom]), 0, 0, 1, 1);
    this.#layer.end();
    return this.#layer;
  }
}
