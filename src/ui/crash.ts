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

/** The error that the crash screen tells of. `missing` means that part of the game could not be fetched. */
export const mishap = signal<{ readonly missing: boolean; readonly report: Report } | null>(null);
