import type { Cue } from "../play/cue.ts";
import type { Frame } from "./frame.ts";
import type { Wash } from "./print/printer.ts";
import type { Land } from "./scenery/land.ts";
import type { Sheet } from "./sheet.ts";

/** The moment being drawn. One object is reused for every frame. */
export interface Moment {
  /** Milliseconds on the game's clock, or on the page's for the title. */
  time: number;
  /** Since the last frame. It is infinite when whatever eases should arrive at once. */
  elapsed: number;
  /** The player asked for reduced motion. */
  calm: boolean;
  /** When lightning last struck. */
  struckAt: number;
}

/** The title's vista, the road or the arena. */
export interface Scene {
  readonly view: Sheet;
  /** The colour behind everything. Clearing to it saves filling the ground. */
  readonly base: number;
  readonly wash?: Wash;
  /** The lands whose textures it is using. */
  readonly lands: readonly Land[];
  update(frame: Frame, moment: Moment): void;
  hear?(cue: Cue): void;
  /** Settles once its figures are in. */
  loaded?(): Promise<unknown>;
  /** Frees the textures of its figures. */
  destroy?(): void;
}

/** The clock that clouds and weather move by, which all but stops for reduced motion. */
export function ambientTime({ time, calm }: Moment): number {
  return calm ? time * 0.12 : time;
}
