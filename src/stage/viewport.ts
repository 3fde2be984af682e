import type { Layout } from "../play/layout.ts";
import { follow } from "./maths.ts";

/** The window, and the part of it that no control covers, in CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** The clear part runs from x = 0 to `right`, and from y = `top` to `bottom`. */
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The line that fighters stand on. */
  readonly ground: number;
  /** Whether graphics are on High, which draws more particles and scenery. */
  readonly highQuality: boolean;
}

type Insets = Layout["insets"]["value"];

/** The time constant, in milliseconds, with which the clear part follows the controls. */
const LAG = 110;
/** However much the controls cover, the picture is composed for at least this share of the window. */
const LEAST_CLEAR = 0.3;

export function viewportOf(
  width: number,
  height: number,
  insets: Insets,
  highQuality: boolean,
): Viewport {
  const top = Math.min(insets.top, height * LEAST_CLEAR);
  const right = Math.max(width - insets.right, width * LEAST_CLEAR);
  const bottom = Math.max(height - insets.bottom, top + height * LEAST_CLEAR);
  const ground = bottom - Math.min(44, (bottom - top) * 0.09);
  return { width, height, top, right, bottom, ground, highQuality };
}

/**
 * One step of easing toward `goal`. On arrival it returns `goal` itself, so that scenes can tell by
 * identity that nothing has moved.
 */
export function easeViewport(viewport: Viewport, goal: Viewport, elapsed: number): Viewport {
  if (viewport === goal || viewport.width !== goal.width || viewport.height !== goal.height)
    return goal;
  const eased = { ...goal };
  let left = 0;
  for (const edge of ["top", "right", "bottom", "ground"] as const) {
    eased[edge] = follow(viewport[edge], goal[edge], elapsed, LAG);
    left += Math.abs(eased[edge] - goal[edge]);
  }
  return left < 1 ? goal : eased;
}
