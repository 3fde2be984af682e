import type { ReadonlySignal } from "@preact/signals-core";
import type { Recorder } from "../../play/recorder.ts";
import type { Sparring } from "../../play/sparring.ts";
import type { Challenge, Manner } from "../../sim/types/index.ts";

export type Page = "rhythms" | "name";

/** What the maker's screen may ask, besides what it asks of duels. */
export interface MakerController {
  readonly sparring: Sparring;
  readonly recorder: Recorder;
  /** It is kept here, so that a trial fight comes back to the page that it left. */
  readonly page: ReadonlySignal<Page>;
  /** Starts a draft from the hero in play. Call it before the maker's screen replaces the others. */
  begin(): Promise<void>;
  /** Puts the draft on the stage, until the function that it gives is called. */
  perform(): () => void;
  /** On the second page the Warden still strikes when it is tapped, but no rhythm is changed. */
  turnTo(page: Page): void;
  revise(change: Partial<Manner>, land?: Challenge["land"]): void;
  /** Begins a fight against the draft. */
  fightIt(): Promise<void>;
  /** Goes back to the screens and the game from which the maker was opened. */
  leave(): Promise<void>;
}
