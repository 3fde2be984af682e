import { batch } from "@preact/signals-core";
import { unclaimedOf } from "../sim/rewards.ts";
import { setAside } from "./copies.ts";
import type { Database, Store } from "./database.ts";
import { stamped, type StoredProfile, type TalliedProfile } from "./format.ts";
import { changeProfile, type ProfileChange } from "./profile-schema.ts";
import { newStoredProfile, type ProfileReading, readProfile } from "./read-profile.ts";
import type { Summary } from "./summary.ts";
import { followChanges } from "./undo.ts";
import { type PendingChange, Writer } from "./writer.ts";

export interface QueueListener {
  /** The stored profile was not as this version writes it. */
  found(status: "repaired" | "tooNew"): void;
  /** A round of writes has ended. `wrote` says whether any reached the disk. */
  drained(wrote: boolean): void;
  /** A bug made something that may not be saved. */
  fault(error: unknown): void;
}

/** Milliseconds from a failed write to the next try. */
const RETRY = 3000;
const MOST_RECEIPTS = 12;

/** How many of a writer's pending changes a stored profile holds: a write that seemed to fail may not have. */
function alreadyIn({ receipts }: StoredProfile, writer: Writer): number {
  return Math.max(0, (Number(receipts[writer.id]) || 0) - writer.written);
}

/**
 * Writes in the background, one transaction at a time. Changes made meanwhile share the next. It
 * keeps the summary's profile at the stored one plus all that is waiting to be written.
 */
export class WriteQueue {
  readonly #database: Database;
  readonly #summary: Summary;
  readonly #listener: QueueListener;
  /** For changes that belong to no run. */
  readonly #own = new Writer();
  readonly #waiting = new Set<Writer>();
  #stored: StoredProfile;
  /** The latest round of writes, and the one that has been asked for but has not begun. */
  #last = Promise.resolve(true);
  #next: Promise<boolean> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #wantsRead = false;
  #lastReadFailed = false;
  /** Only this page's first write keeps a `profile-copy`, so a later fault can't spoil the copy too. */
  #copied = false;

  constructor(database: Database, summary: Summary, listener: QueueListener) {
    this.#database = database;
    this.#summary = summary;
    this.#listener = listener;
    this.#stored = summary.firstRead ?? newStoredProfile();
  }

  /** The stored profile, with every change that is waiting. */
  get current(): TalliedProfile {
    const stored = this.#stored;
    const pending = [...this.#waiting].flatMap((it) => it.pending.slice(alreadyIn(stored, it)));
    return this.#apply(stored, pending, stored.device);
  }

  /** Whether another tab may have claimed rewards that this one still shows as waiting. */
  get rewardsInDoubt(): boolean {
    const { gems, supplies } = unclaimedOf(this.#stored.profile);
    return this.#lastReadFailed && (gems > 0 || Object.keys(supplies).length > 0);
  }

  /** Shows the change at once, and settles when it is written or has failed to be. */
  change(change: ProfileChange): Promise<boolean> {
    const written = this.add(this.#own, { change });
    this.#summary.profile.value = this.current.profile;
    return written;
  }

  /** Reads the stored profile again, repairing it if need be. */
  refresh(): Promise<boolean> {
    this.#wantsRead = true;
    return this.flush();
  }

  add(writer: Writer, change: PendingChange): Promise<boolean> {
    writer.pending.push(change);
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
    if (this.#wantsRead) await this.#read();
    const results: boolean[] = [];
    for (const writer of Array.from(this.#waiting)) results.push(await this.#commit(writer));
    const failing = results.includes(false);
    clearTimeout(this.#retry);
    if (failing) this.#retry = setTimeout(() => void this.flush(), RETRY);
    try {
      batch(() => {
        this.#summary.profile.value = this.current.profile;
        this.#summary.unsaved.value = failing;
        this.#listener.drained(results.includes(true));
      });
    } catch (error) {
      this.#listener.fault(error);
    }
    return !failing;
  }

  async #read(): Promise<void> {
    this.#wantsRead = false;
    const reading = await this.#database
      .read(async (store) => readProfile(await store.get("profile")))
      .catch(() => null);
    this.#lastReadFailed = !reading;
    if (reading?.status === "good") this.#stored = reading;
    if (reading?.status === "tooNew") this.#listener.found("tooNew");
    if (reading?.status === "repaired" && !this.#own.hasUnwritten) {
      // Any write repairs it.
      this.#own.pending.push({ change: (same) => same });
      this.#waiting.add(this.#own);
    }
  }

  async #commit(writer: Writer): Promise<boolean> {
    const result = await this.#database
      .write((store) => this.#write(store, writer))
      .catch(() => null);
    if (!result) {
      writer.afterFailure();
      return false;
    }
    const { status, count, ...stored } = result;
    const done = writer.pending.splice(0, count ?? Infinity);
    writer.written += done.length;
    // Changes that a later version's profile can't take still hold for this visit.
    this.#stored =
      status === "tooNew"
        ? { ...this.#stored, ...this.#apply(this.#stored, done, this.#stored.device) }
        : stored;
    if (!writer.hasUnwritten) this.#waiting.delete(writer);
    this.#copied = true;
    writer.afterWrite();
    if (status === "repaired" || status === "tooNew") this.#listener.found(status);
    return count !== 0;
  }

  async #write(store: Store, writer: Writer): Promise<ProfileReading & { count: number | null }> {
    const stored: unknown = await store.get("profile");
    let reading = readProfile(stored);
    if (reading.status === "repaired")
      reading = readProfile(stored, await store.get("profile-copy"));
    // The browser may have cleared it since this page read it.
    if (reading.status === "empty") reading = { ...this.#stored, status: "empty" };
    const { status, device } = reading;
    // What was read is worth keeping even if this write fails.
    if (status !== "tooNew") this.#stored = reading;

    const count = await writer.write(store);
    if (status === "tooNew") return { ...reading, count };
    if (status === "repaired") await setAside(store, stored);
    if (status === "good" && !this.#copied) await store.put(stored, "profile-copy");
    const changes = writer.pending.slice(alreadyIn(reading, writer), count ?? 0);
    await followChanges(store, changes, (from) => this.#apply(from, changes, device));
    const others = Object.entries(reading.receipts).filter(([id]) => id !== writer.id);
    const receipts = Object.fromEntries([
      ...others.slice(-MOST_RECEIPTS),
      [writer.id, writer.written + (count ?? 0)],
    ]);
    const { profile, tallies } = this.#apply(reading, changes, device);
    await store.put(stamped({ profile, tallies, device, receipts }), "profile");
    return { status, profile, tallies, device, receipts, count };
  }

  /** A change that throws, or that spoils the profile, is left out. */
  #apply(from: TalliedProfile, changes: readonly PendingChange[], device: string): TalliedProfile {
    let { profile, tallies } = from;
    for (const { change } of changes) {
      try {
        ({ profile, tallies } = changeProfile({ profile, tallies }, change, device));
      } catch (error) {
        this.#listener.fault(error);
      }
    }
    return { profile, tallies };
  }
}
