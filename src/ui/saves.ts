import type { ReadonlySignal } from "@preact/signals-core";
import type { Build, Profile } from "../sim/types/index.ts";

/** Enough of a journey to show it without opening it. */
export interface JourneyCard {
  readonly slot: number;
  readonly biome: string;
  readonly late: boolean;
  readonly leg: number;
  /** Metres. */
  readonly distance: number;
  readonly build: Build;
}

/** What screens know of stored progress. */
export interface Saves {
  /** The journey that Continue opens. */
  readonly latest: ReadonlySignal<JourneyCard | null>;
  readonly profile: ReadonlySignal<Profile>;
  /** `change` is given the newest stored profile, since another tab may have written one. */
  changeProfile(change: (profile: Profile) => Profile): Promise<void>;
}
