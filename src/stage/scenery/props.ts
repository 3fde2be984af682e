import type { Layer } from "../layer.ts";
import type { Atlas } from "../paint/atlas.ts";
import { Brush, type Draw } from "../paint/brush.ts";
import { cropped } from "../paint/cropped.ts";
import type { Box, Picture } from "../paint/picture.ts";
import type { Land } from "./land.ts";

/** A white silhouette, and the parts of it that glow. */
export interface Prop {
  readonly body: Picture;
  readonly lights: Picture | null;
}

export const CLEAR = "#0000";

/** Repeats the strokes of the silhouette, with only those drawn through `lit` showing. */
export function paintLights(
  canvas: CanvasRenderingContext2D,
  seed: number,
  light: string,
  draw: Draw,
): void {
  canvas.fillStyle = canvas.strokeStyle = CLEAR;
  draw(new Brush(canvas, seed, light));
}

export function paintProp(atlas: Atlas, box: Box, detail: number, seed: number, draw: Draw): Prop {
  let glows = false;
  const body = cropped(atlas, box, detail, (canvas) => {
    const brush = new Brush(canvas, seed, CLEAR);
    draw(brush);
    glows = brush.glows;
  });
  const paintGlowing = (): Picture =>
    cropped(atlas, box, detail * 0.8, (canvas) => paintLights(canvas, seed, "#fff", draw));
  return { body, lights: glows ? paintGlowing() : null };
}

/** `kind` wraps around the land's props, and a negative `size` mirrors the prop. */
export function putProp(
  layer: Layer,
  { props, wayside, tints, art }: Land,
  kind: number,
  x: number,
  y: number,
  size: number,
  tint: number,
  glow: number,
): void {
  const { body, lights } = props[kind % props.length] ?? wayside;
  layer.put(body, x, y, size, Math.abs(size), tint);
  if (lights) layer.put(lights, x, y, size, Math.abs(size), tints[art.lights ?? "accent"], glow);
}
