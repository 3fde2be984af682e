import type { ReadonlySignal } from "@preact/signals-core";
import type { Build, Profile, Stretch } from "../sim/types/index.ts";

/** Enough of a journey to show it without opening it. */
export interface JourneyCard extends Stretch {
  readonly slot: number;
  readonly leg: number;
  /** Metres. */
  readonly distance: number;
  readonly build: Build;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

/** What screens know of stored progress. */
export interface Saves {
  /** The journey that Continue opens. */
  readonly latest: ReadonlySignal<JourneyCard | null>;
  readonly profile: ReadonlySignal<Profile>;
  /** `change` is given the newest stored profile, since another tab may have written one. It must be pure. */
  changeProfile(change: (profile: Profile) => Profile): Promise<void>;
}
