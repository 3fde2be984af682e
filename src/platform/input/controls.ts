import type { Direction } from "../types.ts";

/** What every input device drives. */
export interface Controls {
  /**
   * Offers a press to the parry. True if the parry took it, in which case it must do nothing else.
   * `by` names the finger, key or button, so that its release can be told from any other's.
   */
  parry(stamp: number, by: string): boolean;
  release(stamp: number, by: string): void;
  /** Says that a release will never be heard: that of `by`, or with none, any. */
  loseHold(by?: string): void;
  /** Does what the top screen binds to an action, such as `left` or `back`. False if it binds nothing. */
  act(action: string): boolean;
  /** Moves the focus, or the slider that has it. */
  move(direction: Direction): void;
  /** Presses the control that has the focus, or else the screen's `confirm`. */
  activate(): void;
  /** Whether a fight is the top screen. */
  fighting(): boolean;
}
