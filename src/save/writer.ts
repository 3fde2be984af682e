import type { Table } from "../sim/types/index.ts";
import type { Store } from "./database.ts";
import { randomId } from "./format.ts";
import type { ProfileChange } from "./profile-schema.ts";

/** A change to the profile that is waiting to be written. */
export interface PendingChange {
  readonly change: ProfileChange;
  /** Rewards that it pays into a run, which Undo may have to take back. */
  readonly payment?: { readonly run: string; readonly rewards: Table<number> };
}

/** A source of changes to the profile, and of whatever must be written together with them. */
export class Writer {
  readonly id = randomId();
  /** The changes not yet known to be on the disk, oldest first. */
  readonly pending: PendingChange[] = [];
  /** How many changes have been written before those. */
  written = 0;

  get hasUnwritten(): boolean {
    return this.pending.length > 0;
  }

  /**
   * Writes whatever goes with the changes, such as a run, in the profile's transaction. Returns how
   * many of `pending` to commit with it, or null to drop them all.
   */
  async write(_store: Store): Promise<number | null> {
    return this.pending.length;
  }

  /** Called once what `write` put is on the disk. */
  afterWrite(): void {}

  afterFailure(): void {}
}
