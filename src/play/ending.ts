import type { Likeness, Stretch } from "../sim/types/index.ts";
import type { HeroLook } from "./gallery.ts";

/** Who is in the ending, besides the story's own people. */
export interface EndingCast {
  readonly hero: HeroLook;
  /** The past hero who held the lantern, if that is who was beaten. */
  readonly keeper: Likeness | null;
}

/** The ending's picture and music, as its screen drives them. */
export interface EndingStage {
  /**
   * Plays the last of these shots, which follows from all those before it. `done` is called once the
   * shot is over and `reading` milliseconds have passed, unless another has been asked for by then.
   */
  play(shots: readonly string[], reading: number, done: () => void): void;
  /** Goes to where these shots leave the picture, and stays there. */
  hold(shots: readonly string[]): void;
  /** Keeps the figures above this many pixels at the foot of the window. */
  cover(pixels: number): void;
  close(): void;
}

/** The Wardens that the credits pass on the way home: all but the last, in reverse. */
export function passingOf(route: readonly Stretch[]): Stretch[] {
  return route.slice(0, -1).toReversed();
}
