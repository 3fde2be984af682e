import type { Cue } from "../play/cue.ts";
import type { Layer } from "./layer.ts";
import type { Wash } from "./render/renderer.ts";
import type { Land, Place } from "./scenery/land.ts";
import type { Viewport } from "./viewport.ts";

/** The moment being drawn. One object is reused for every frame. */
export interface Moment {
  /** Milliseconds on the game's clock, or on the page's for the title and a guest scene. */
  time: number;
  /** Milliseconds since the last frame. Infinity makes whatever is easing jump to its goal. */
  elapsed: number;
  reducedMotion: boolean;
  /** When lightning last struck. */
  struckAt: number;
}

/** The title's vista, the road or the arena. */
export interface Scene {
  readonly view: Layer;
  /** The colour that the canvas is cleared to. Using the ground's colour saves drawing the ground. */
  readonly base: number;
  readonly wash?: Wash;
  /** The lands whose textures it is using. */
  readonly lands: readonly Land[];
  update(viewport: Viewport, moment: Moment): void;
  hear?(cue: Cue): void;
  /** Resolves once its figures have loaded. */
  loaded?(): Promise<unknown>;
  /** Frees the textures of its figures. */
  destroy?(): void;
}

/** A scene that a screen puts on the stage in place of the game's. It moves on the page's clock. */
export interface GuestScene {
  readonly place: Place;
  open(land: Land): Scene;
}

/** The clock that clouds and weather move by, which all but stops for reduced motion. */
export function ambientTime({ time, reducedMotion }: Moment): number {
  return reducedMotion ? time * 0.12 : time;
}
