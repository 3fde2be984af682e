import type { GameEvent, Grade, State } from "../sim/types/index.ts";
import type { WindUp } from "./wind-up.ts";

/** An event as it is played. Times are on the game's clock. */
export interface Beat {
  readonly event: GameEvent;
  /** The state just after the event. */
  readonly state: State;
  readonly start: number;
  /** Until the next beat, with the game speed already in it. An `acted` or `lunged` beat ends on contact. */
  readonly length: number;
}

/** What a game tells the stage, the sound and the screens. A cue decides nothing. */
export type Cue =
  | ({ readonly kind: "beat" } & Beat)
  /** A wind-up has begun, or its blows have changed. */
  | { readonly kind: "windUp"; readonly windUp: WindUp }
  /** A press has caught a beam, which must be held until `end`. */
  | { readonly kind: "caught"; readonly end: number }
  /**
   * Told at once, before the blow lands. `offset` is negative when early. A beam's is told as it is
   * let go, with the offset of its worse end.
   */
  | { readonly kind: "press"; readonly offset: number; readonly grade: Grade | "fumble" }
  /** Beats were skipped: drop whatever is in motion, and show the state as it is. */
  | { readonly kind: "cut" };
