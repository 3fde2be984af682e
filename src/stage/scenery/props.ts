import { Container, type Texture } from "pixi.js";
import type { Atlas, Box } from "../paint/atlas.ts";
import { Brush, type Draw } from "../paint/brush.ts";
import { cropped } from "../paint/cropped.ts";
import { addSprite } from "../sprites.ts";
import type { Land } from "./land.ts";

/** A white outline, and whatever glows on it. */
export interface Prop {
  readonly body: Texture;
  readonly trim: Texture | null;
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
  const paintTrim = (): Texture =>
    cropped(atlas, box, detail * 0.8, (canvas) => paintLights(canvas, seed, "#fff", draw));
  return { body, trim: glows ? paintTrim() : null };
}

/** A prop that stays where it is put. A `kind` past the last is the commonest again. */
export function addProp(
  parent: Container,
  land: Land,
  kind: number,
  tint: number,
  glow: number,
): Container {
  const { body, trim } = land.props[kind % land.props.length] ?? land.wayside;
  const prop = parent.addChild(new Container());
  addSprite(prop, body, tint);
  if (trim) addSprite(prop, trim, land.tints[land.art.trim ?? "accent"], glow);
  return prop;
}
