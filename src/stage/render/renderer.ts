import type { Layer } from "../layer.ts";

/** A colour laid thinly over a whole frame. */
export interface Wash {
  tint: number;
  alpha: number;
}

/** Whatever puts sheets on a canvas. */
export interface Renderer {
  readonly canvas: HTMLCanvasElement;
  /** `resolution` is the canvas pixels to each of the sheets' own. */
  resize(width: number, height: number, resolution: number): void;
  /** Draws a sheet and all that is on it, over a colour. */
  render(layer: Layer, base: number, wash?: Wash): void;
}
