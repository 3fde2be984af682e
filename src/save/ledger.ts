import { batch, type Signal, signal } from "@preact/signals-core";
import type { Profile } from "../sim/types/index.ts";
import { setAside, type Store, transact } from "./database.ts";
import { type ProfileRecord, sealed } from "./format.ts";
import { isProfile, type ProfileReading, readProfile } from "./read-profile.ts";
import { type Change, Writer } from "./writer.ts";

export interface Watcher {
  /** The stored profile was not as this version writes it. */
  found(status: "repaired" | "tooNew"): void;
  /** A bug made something that may not be saved. */
  fault(error: unknown): void;
}

/** Milliseconds from a failed write to the next try. */
const RETRY = 3000;
const MOST_RECEIPTS = 12;

/** Writes in the background, one transaction at a time. Changes made meanwhile share the next. */
export class Ledger {
  /** Whether progress is waiting that storage would not take. */
  readonly failing = signal(false);
  readonly #profile: Signal<Profile>;
  readonly #watcher: Watcher;
  readonly #own = new Writer();
  readonly #waiting = new Set<Writer>();
  #stored: Profile;
  /** The latest round of writes, and the one that has been asked for but has not begun. */
  #last = Promise.resolve(true);
  #next: Promise<boolean> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** Only this page's first write keeps a `profile-copy`, so a later fault can't spoil the copy too. */
  #copied = false;

  /** It keeps `profile` at the stored one plus all that is waiting to be written. */
  constructor(profile: Signal<Profile>, watcher: Watcher) {
    this.#profile = profile;
    this.#stored = profile.peek();
    this.#watcher = watcher;
  }

  /** Shows the change at once, and settles when it is written or has failed to be. */
  change(change: Change): Promise<boolean> {
    this.#profile.value = this.#fold(this.#profile.peek(), [change]);
    return this.add(this.#own, change);
  }

  /** Reads the stored profile again, repairing it if need be. */
  refresh(): Promise<boolean> {
    return this.add(this.#own, (same) => same);
  }

  add(writer: Writer, change: Change): Promise<boolean> {
    writer.changes.push(change);
    this.#waiting.add(writer);
    return this.flush();
  }

  /** Whether everything added so far is on the disk. It never rejects. */
  flush(): Promise<boolean> {
    return (this.#next ??= this.#last =
      this.#last.then(() => {
        this.#next = undefined;
        return this.#drain();
      }));
  }

  async #drain(): Promise<boolean> {
    let failing = false;
    for (const writer of Array.from(this.#waiting)) {
      if (!(await this.#commit(writer))) failing = true;
    }
    clearTimeout(this.#retry);
    if (failing) this.#retry = setTimeout(() => void this.flush(), RETRY);
    const changes = [...this.#waiting].flatMap((writer) => writer.changes);
    try {
      batch(() => {
        this.#profile.value = this.#fold(this.#stored, changes);
        this.failing.value = failing;
      });
    } catch (error) {
      this.#watcher.fault(error);
    }
    return !failing;
  }

  async #commit(writer: Writer): Promise<boolean> {
    const { changes } = writer;
    await writer.prepare();
    const result = await transact((store) => this.#write(store, writer)).catch(() => null);
    if (!result) {
      const penniless = { ...this.#stored, unclaimed: { gems: 0, supplies: {} } };
      writer.failed(this.#fold(penniless, changes).unclaimed);
      return false;
    }
    const { status, profile, count } = result;
    // Changes that a later version's profile can't take still hold for this visit.
    this.#stored =
      status === "tooNew" ? this.#fold(this.#stored, changes.slice(0, count ?? 0)) : profile;
    writer.settled += changes.splice(0, count ?? Infinity).length;
    if (!writer.hasUnwritten) this.#waiting.delete(writer);
    this.#copied = true;
    writer.written();
    if (status === "repaired" || status === "tooNew") this.#watcher.found(status);
    return count !== 0;
  }

  async #write(store: Store, writer: Writer): Promise<ProfileReading & { count: number | null }> {
    const stored: unknown = await store.get("profile");
    let reading = readProfile(stored);
    if (reading.status === "repaired")
      reading = readProfile(stored, await store.get("profile-copy"));
    const { status, receipts } = reading;
    // The browser may have cleared it since this page read it.
    if (status === "empty") reading = { ...reading, profile: this.#stored };
    // A write that seemed to fail may have reached the disk, and its changes are then in the profile.
    const done = Math.max(0, (Number(receipts[writer.id]) || 0) - writer.settled);
    // What was read is worth keeping even if this write fails.
    if (done === 0 && status !== "tooNew") this.#stored = reading.profile;
    const upTo = (end?: number): Profile =>
      this.#fold(reading.profile, writer.changes.slice(done, end));

    const count = await writer.write(store, () => (status === "tooNew" ? null : upTo()));
    if (status === "tooNew") return { ...reading, count };
    if (status === "repaired") await setAside(store, stored);
    if (status === "good" && !this.#copied) await store.put(stored, "profile-copy");
    const others = Object.entries(receipts).filter(([id]) => id !== writer.id);
    const record: ProfileRecord = sealed({
      profile: upTo(count ?? 0),
      receipts: Object.fromEntries([
        ...others.slice(-MOST_RECEIPTS),
        [writer.id, writer.settled + (count ?? 0)],
      ]),
    });
    await store.put(record, "profile");
    return { ...reading, profile: record.profile, count };
  }

  /** A change that throws, or that spoils the profile, is left out. */
  #fold(from: Profile, changes: readonly Change[]): Profile {
    return changes.reduce((profile, change) => {
      try {
        const changed = change(profile);
        if (changed === profile || isProfile(changed)) return changed;
        throw new Error("A change made a profile that can't be saved.");
      } catch (error) {
        this.#watcher.fault(error);
        return profile;
      }
    }, from);
  }
}
