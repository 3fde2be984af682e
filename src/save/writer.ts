import type { Profile } from "../sim/types/index.ts";
import { randomId, type Store } from "./database.ts";

/** It may be run several times, on different profiles, so it must do nothing else. */
export type Change = (profile: Profile) => Profile;

/** The profile with a writer's waiting changes made, or null if it is not this version's to change. */
export type Forecast = () => Profile | null;

/** A source of changes to the profile, and of whatever must be written together with them. */
export class Writer {
  readonly id = randomId();
  /** Those not yet known to be on the disk, oldest first. */
  readonly changes: Change[] = [];
  /** How many came before them. */
  settled = 0;

  get hasUnwritten(): boolean {
    return this.changes.length > 0;
  }

  /** Runs before each write, since nothing but the store can be waited for inside one. */
  async prepare(): Promise<void> {}

  /** Puts the rest in the store. It gives how many of the changes go with that, or null to drop them all. */
  async write(_store: Store, _forecast: Forecast): Promise<number | null> {
    return this.changes.length;
  }

  /** Called once what `write` put is on the disk. */
  written(): void {}

  /** Called when it is not. `earned` is what the waiting changes add to a profile with nothing unclaimed. */
  failed(_earned: Profile["unclaimed"]): void {}
}
