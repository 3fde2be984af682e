import { TRANSFORM_SIZE, type Layer } from "../layer.ts";
import { blankCanvas } from "../paint/atlas.ts";
import { cssOf } from "../paint/colour.ts";
import type { Picture } from "../paint/picture.ts";
import { WHITE } from "../paint/tints.ts";
import type { Drawable, Renderer } from "./renderer.ts";

/**
 * A 2D canvas can't tint as it draws, so each tint needs a recoloured copy of its picture. Many
 * tints change every frame, so they are rounded, and only this many copies of a picture are cached.
 */
const MOST_TINTS = 24;
const COARSE = 0xf8f8f8;
/** A length that leaves any window, in any layer's units. */
const FAR = 20_000;

const tintings = new WeakMap<Picture, Map<number, HTMLCanvasElement>>();

function tint({ page, region }: Picture, colour: number): HTMLCanvasElement {
  const [width, height] = [Math.ceil(region[2]), Math.ceil(region[3])];
  const copy = blankCanvas(width, height);
  copy.fillStyle = cssOf(colour);
  copy.fillRect(0, 0, width, height);
  for (const blend of ["multiply", "destination-in"] as const) {
    copy.globalCompositeOperation = blend;
    copy.drawImage(page.resource, ...region, 0, 0, width, height);
  }
  return copy.canvas;
}

function tinted(picture: Picture, exact: number): HTMLCanvasElement {
  const colour = (exact & COARSE) | 0x040404;
  const kept = tintings.get(picture) ?? new Map<number, HTMLCanvasElement>();
  const copy = kept.get(colour) ?? tint(picture, colour);
  if (kept.size > MOST_TINTS) kept.clear();
  tintings.set(picture, kept.set(colour, copy));
  return copy;
}

/**
 * Draws with a 2D canvas. It is the stage's fallback where there is no WebGL, and always draws the
 * gallery's pictures.
 */
export class CanvasRenderer implements Renderer {
  readonly kind = "2d";
  readonly canvas: HTMLCanvasElement;
  #resolution = 1;

  constructor(canvas = document.createElement("canvas")) {
    this.canvas = canvas;
  }

  resize(width: number, height: number, resolution: number): void {
    this.canvas.width = Math.round(width * resolution);
    this.canvas.height = Math.round(height * resolution);
    this.#resolution = resolution;
  }

  render({ view, base, wash }: Drawable): void {
    const canvas = this.canvas.getContext("2d");
    if (!canvas) return;
    canvas.fillStyle = cssOf(base);
    canvas.fillRect(0, 0, this.canvas.width, this.canvas.height);
    canvas.save();
    canvas.scale(this.#resolution, this.#resolution);
    drawLayer(canvas, view);
    canvas.restore();
    if (!wash?.alpha) return;
    canvas.fillStyle = cssOf(wash.tint, wash.alpha);
    canvas.fillRect(0, 0, this.canvas.width, this.canvas.height);
  }
}

export function drawLayer(canvas: CanvasRenderingContext2D, layer: Layer): void {
  if (!layer.visible) return;
  canvas.save();
  canvas.transform(layer.scaleX, 0, 0, layer.scaleY, layer.x, layer.y);
  canvas.globalAlpha *= layer.alpha;
  canvas.globalCompositeOperation = layer.glows ? "lighter" : "source-over";
  canvas.save();
  if (layer.floor < Infinity) {
    canvas.beginPath();
    canvas.rect(-FAR, layer.floor, 2 * FAR, -FAR);
    canvas.clip();
  }
  layer.pictures.slice(0, layer.count).forEach((picture, index) => {
    const transform = layer.transforms.subarray(index * TRANSFORM_SIZE);
    const [x = 0, y = 0, a = 0, b = 0, c = 0, d = 0, colour = WHITE, alpha = 1] = transform;
    const { page, region, box, width, height } = picture;
    canvas.save();
    canvas.transform(a, b, c, d, x, y);
    canvas.globalAlpha *= alpha;
    if (colour === WHITE) canvas.drawImage(page.resource, ...region, box[0], box[1], width, height);
    else canvas.drawImage(tinted(picture, colour), box[0], box[1], width, height);
    canvas.restore();
  });
  canvas.restore();
  for (const child of layer.children) drawLayer(canvas, child);
  canvas.restore();
}
