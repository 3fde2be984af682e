import type { Cue } from "../play/cue.ts";
import type { Layer } from "./layer.ts";
import type { Wash } from "./render/renderer.ts";
import type { Land } from "./scenery/land.ts";
import type { Viewport } from "./viewport.ts";

/** The moment being drawn. One object is reused for every frame. */
export interface Moment {
  /** Milliseconds on the game's clock, or on the page's for the title. */
  time: number;
  /** Since the last frame. It is infinite when whatever eases should arrive at once. */
  elapsed: number;
  /** The player asked for reduced motion. */
  reducedMotion: boolean;
  /** When lightning last struck. */
  struckAt: number;
}

/** The title's vista, the road or the arena. */
export interface Scene {
  readonly view: Layer;
  /** The colour behind everything. Clearing to it saves filling the ground. */
  readonly base: number;
  readonly wash?: Wash;
  /** The lands whose textures it is using. */
  readonly lands: readonly Land[];
  update(viewport: Viewport, moment: Moment): void;
  hear?(cue: Cue): void;
  /** Settles once its figures are in. */
  loaded?(): Promise<unknown>;
  /** Frees the textures of its figures. */
  destroy?(): void;
}

/** The clock that clouds and weather move by, which all but stops for reduced motion. */
export function ambientTime({ time, reducedMotion }: Moment): number {
  return reducedMotion ? time * 0.12 : time;
}
