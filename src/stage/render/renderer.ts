import type { Layer } from "../layer.ts";

/** A translucent colour over the whole frame, such as the red of a wound. */
export interface Wash {
  tint: number;
  alpha: number;
}

/** What a renderer draws. */
export interface Drawable {
  readonly view: Layer;
  /** The colour that the canvas is cleared to. */
  readonly base: number;
  readonly wash?: Wash;
  /** Draws the background at a lower resolution, where the renderer can. */
  readonly lowRes?: boolean;
}

/** Draws a tree of layers on a canvas. */
export interface Renderer {
  readonly kind: "webgl" | "2d";
  readonly canvas: HTMLCanvasElement;
  /** The size is in CSS pixels, and `resolution` is canvas pixels per CSS pixel. */
  resize(width: number, height: number, resolution: number): void;
  render(drawable: Drawable): void;
}
