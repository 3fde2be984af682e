import type { Point } from "../../maths.ts";
import type { Tints } from "../../scenery/land.ts";
import type { Dials } from "./dials.ts";

/** What every part of the ending draws from. Places are in pixels. */
export interface Frame {
  readonly dials: Dials;
  /** Milliseconds, for whatever stirs by itself. */
  readonly time: number;
  readonly elapsed: number;
  readonly width: number;
  readonly height: number;
  /** Where the scene's middle is on the ground, and the pixels to one of its units. */
  readonly origin: Point;
  readonly scale: number;
  /** The same measure for the distance, which the camera's zoom doesn't change. */
  readonly unit: number;
  readonly horizon: number;
  /** The sky's colours at this hour. */
  readonly tints: Tints;
}
