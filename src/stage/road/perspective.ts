import { clamp, ramp } from "../maths.ts";
import type { Viewport } from "../viewport.ts";

/** The depths between which things are drawn. */
export const NEAREST = 0.72;
export const FARTHEST = 13;

/**
 * The road's perspective. Depth is 1 at the hero and grows toward the horizon, and a thing at depth
 * `z` is drawn at 1/z of its size. Sideways, the measure is lanes from the middle one.
 */
export class Perspective {
  /** How far the hero has run, in depth. */
  travel = 0;
  /** The lane that the viewer is behind. */
  lane = 0;
  /** From 0, straight and level, to 1. */
  winding = 1;

  /** Where the picture begins, under the top bar. */
  top = 0;
  horizon = 0;
  centre = 0;
  /** Pixels from the horizon down to the hero's feet. */
  drop = 1;
  /** Pixels to a lane, and to a figure's unit, at the hero's depth. */
  laneWidth = 1;
  unit = 1;

  /** `covered` is the share of the window's height that a stop's panel hides. The picture keeps above it. */
  fit({ top, right, bottom, height }: Viewport, covered = 0): void {
    const clear = Math.max(150, Math.min(bottom, height * (1 - covered)) - top);
    // A short window can spare little for the sky.
    const sky = 0.19 + 0.12 * ramp(220, 420, clear);
    this.top = top;
    this.horizon = top + clear * sky;
    this.centre = right / 2;
    this.drop = clear * (0.93 - sky);
    this.laneWidth = Math.min(right * 0.46, this.drop * 0.92);
    this.unit = Math.min(this.drop / 290, this.laneWidth / 130);
  }

  /** Compresses far depths, or the bends would crowd into a zigzag near the horizon. */
  #along(depth: number): number {
    return this.travel + depth / (1 + depth / 13);
  }

  x(lane: number, depth: number): number {
    const along = this.#along(depth);
    // Bends come and go, and are eased out near the hero so that the lanes stay above their buttons.
    const bend = Math.sin(along * 0.56) * (0.75 + 0.35 * Math.sin(along * 0.11));
    const swing = bend * this.winding * clamp((depth - 1.3) * 0.36, 0, 2.4);
    return this.centre + ((lane - this.lane + swing) * this.laneWidth) / depth;
  }

  y(depth: number): number {
    const roll = Math.sin(this.#along(depth) * 0.8) * this.winding * ramp(2.4, 7, depth);
    return this.horizon + (this.drop * (1 + roll * 0.15)) / depth;
  }
}
