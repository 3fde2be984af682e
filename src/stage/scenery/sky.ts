import type { Layer } from "../layer.ts";
import { clamp, magnitude, ramp } from "../maths.ts";
import type { Atlas } from "../paint/atlas.ts";
import { mix } from "../paint/colour.ts";
import { type Box, partOf, type Picture } from "../paint/picture.ts";
import { bands, dithered } from "../paint/shade.ts";
import type { Tints } from "./land.ts";

/** In units: how high the sun stands, and how far its light reaches. */
export const SUN_HEIGHT = 92;
const REACH = 250;
/** How far down the painted sky the sun is. Its light ends just at the top. */
const SUN_AT = REACH / (REACH + SUN_HEIGHT);

/**
 * The sky with the sun's light painted in, since a separate layer of light would fill as many
 * pixels again. It is sliced at the sun's height and where the light ends, so that the slices can
 * stretch to fit any window.
 */
export type Sky = readonly (readonly [beside: Picture, lit: Picture])[];

function sunlight(across: number, down: number): number {
  const x = 2 * across - 1;
  const y = down / SUN_AT - 1;
  const near = clamp(1 - magnitude(x, y));
  if (near === 0) return 0;
  const angle = Math.atan2(y, x);
  const rays = ramp(0.3, 1.6, Math.sin(angle * 9) + Math.sin(angle * 14 + 1) * 0.7);
  return near ** 2.2 * 0.62 + near ** 9 * 0.5 + rays * near * 0.075 * ramp(0.4, 0, y);
}

export function paintSky(atlas: Atlas, { zenith, mid, horizon }: Tints, side: number): Sky {
  const plain = bands([zenith, mix(zenith, mid, 0.45), mid, mix(mid, horizon, 0.6), horizon]);
  const strength = 0.7 - 0.55 * ramp(90, 200, (mid >> 8) & 255);
  const lit = dithered(atlas, [0, 0, 1, 1], side, (pixel, across, down) => {
    const light = strength * Math.min(1, sunlight(across, down));
    plain(pixel, across, down);
    pixel.red += light * (horizon >> 16);
    pixel.green += light * ((horizon >> 8) & 255);
    pixel.blue += light * (horizon & 255);
  });
  const beside = dithered(atlas, [0, 0, 1, 1], side >> 1, plain);
  return [
    [partOf(beside, 0, SUN_AT), partOf(lit, 0, SUN_AT)],
    [partOf(beside, SUN_AT, 1), partOf(lit, SUN_AT, 1)],
  ];
}

/** Fills a box, whose foot is the horizon. `size` is the pixels to one of the sun's units. */
export function putSky(
  layer: Layer,
  sky: Sky,
  [left, top, right, bottom]: Box,
  sunX: number,
  sunY: number,
  size: number,
): void {
  const [from, to] = [sunX - REACH * size, sunX + REACH * size];
  // The pieces overlap, or a 2D canvas would show their seams. In a fading sky the overlap would show instead.
  const lap = layer.alpha < 1 ? 0 : 1;
  sky.forEach(([beside, lit], lower) => {
    const [y, tall] = lower ? [sunY, bottom - sunY] : [top, sunY - top + lap];
    if (from > left) layer.put(beside, left, y, from - left + lap, tall);
    if (to < right) layer.put(beside, to - lap, y, right - to + lap, tall);
    layer.put(lit, from, y, to - from, tall);
  });
}
