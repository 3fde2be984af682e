import type { ReadonlySignal } from "@preact/signals-core";
import type { RunCard, SaveManager } from "../save/types.ts";
import type { Profile } from "../sim/types/index.ts";

/** What screens know of stored progress. All of it follows other windows. */
export interface Saves {
  /** The journey that was last played. */
  readonly latest: ReadonlySignal<RunCard | null>;
  /** The run that Continue opens: the last played, of any mode. */
  readonly current: ReadonlySignal<RunCard | null>;
  readonly profile: ReadonlySignal<Profile>;
  /**
   * `change` is run more than once, on profiles that another tab or an import may have changed, so
   * it must be pure. It can add and raise, but whatever it takes out comes back.
   */
  changeProfile(change: (profile: Profile) => Profile): Promise<void>;
  /** Whether there is progress that storage would not take. */
  readonly unsaved: ReadonlySignal<boolean>;
  /** It loads on first use. */
  manager(): Promise<SaveManager>;
}
