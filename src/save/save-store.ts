import { signal } from "@preact/signals-core";
import type { Content } from "../sim/types/index.ts";
import { Database } from "./database.ts";
import type { ProfileChange } from "./profile-schema.ts";
import { type Locks, Sessions } from "./sessions.ts";
import { type Rearrange, Slots } from "./slots.ts";
import type { Summary } from "./summary.ts";
import { type SettingsAccess, Transfer } from "./transfer.ts";
import type { SaveManager } from "./types.ts";
import { WriteQueue } from "./write-queue.ts";

/** What the player should be told. Each is the end of a message id, after `saving-`. */
export type Notice = "failing" | "again" | "branched" | "profile-repaired" | "profile-tooNew";

/** What one tab tells the others: that something stored has changed, or that it has kept a branch. */
export type Broadcast = "changed" | "branched";

/** All that saving needs from outside. Tests give it stand-ins. */
export interface Environment {
  readonly content: Content;
  openDatabase(): IDBOpenDBRequest;
  readonly locks: Locks;
  readonly settings: SettingsAccess;
  /** Sends to every other tab's `receive`. */
  broadcast(message: Broadcast): void;
  notify(notice: Notice): void;
  /** A bug made something that may not be saved. */
  fault(error: unknown): void;
}

/** All of saving, for one tab. */
export class SaveStore implements SaveManager {
  readonly summary: Summary;
  readonly sessions: Sessions;
  readonly slots: Slots;
  readonly revision = signal(0);
  readonly places: SaveManager["places"];
  readonly elsewhere: SaveManager["elsewhere"];

  readonly #environment: Environment;
  readonly #database: Database;
  readonly #queue: WriteQueue;
  readonly #transfer: Transfer;
  readonly #told = new Set<Notice>();
  #wasFailing = false;
  /** Whether a branch was kept in this round of writes. */
  #branched = false;
  /** The latest refresh, and the one that has been asked for but has not begun. */
  #lastRefresh = Promise.resolve();
  #nextRefresh: Promise<void> | undefined;

  constructor(environment: Environment, summary: Summary) {
    const { content, locks, settings, fault } = environment;
    const database = (this.#database = new Database(environment.openDatabase));
    this.#environment = environment;
    this.summary = summary;
    const queue = (this.#queue = new WriteQueue(database, summary, {
      fault,
      found: (status) => this.#notifyOnce(`profile-${status}`),
      drained: (wrote) => this.#afterWrites(wrote),
    }));
    const listener = { fault, branched: () => (this.#branched = true) };
    const sessions = new Sessions({ content, database, locks, queue, summary, listener });
    const shared = { content, database, sessions, rearrange: this.#rearrange };
    this.sessions = sessions;
    this.slots = new Slots({ ...shared, summary });
    this.#transfer = new Transfer({ ...shared, queue, settings, slots: this.slots });
    this.places = this.slots.views;
    this.elsewhere = sessions.elsewhere;
  }

  /** Shows the change at once, and says whether it reached the disk. */
  changeProfile(change: ProfileChange): Promise<boolean> {
    return this.#queue.change(change);
  }

  /** Whether everything is on the disk. */
  flush(): Promise<boolean> {
    return this.#queue.flush();
  }

  /** Like `flush`, but a failure is told to the player again. */
  async flushOrWarn(): Promise<boolean> {
    const written = await this.flush();
    if (!written) this.#environment.notify("failing");
    return written;
  }

  refresh(): Promise<void> {
    return (this.#nextRefresh ??= this.#lastRefresh =
      this.#lastRefresh.then(async () => {
        this.#nextRefresh = undefined;
        await this.#queue.refresh();
        await this.slots.refresh().catch(this.#environment.fault);
      }));
  }

  /** Handles a message from another tab. */
  async receive(message: Broadcast): Promise<void> {
    if (message === "branched") this.#environment.notify(message);
    await this.refresh();
    this.revision.value++;
  }

  remove: SaveManager["remove"] = (slot) => this.slots.remove(slot);
  copies: SaveManager["copies"] = () => this.slots.copies();
  originals: SaveManager["originals"] = () => this.slots.originals();
  exportCode: SaveManager["exportCode"] = () => this.#transfer.exportCode();
  previewImport: SaveManager["previewImport"] = (given) => this.#transfer.preview(given);
  lastImport: SaveManager["lastImport"] = () => this.#transfer.lastImport();

  readonly #rearrange: Rearrange = async (work) => {
    await this.#queue.refresh();
    const changed = await this.#database
      .write(async (store) => {
        const result = await work(store);
        if (typeof result === "string") return result;
        if (result.some((place) => this.sessions.at(place)?.hasUnwritten))
          throw new Error(
            "Progress that is only in memory has no copy, so nothing may replace it.",
          );
        return result;
      })
      .catch(() => "storage" as const);
    if (typeof changed === "string") return changed;
    await this.sessions.stopAt(changed);
    this.#environment.broadcast("changed");
    await this.receive("changed");
    return null;
  };

  #afterWrites(wrote: boolean): void {
    const { broadcast, notify } = this.#environment;
    const failing = this.summary.unsaved.peek();
    this.sessions.releaseIdle();
    if (this.#branched) notify("branched");
    else if (failing !== this.#wasFailing) notify(failing ? "failing" : "again");
    if (wrote) {
      broadcast(this.#branched ? "branched" : "changed");
      this.revision.value++;
    }
    this.#wasFailing = failing;
    this.#branched = false;
  }

  #notifyOnce(notice: Notice): void {
    if (!this.#told.has(notice)) this.#environment.notify(notice);
    this.#told.add(notice);
  }
}
