import { signal } from "@preact/signals-core";
import type { Content, Table } from "../sim/types/index.ts";
import { backUp, branchOff, keepBranch, keepCopy, readRunAt, wasDeleted } from "./copies.ts";
import type { Database, Store } from "./database.ts";
import {
  isTrusted,
  type Place,
  randomId,
  recordOf,
  type RunRecord,
  type RunState,
  type SavedRun,
  SAVE_SLOTS,
} from "./format.ts";
import { addPaid } from "./payments.ts";
import { keepsBranches, isSlot } from "./places.ts";
import { isValidState, readRun, type RunReading, runIdOf } from "./read-run.ts";
import { Writer } from "./writer.ts";

/**
 * Why a session has had to stop: another tab took or deleted its run, this tab replaced or deleted
 * it, or it is a new journey for which no slot is free.
 */
export type StopCause = "otherTab" | "thisTab" | "noSlot";

/** A new run's first state, the state at which a run resumes, or the state after a step. */
export type SaveKind = "new" | "resumed" | "step";

export interface SessionListener {
  /** A new journey has been written for the first time, and its slot is now its own. */
  placed(session: SaveSession): void;
  /** Steps that could not go in their place have been kept as a branch. */
  branched(): void;
  fault(error: Error): void;
}

/** Milliseconds of play after which an automatic copy is kept, even within one leg. */
const COPY_EVERY = 10 * 60_000;

/** Saves one run for as long as this tab has it open. It writes each step, with that step's changes to the profile. */
export class SaveSession extends Writer {
  /** Where the run is saved. A new journey may move to another slot until its first write. */
  place: Place;
  /** The latest step that may be saved, whether or not it has been. */
  run: SavedRun | undefined;
  readonly stopped = signal<StopCause | null>(null);

  readonly #content: Content;
  readonly #listener: SessionListener;
  /** The run after each unwritten step: one for each entry of `pending`. */
  readonly #runs: SavedRun[] = [];
  /** Whether its place is settled: it was opened there, or has been written there. */
  #placed = false;
  /** The record that it read but could not mark as its own. It may replace that one and no other. */
  #unmarked: string | undefined;
  /** The run as of the last write, or as it was opened. */
  #onDisk: SavedRun | undefined;
  #lastWriteFailed = false;
  /** Where the last call of `write` put the steps. */
  #wroteTo: "place" | "branch" | "nowhere" = "place";
  /** The leg and attempt last written, since a new one is the time for an automatic copy. */
  #stretch: string | undefined;
  #copiedAt = Date.now();
  /** The first step that can't be saved, kept so that its fault is told only once. */
  #faulty: SavedRun | undefined;

  constructor(content: Content, place: Place, listener: SessionListener) {
    super();
    this.#content = content;
    this.#listener = listener;
    this.place = place;
  }

  /** Reads the place and marks it as this session's, in one transaction, so no other tab's step falls between. */
  async open(database: Database): Promise<RunReading> {
    const { place } = this;
    const content = this.#content;
    const reading = await database
      .write(async (store) => {
        const found = await readRunAt(store, content, place);
        // A mode's own place has no Delete button, so a damaged run there makes way for a new one.
        if (!found.run && (found.status !== "damaged" || isSlot(place))) return found;
        await backUp(store, place, found.status);
        await (found.run ? store.put(recordOf(found.run, this.id), place) : store.delete(place));
        return found;
      })
      // Storage that is full can still be read.
      .catch(() =>
        database.read(async (store) => {
          this.#unmarked = JSON.stringify(await store.get(place));
          return readRunAt(store, content, place);
        }),
      )
      .catch((): RunReading => ({ status: "unreadable" }));
    this.#placed = true;
    this.run = this.#onDisk = reading.run;
    return reading;
  }

  /** Notes a state to be written. `lastOrder` is that of the run played last, and `paid` what this step claims. */
  push(
    { state, extra }: RunState,
    kind: SaveKind,
    lastOrder: number,
    paid: Table<number>,
  ): SavedRun {
    const last = kind === "new" ? undefined : (this.#runs.at(-1) ?? this.run);
    const savedAt = Date.now();
    const run = {
      id: last?.id ?? randomId(),
      steps: (last?.steps ?? 0) + Number(kind === "step"),
      paid: addPaid(last?.paid ?? {}, paid),
      savedAt,
      order: Math.max(savedAt, lastOrder + 1),
      state,
      extra,
    };
    this.#runs.push(run);
    return run;
  }

  override async write(store: Store): Promise<number | null> {
    const owned = await this.#findPlace(store);
    const count = this.#countValid();
    const run = this.#runs[count - 1];
    if (owned) {
      this.#wroteTo = "place";
      if (run) await this.#writeInPlace(store, run);
      return count;
    }
    // The place is no longer this session's. If the tab was merely frozen while another took over,
    // its one stale step is dropped. Otherwise the player believed the steps safe, so they become a branch.
    const atRisk = this.#lastWriteFailed || this.stopped.peek() !== null;
    const saved = run?.id === this.#onDisk?.id ? this.#onDisk?.steps : 0;
    const keeps = run && atRisk && run.steps !== saved;
    this.#wroteTo = keeps ? "branch" : "nowhere";
    if (!keeps) return null;
    await keepBranch(store, this.place, run);
    return count;
  }

  override afterWrite(): void {
    const last = this.#runs.splice(0, this.#runs.length - this.pending.length).at(-1);
    this.#lastWriteFailed = false;
    this.#onDisk = last ?? this.#onDisk;
    if (this.#wroteTo === "branch") this.#listener.branched();
    if (this.#wroteTo !== "place") return this.stop(this.#placed ? "otherTab" : "noSlot");
    if (!last || this.#placed) return;
    this.#placed = true;
    this.#listener.placed(this);
  }

  override afterFailure(): void {
    this.#countValid();
    this.#lastWriteFailed = true;
  }

  stop(cause: StopCause): void {
    this.stopped.value = this.stopped.peek() ?? cause;
  }

  /** Whether the session may write to its place. A new journey looks for a free slot. */
  async #findPlace(store: Store): Promise<boolean> {
    // Whoever has taken over began without the steps that failed, and may have played on.
    if (this.stopped.peek() && this.#lastWriteFailed) return false;
    for (const place of this.#placed ? [this.place] : [this.place, ...SAVE_SLOTS]) {
      const stored: unknown = await store.get(place);
      // An empty place whose run was not deleted has been cleared by the browser, and is written again.
      const free =
        stored === undefined
          ? !(this.#onDisk && (await wasDeleted(store, this.#onDisk.id)))
          : Object(stored).writer === this.id ||
            (this.#unmarked !== undefined && this.#unmarked === JSON.stringify(stored));
      if (!free) continue;
      this.place = place;
      return true;
    }
    return false;
  }

  async #writeInPlace(store: Store, run: SavedRun): Promise<void> {
    const { place } = this;
    const stored: unknown = await store.get(place);
    const isOwn = Object(stored).writer === this.id;
    if (runIdOf(stored) !== run.id && keepsBranches(place))
      await branchOff(store, this.#content, place);
    else if (!isOwn) await backUp(store, place, readRun(this.#content, place, stored).status);
    const record = recordOf(run, this.id);
    await this.#copyIfDue(store, stored, record);
    await store.put(record, place);
  }

  /** How many of the waiting steps lead to a valid state. The last of those becomes `run`. */
  #countValid(): number {
    const count = 1 + this.#runs.findLastIndex(({ state }) => isValidState(this.#content, state));
    this.run = this.#runs[count - 1] ?? this.run;
    if (count < this.#runs.length && !this.#faulty) {
      this.#listener.fault(new Error("The rules made a state that can't be saved."));
    }
    this.#faulty = this.#runs[count];
    return count;
  }

  async #copyIfDue(store: Store, stored: unknown, { state, savedAt }: RunRecord): Promise<void> {
    const stretch = `${state.leg.number}/${state.leg.attempt}`;
    const due = savedAt > this.#copiedAt + COPY_EVERY || stretch !== (this.#stretch ?? stretch);
    this.#stretch = stretch;
    if (!due || !isTrusted(stored)) return;
    this.#copiedAt = savedAt;
    await keepCopy(store, this.place, stored);
  }
}
