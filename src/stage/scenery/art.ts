import type { Palette } from "../../look/palettes.ts";
import type { Draw } from "../paint/brush.ts";

/** One kind of weather particle. Speeds are in units a second. */
interface WeatherKind {
  readonly shape: "mote" | "leaf" | "streak" | "haze";
  readonly colour: keyof Palette;
  /** How many there are on Balanced. High has more. */
  readonly count: number;
  readonly size: number;
  readonly wind: number;
  readonly fall: number;
  readonly alpha?: number;
  readonly blinks?: boolean;
}

/** All that sets one biome's pictures apart. Everything stands on y = 0, and is centred on x = 0. */
export interface BiomeArt {
  /** Up to 130 to either side and 190 tall. The sun is behind it, about 92 up. */
  readonly landmark: Draw;
  /** Sails, a wheel or a beam: drawn within 50 of its hub, which is at `x`, `y` on the landmark. */
  readonly turning?: {
    readonly draw: Draw;
    readonly x: number;
    readonly y: number;
    readonly size: number;
    /** Radians a second. */
    readonly speed: number;
    /** A bell swings, and a beam sweeps around its tower. Anything else goes round. */
    readonly motion?: "swings" | "sweeps";
  };
  /** Within 45 of its centre. A plain disc if left out. */
  readonly sun?: Draw;
  /** Hangs from the top of the sky: 300 to either side, and 190 down. */
  readonly heavens?: Draw;
  /** The skyline's height, from 0 to about 1. */
  readonly ridge: (x: number) => number;
  /** Commonest first. Up to 55 to either side and 110 tall. */
  readonly props: readonly [Draw, Draw, Draw];
  /** The share of places beside the road where a prop stands. 0.8 if left out. */
  readonly density?: number;
  /** Lines the road at intervals. Up to 28 to either side and 66 tall. */
  readonly wayside: Draw;
  /** Ground cover: 30 to either side and 24 tall. */
  readonly tuft: Draw;
  /** A mark on the road, seen from above, within 20 of its centre. */
  readonly paving: Draw;
  /** The colour of whatever the props paint through `lit`. The accent if left out. */
  readonly lights?: keyof Palette;
  /** How pale the land beside the road is, from 0 to 1. */
  readonly pallor: number;
  /** The colour of the glints on it, where it is water, cloud or lava. */
  readonly glints?: keyof Palette;
  readonly weather: readonly WeatherKind[];
  /** Its sun is dark, and must be veiled in the arena for fighters to show against it. */
  readonly eclipsed?: boolean;
  readonly starless?: boolean;
  readonly birds?: boolean;
  readonly lightning?: boolean;
}
