import { signal } from "@preact/signals-core";
import type { Command, State } from "../sim/types/index.ts";

/** What a player can send after a crash. `scripts/replay.ts` runs the commands from the state. */
export interface Report {
  readonly version: string;
  readonly browser: string;
  readonly screen: string | undefined;
  readonly error: string;
  readonly commands: readonly Command[];
  readonly state: State | undefined;
}

export interface Crash {
  /** Whether the cause is a file of the game that could not be fetched. */
  readonly missing: boolean;
  /** What has become of the player's progress, in the player's language. Empty if there was none. */
  readonly progress: string;
  readonly report: Report;
}

/** What the crash screen shows. */
export const lastCrash = signal<Crash | null>(null);
