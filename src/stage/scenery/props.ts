import type { Atlas } from "../paint/atlas.ts";
import { Brush, type Draw } from "../paint/brush.ts";
import { cropped } from "../paint/cropped.ts";
import type { Box, Picture } from "../paint/picture.ts";
import type { Sheet } from "../sheet.ts";
import type { Land } from "./land.ts";

/** A white outline, and whatever glows on it. */
export interface Prop {
  readonly body: Picture;
  readonly trim: Picture | null;
}

export const CLEAR = "#0000";

/** Goes over the same strokes as the outline, with only the lit ones showing. */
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
  const paintTrim = (): Picture =>
    cropped(atlas, box, detail * 0.8, (canvas) => paintLights(canvas, seed, "#fff", draw));
  return { body, trim: glows ? paintTrim() : null };
}

/** A `kind` past the last is the commonest again, and a negative `size` faces the other way. */
export function putProp(
  sheet: Sheet,
  { props, wayside, tints, art }: Land,
  kind: number,
  x: number,
  y: number,
  size: number,
  tint: number,
  glow: number,
): void {
  const { body, trim } = props[kind % props.length] ?? wayside;
  sheet.put(body, x, y, size, Math.abs(size), tint);
  if (trim) sheet.put(trim, x, y, size, Math.abs(size), tints[art.trim ?? "accent"], glow);
}
