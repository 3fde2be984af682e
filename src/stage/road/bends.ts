import type { Layer } from "../layer.ts";
import { arch, ramp, TURN, wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { WHITE } from "../paint/tints.ts";
import { COMMON } from "../scenery/common-pictures.ts";
import type { Tints } from "../scenery/land.ts";
import type { Perspective } from "./perspective.ts";
import { depthOf } from "./row-view.ts";

/** One patch of road, in pixels. `size` is a lane's width there, and `flat` how much the ground is foreshortened. */
interface Patch {
  x: number;
  y: number;
  size: number;
  flat: number;
  alpha: number;
  key: number;
  seconds: number;
}

/** How a land's bend looks. */
export interface BendArt {
  readonly patch?: (layer: Layer, patch: Patch) => void;
  /** What the hero's feet throw up in changing lanes. */
  readonly spray?: number;
  /** The hero changes lanes without running: along the ground, or this many units above it for each lane. */
  readonly glide?: number;
  /** The colour of what hides the far rows. */
  readonly veil?: (tints: Tints) => number;
}

function puddle(layer: Layer, { x, y, size, flat, alpha, key, seconds }: Patch): void {
  const wide = size * (0.2 + 0.14 * scatter(key, 3));
  for (const side of [-0.45, 0.4])
    layer.put(
      COMMON.disc,
      x + side * wide,
      y + side * wide * flat * 0.6,
      wide,
      wide * flat,
      0x241608,
      alpha * 0.62,
    );
  layer.put(
    COMMON.haze,
    x,
    y - wide * flat * 0.3,
    wide * 0.8,
    wide * flat * 0.3,
    0xe8e0b0,
    alpha * 0.4,
  );
  const bubble = wide * 0.13 * wrap(seconds * 0.6 + scatter(key, 4));
  layer.put(COMMON.disc, x + wide * 0.5, y - bubble * 0.4, bubble, bubble, 0x8a7040, alpha);
}

function icePatch(layer: Layer, { x, y, size, flat, alpha, key, seconds }: Patch): void {
  const wide = size * (0.26 + 0.12 * scatter(key, 3));
  layer.lay(
    COMMON.leaf,
    x,
    y,
    wide * 1.3,
    0,
    wide * 0.5,
    wide * flat * 1.9,
    0x58b4f0,
    alpha * 0.55,
  );
  layer.lay(COMMON.leaf, x, y, wide, 0, wide * 0.5, wide * flat * 1.1, 0xe4f8ff, alpha * 0.6);
  layer.put(COMMON.streak, x, y, wide * 0.7, wide * 0.5, WHITE, alpha, -flat * 0.8);
  const glint = wide * 0.4 * Math.max(0, Math.sin(seconds * 2 + key)) ** 6;
  layer.put(COMMON.mote, x + wide * 0.3, y, glint, glint, WHITE, alpha);
}

function crack(layer: Layer, { x, y, size, flat, alpha, key, seconds }: Patch): void {
  const glow = alpha * (0.8 + 0.2 * Math.sin(seconds * 2.5 + key));
  layer.put(COMMON.haze, x, y, size * 0.42, size * flat * 0.5, 0xff3c10, glow * 0.7);
  for (let arm = 0; arm < 3; arm++) {
    const turn = TURN * (scatter(key, 3) + arm / 3 + scatter(key, arm + 5) / 6);
    const [across, down] = [size * 0.17 * Math.cos(turn), size * 0.24 * flat * Math.sin(turn)];
    layer.lay(COMMON.leaf, x + across, y + down, across, down, 0, size * 0.022, 0xffd060, glow);
  }
  const risen = wrap(seconds * 0.7 + scatter(key, 4));
  layer.put(
    COMMON.mote,
    x,
    y - risen * size * 0.5,
    size * 0.06,
    size * 0.06,
    0xffb040,
    alpha * arch(risen),
  );
}

function gust(layer: Layer, { x, y, size, flat, alpha, key, seconds }: Patch): void {
  layer.put(COMMON.haze, x, y, size * 0.42, size * flat * 0.42, 0x3c8cd8, alpha * 0.75);
  for (let wisp = 0; wisp < 3; wisp++) {
    const risen = wrap(seconds * 0.9 + scatter(key, 4) + wisp / 3);
    const sway = Math.sin(risen * 5 + key);
    const [atX, atY] = [x + (sway + wisp - 1) * size * 0.1, y - risen * size * 0.7];
    const tint = wisp === 1 ? WHITE : 0x2f8ce0;
    layer.put(
      COMMON.streak,
      atX,
      atY,
      size * 0.26,
      size * 0.8,
      tint,
      alpha * arch(risen),
      -TURN / 4 + sway * 0.2,
    );
  }
}

/** By the bend's id in `src/content/`. */
export const BEND_ART: Readonly<Record<string, BendArt>> = {
  mud: { patch: puddle, spray: 0x4a3414 },
  ice: { patch: icePatch, spray: WHITE, glide: 0 },
  updraught: { patch: gust, spray: WHITE, glide: 30 },
  "hot-ground": { patch: crack, spray: 0xffb040 },
  fog: { veil: ({ fog }) => mix(fog, WHITE, 0.35) },
  dark: { veil: ({ ink }) => ink },
};

/** The depth from one patch to the next, and that beyond which they are too small to see. */
const STEP = 0.2;
const FARTHEST = 5.5;
const patch: Patch = { x: 0, y: 0, size: 0, flat: 0, alpha: 0, key: 0, seconds: 0 };

/** Draws a land's bend on the road. `inSight` is how many rows ahead can be seen, and may be a fraction. */
export function drawBend(
  layer: Layer,
  art: BendArt,
  perspective: Perspective,
  tints: Tints,
  inSight: number,
  seconds: number,
): void {
  const { travel, laneWidth } = perspective;
  patch.seconds = seconds;
  for (
    let step = Math.floor((travel + FARTHEST) / STEP);
    art.patch && step * STEP > travel + 0.85;
    step--
  ) {
    const depth = step * STEP - travel;
    const lane = (step % 3) - 1 + (scatter(step, 1) - 0.5) * 0.5;
    patch.x = perspective.x(lane, depth);
    patch.y = perspective.y(depth);
    patch.size = laneWidth / depth;
    patch.flat = 0.42 / Math.sqrt(depth);
    patch.alpha = ramp(FARTHEST, 3.5, depth) * ramp(0.85, 1.1, depth);
    patch.key = step;
    art.patch(layer, patch);
  }
  if (art.veil) drawVeil(layer, art.veil(tints), perspective, inSight, seconds);
}

/** A bank that lies across the road where the first hidden row would stand. */
function drawVeil(
  layer: Layer,
  tint: number,
  perspective: Perspective,
  distance: number,
  seconds: number,
): void {
  const { centre, horizon, laneWidth, unit } = perspective;
  const foot = perspective.y(depthOf(distance));
  const tall = (foot - horizon) * 0.62 + 26 * unit;
  const alpha = ramp(3, 2.4, distance);
  for (let bank = -2; bank <= 2; bank++) {
    const x = centre + laneWidth * (bank * 0.5 + 0.1 * Math.sin(seconds * 0.3 + bank * 2));
    const y = foot - tall * (0.5 + 0.1 * Math.sin(seconds * 0.4 + bank * 4));
    layer.put(COMMON.haze, x, y, laneWidth * 0.85, tall, tint, alpha);
  }
}
