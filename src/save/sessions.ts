import { signal } from "@preact/signals-core";
import { claimOf, paidBy, withoutPaid } from "../sim/rewards.ts";
import type { Command, Content, State, Table } from "../sim/types/index.ts";
import type { Database } from "./database.ts";
import { type Place, type RunState, SAVE_SLOTS } from "./format.ts";
import { isSlot } from "./places.ts";
import type { ProfileChange } from "./profile-schema.ts";
import type { RunReading } from "./read-run.ts";
import { type SaveKind, SaveSession, type SessionListener } from "./session.ts";
import { cardOf, type Summary } from "./summary.ts";
import type { SaveManager } from "./types.ts";
import type { WriteQueue } from "./write-queue.ts";

/** Named locks, each held by at most one tab. */
export interface Locks {
  /** False if another tab has it and keeps it. `lost` is called if another takes it later. */
  hold(name: string, steal: boolean, lost: () => void): Promise<boolean>;
  release(name: string): void;
}

/** The game that rewards are paid into. */
export interface Payee {
  /** Null once it is no longer in play. */
  state(): State | null;
  /** Dispatches the claim, which must be saved like any other step. */
  dispatch(claim: Command): void;
}

interface Parts {
  readonly content: Content;
  readonly database: Database;
  readonly locks: Locks;
  readonly queue: WriteQueue;
  readonly summary: Summary;
  readonly listener: Omit<SessionListener, "placed">;
}

const REWARDS_LOCK = "rewards";

/** This tab's save sessions and their locks: the one in play, and any with steps still to write. */
export class Sessions {
  readonly elsewhere = signal<SaveManager["elsewhere"]["value"]>(null);
  readonly #parts: Parts;
  readonly #all = new Set<SaveSession>();
  readonly #inPlay = new Set<SaveSession>();
  /** Payments are made one at a time. */
  #payments = Promise.resolve();
  #paying = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The session that may still write to this place. */
  at(place: Place): SaveSession | undefined {
    return [...this.#all].find((it) => it.place === place && !it.stopped.peek());
  }

  /** The sessions, stopped or not, with steps that are only in memory. */
  unwritten(): SaveSession[] {
    return [...this.#all].filter((session) => session.hasUnwritten);
  }

  /** Saves a new journey in the slot wanted, or else any free one. Null if there is none. */
  async begin(state: State, wanted?: number): Promise<SaveSession | null> {
    const { summary } = this.#parts;
    const free = SAVE_SLOTS.filter((slot) => !summary.slots.peek().has(slot));
    const session = this.#add(free.find((slot) => slot === wanted) ?? free[0] ?? SAVE_SLOTS[0]);
    const written = await this.start(session, { state }, "new");
    // If storage failed, the slot is a guess that the first write to succeed will check.
    if (!written && free.length === 0) session.stop("noSlot");
    if (session.stopped.peek()) this.close(session);
    else this.#showCard(session);
    return session.stopped.peek() ? null : session;
  }

  /** Opens a place under its lock. The session is null if another tab has it. */
  async open(
    place: Place,
    steal = false,
  ): Promise<{ session: SaveSession | null; status: RunReading["status"] }> {
    const { database, queue } = this.#parts;
    await queue.flush();
    const earlier = this.at(place);
    if (earlier?.hasUnwritten) {
      this.#inPlay.add(earlier);
      return { session: earlier, status: "good" };
    }
    if (!(await this.#lock(place, steal))) {
      const id = isSlot(place) ? this.#parts.summary.slots.peek().get(place)?.id : undefined;
      this.elsewhere.value = { place, id };
      return { session: null, status: "good" };
    }
    if (earlier) this.#all.delete(earlier);
    const session = this.#add(place);
    const { status } = await session.open(database);
    return { session, status };
  }

  /** Saves the state that play begins at: a new run's, or that of the run that was opened. */
  start(
    session: SaveSession,
    run: RunState,
    kind: "new" | "resumed",
    change: ProfileChange = (same) => same,
  ): Promise<boolean> {
    return this.#save(session, run, kind, change);
  }

  /** Queues a step, and resolves to whether it reached the disk. Nothing is checked or copied until a later task, so a parry never waits. */
  saveStep(
    session: SaveSession,
    run: RunState,
    command: Command,
    change: ProfileChange,
  ): Promise<boolean> {
    if (command.type !== "claim") return this.#save(session, run, "step", change);
    const paid = paidBy(command, this.#parts.summary.profile.peek());
    return this.#save(session, run, "step", (profile) => change(withoutPaid(profile, paid)), paid);
  }

  /**
   * Has the game claim whatever waits in the profile, and settles once that is saved. A lock keeps
   * other tabs from the same rewards, from a fresh read of them until the claim is on the disk.
   */
  payRewards(game: Payee): Promise<void> {
    const { content, locks, queue, summary } = this.#parts;
    const due = (): Command | null => {
      const state = game.state();
      return state && claimOf({ content, state }, summary.profile.peek());
    };
    const pay = async (): Promise<void> => {
      if (!due()) return;
      this.#paying = true;
      try {
        if (!(await locks.hold(REWARDS_LOCK, false, () => {}))) return;
        await queue.refresh();
        const claim = !queue.rewardsInDoubt && due();
        if (claim) game.dispatch(claim);
        await queue.flush();
      } finally {
        this.#paying = false;
        this.releaseIdle();
      }
    };
    return (this.#payments = this.#payments.then(pay, pay));
  }

  /** Call when the session's run is no longer in play. It keeps its lock until its last step is written. */
  close(session: SaveSession): void {
    this.#inPlay.delete(session);
    this.releaseIdle();
  }

  /** Ends play at these places, here and in any other tab, since they now hold something else. */
  async stopAt(places: readonly Place[]): Promise<void> {
    for (const place of places) {
      this.at(place)?.stop("thisTab");
      await this.#lock(place, true);
      this.#parts.locks.release(String(place));
    }
  }

  /** Lets go of each lock that nothing needs any more. */
  releaseIdle(): void {
    const { locks } = this.#parts;
    for (const session of this.#all) {
      const needed = session.hasUnwritten || (this.#inPlay.has(session) && !session.stopped.peek());
      if (needed) continue;
      this.#all.delete(session);
      if (!this.at(session.place)) locks.release(String(session.place));
    }
    const claiming = [...this.#all].some(({ pending }) => pending.some((it) => it.payment));
    if (!this.#paying && !claiming) locks.release(REWARDS_LOCK);
  }

  #add(place: Place): SaveSession {
    const { content, listener } = this.#parts;
    const session = new SaveSession(content, place, {
      ...listener,
      placed: () => void this.#lockNewSlot(session),
    });
    session.stopped.subscribe((cause) => {
      if (cause === "otherTab")
        this.elsewhere.value = { place: session.place, id: session.run?.id };
    });
    this.#all.add(session);
    this.#inPlay.add(session);
    return session;
  }

  #lock(place: Place, steal: boolean): Promise<boolean> {
    return this.#parts.locks.hold(String(place), steal, () => this.at(place)?.stop("otherTab"));
  }

  /** A new journey takes its slot's lock only once written: until then, another tab might fill the slot. */
  async #lockNewSlot({ place }: SaveSession): Promise<void> {
    await this.#lock(place, true);
    if (!this.at(place)) this.#parts.locks.release(String(place));
  }

  #save(
    session: SaveSession,
    run: RunState,
    kind: SaveKind,
    change: ProfileChange,
    paid?: Table<number>,
  ): Promise<boolean> {
    const { queue, summary } = this.#parts;
    const saved = session.push(run, kind, summary.current.peek()?.order ?? 0, paid ?? {});
    this.#all.add(session);
    if (kind !== "new" || !isSlot(session.place)) this.#showCard(session, saved);
    return queue.add(session, { change, payment: paid && { run: saved.id, rewards: paid } });
  }

  #showCard({ place, stopped, run: latest }: SaveSession, run = latest): void {
    if (run && !stopped.peek()) this.#parts.summary.show(cardOf(place, run));
  }
}
