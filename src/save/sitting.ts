import type { Content, Profile } from "../sim/types/index.ts";
import { copiesAt, keepCopy, recordOf, replaceRun } from "./copies.ts";
import { type Store, transact } from "./database.ts";
import { isSealed, type Place, type Run, type RunRecord, SLOTS } from "./format.ts";
import type { Ledger } from "./ledger.ts";
import { isSound, type Reading, readRun } from "./read-run.ts";
import { type Change, type Forecast, Writer } from "./writer.ts";

/** What a sitting tells, and asks of, the game that it saves. */
export interface Player {
  /**
   * Whether this journey alone may take rewards from the profile, from now until `release`. If its
   * write fails, no other can then take the same ones before the retry.
   */
  reserve(): Promise<boolean>;
  release(): void;
  /** Takes these rewards now, by a step, if it can. */
  offer(unclaimed: Profile["unclaimed"]): void;
  /** A new journey has been written for the first time, and its slot is now its own. */
  placed(): void;
  saved(): void;
  /** Another tab has the place. Nothing more is written. */
  ousted(): void;
  fault(error: Error): void;
}

/** Milliseconds of play after which an earlier copy is kept, even within one leg. */
const COPY_EVERY = 10 * 60_000;

/** One tab's turn at one run: it writes each step, with that step's changes to the profile. */
export class Sitting extends Writer {
  /** A new journey's may move to another slot, until its first write. */
  place: Place;
  /** The latest step that may be saved, whether or not it has been. */
  run: Run | undefined;
  player: Player | undefined;
  ousted = false;
  readonly #content: Content;
  readonly #ledger: Ledger;
  /** One for each of `changes`. */
  readonly #runs: Run[] = [];
  /** Whether its place is settled: it was opened there, or has been written there. */
  #placed = false;
  #reserved = false;
  /** The record that it read but could not mark as its own. It may replace that one and no other. */
  #from: { readonly seal: unknown } | undefined;
  /** The leg and attempt last written, since a new one is the time for an earlier copy. */
  #stretch: string | undefined;
  #copiedAt = Date.now();
  /** The first step that can't be saved, kept so that its fault is told only once. */
  #faulty: Run | undefined;

  constructor(content: Content, ledger: Ledger, place: Place) {
    super();
    this.#content = content;
    this.#ledger = ledger;
    this.place = place;
  }

  /** Reads the place and makes it this sitting's, in one transaction, so no other tab's step falls between. */
  async open(): Promise<Reading> {
    const { place, id } = this;
    const read =
      (takes: boolean) =>
      async (store: Store): Promise<Reading> => {
        const stored: unknown = await store.get(place);
        const reading = readRun(this.#content, place, stored, await copiesAt(store, place));
        if (reading.status !== "tooNew") this.#from = { seal: Object(stored).seal };
        if (!("state" in reading)) return reading;
        this.run = reading;
        if (takes)
          await replaceRun(store, this.#content, place, recordOf(reading, id, reading.savedAt));
        return reading;
      };
    this.#placed = true;
    // Storage that is full can still be read.
    return transact(read(true))
      .catch(() => transact(read(false), "readonly"))
      .catch(() => ({ status: "unreadable" }));
  }

  /** Whether it is on the disk. Nothing is checked or copied until a later task, so a parry never waits. */
  keep(run: Run, change: Change = (profile) => profile): Promise<boolean> {
    if (this.ousted) return Promise.resolve(false);
    this.#runs.push(run);
    return this.#ledger.add(this, change);
  }

  override async prepare(): Promise<void> {
    this.#reserved ||= (await this.player?.reserve()) ?? false;
  }

  override async write(store: Store, forecast: Forecast): Promise<number | null> {
    if (this.ousted) return null;
    if (!this.#placed && !(await this.#findSlot(store))) {
      this.#countSound();
      return 0;
    }
    const stored: unknown = await store.get(this.place);
    const { writer, seal }: Partial<RunRecord> = Object(stored);
    const mine = writer === this.id;
    const asRead = this.#from && this.#from.seal === seal;
    // A place that the browser has cleared is written again.
    this.ousted ||= !mine && !asRead && stored !== undefined;
    if (this.ousted) return null;

    const unclaimed = this.#reserved && forecast()?.unclaimed;
    if (unclaimed) this.player?.offer(unclaimed);
    const count = this.#countSound();
    const run = this.#runs[count - 1];
    if (!run) return 0;
    const record = recordOf(run, this.id);
    await this.#copyIfDue(store, stored, record);
    await (mine
      ? store.put(record, this.place)
      : replaceRun(store, this.#content, this.place, record));
    return count;
  }

  override written(): void {
    const done = this.#runs.splice(0, this.#runs.length - this.changes.length);
    if (this.#reserved && !this.hasUnwritten) {
      this.#reserved = false;
      this.player?.release();
    }
    if (this.ousted) return this.player?.ousted();
    if (done.length === 0) return;
    if (!this.#placed) this.player?.placed();
    this.#placed = true;
    this.player?.saved();
  }

  /** What this tab alone has earned is safe to pay without storage: no other can have seen it. */
  override failed(earned: Profile["unclaimed"]): void {
    this.#countSound();
    this.player?.offer(earned);
  }

  /** How many of the waiting steps lead to a sound state. The last of those becomes `run`. */
  #countSound(): number {
    const count = 1 + this.#runs.findLastIndex(({ state }) => isSound(this.#content, state));
    this.run = this.#runs[count - 1] ?? this.run;
    if (count < this.#runs.length && !this.#faulty) {
      this.player?.fault(new Error("The rules made a state that can't be saved."));
    }
    this.#faulty = this.#runs[count];
    return count;
  }

  async #findSlot(store: Store): Promise<boolean> {
    for (const slot of [this.place, ...SLOTS]) {
      const stored: unknown = await store.get(slot);
      if (stored !== undefined && Object(stored).writer !== this.id) continue;
      this.place = slot;
      return true;
    }
    return false;
  }

  async #copyIfDue(store: Store, stored: unknown, { state, savedAt }: RunRecord): Promise<void> {
    const stretch = `${state.leg.number}/${state.leg.attempt}`;
    const due = savedAt > this.#copiedAt + COPY_EVERY || stretch !== (this.#stretch ?? stretch);
    this.#stretch = stretch;
    if (!due || this.place === "daily" || !isSealed(stored)) return;
    this.#copiedAt = savedAt;
    await keepCopy(store, this.place, stored);
  }
}
