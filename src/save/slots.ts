import { batch, signal } from "@preact/signals-core";
import type { Content } from "../sim/types/index.ts";
import {
  backUp,
  branchAt,
  branchKeys,
  branchOff,
  copiesAt,
  deleteRun,
  originals,
  readRunAt,
} from "./copies.ts";
import type { Database, Reader, Store } from "./database.ts";
import { isTrusted, type Place, recordOf, type SavedRun, SAVE_SLOTS } from "./format.ts";
import { type Held, isAsShown, placeRuns } from "./incoming-runs.ts";
import { allPlaces, isSameState, isSlot } from "./places.ts";
import { readRun, type RunReading } from "./read-run.ts";
import type { Sessions } from "./sessions.ts";
import { cardOf, type Summary } from "./summary.ts";
import type { EarlierCopy, PlaceView, Refusal, Result } from "./types.ts";

/** Changes what is stored in one transaction. The work gives the places that it changed, or a refusal. */
export type Rearrange = (work: (store: Store) => Promise<readonly Place[] | Refusal>) => Result;

interface Parts {
  readonly content: Content;
  readonly database: Database;
  readonly sessions: Sessions;
  readonly summary: Summary;
  readonly rearrange: Rearrange;
}

/** A stored copy, unchecked. Only a branch has a key of its own. */
interface StoredCopy {
  readonly place: Place;
  readonly record: unknown;
  readonly key?: string;
}

async function storedCopies(store: Reader): Promise<StoredCopy[]> {
  const found: StoredCopy[] = [];
  for (const key of await branchKeys(store)) {
    const { place, record } = await branchAt(store, key);
    if (place && allPlaces().includes(place)) found.push({ place, record, key });
  }
  for (const place of SAVE_SLOTS) {
    for (const record of await copiesAt(store, place)) found.push({ place, record });
  }
  return found;
}

/** Reads, empties and restores the slots and the places of other modes. */
export class Slots {
  readonly views = signal<readonly PlaceView[]>([]);
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** What a place holds, counting progress that is only in memory. A record that `trusts` passes is not checked. */
  async read(place: Place, trusts = (_record: unknown) => false): Promise<RunReading> {
    const { content, database, sessions } = this.#parts;
    // Each place has its own transaction, so that one unreadable record hides no other.
    const stored = await database
      .read(async (store): Promise<RunReading> => {
        const record = await store.get(place);
        return trusts(record) ? { status: "good", run: record } : readRunAt(store, content, place);
      })
      .catch((): RunReading => ({ status: "unreadable" }));
    const session = sessions.at(place);
    return session?.run && session.hasUnwritten ? { status: "good", run: session.run } : stored;
  }

  async readAll(trusts?: typeof isTrusted): Promise<Held> {
    const read = async (place: Place): Promise<[Place, RunReading]> => [
      place,
      await this.read(place, trusts),
    ];
    return new Map(await Promise.all(allPlaces().map(read)));
  }

  /** Brings `views` and the title's summary up to date. */
  async refresh(): Promise<void> {
    const { database, summary } = this.#parts;
    const [held, keys] = await Promise.all([
      // A card needs no fitting to today's content. A run that is to be compared with another does.
      this.readAll(isTrusted),
      database.read((store) => store.getAllKeys()).catch(() => null),
    ]);
    const views = [...held].map(([place, { status, run }]) =>
      run ? { place, status, card: cardOf(place, run) } : { place, status },
    );
    // Where nothing at all can be read, a new journey may still begin: its write checks the slot again.
    const filled = views.filter(
      ({ place, status }) =>
        isSlot(place) && status !== "empty" && (keys || status !== "unreadable"),
    );
    const underWay = views.filter(({ place, card }) => !isSlot(place) && card && !card.ended);
    batch(() => {
      summary.underWay.value = new Map(underWay.map(({ place, card }) => [place, card]));
      this.views.value = views;
      summary.slots.value = new Map(filled.map(({ place, card }) => [Number(place), card]));
    });
  }

  remove(slot: number): Result {
    return this.#parts.rearrange(async (store) => {
      const { status } = await readRunAt(store, this.#parts.content, slot);
      await backUp(store, slot, status);
      if (status !== "empty") await deleteRun(store, slot);
      return [slot];
    });
  }

  async copies(): Promise<EarlierCopy[]> {
    const { content, database } = this.#parts;
    const held = await this.readAll();
    const listed: SavedRun[] = [];
    const copies = (await database.read(storedCopies).catch(() => [])).flatMap((copy) => {
      const { run } = readRun(content, copy.place, copy.record);
      if (!run || listed.some((it) => it.id === run.id && isSameState(it, run))) return [];
      listed.push(run);
      return this.#offer(copy, run, held) ?? [];
    });
    return copies.toSorted(
      (a, b) => Number(!!b.remove) - Number(!!a.remove) || b.card.order - a.card.order,
    );
  }

  async originals(): Promise<string | null> {
    try {
      const aside = await this.#parts.database.read(originals);
      return aside.length > 0 ? JSON.stringify(aside) : null;
    } catch {
      return null;
    }
  }

  #offer({ place, key }: StoredCopy, copy: SavedRun, held: Held): EarlierCopy | undefined {
    const { content, rearrange } = this.#parts;
    // Unlike an import, a copy may replace its own place's damaged save: that is what it is for.
    const damaged = held.get(place)?.status === "damaged";
    const room: Held = damaged ? new Map([...held, [place, { status: "empty" }]]) : held;
    const [placement] = placeRuns(content, new Map([[place, copy]]), room);
    if (!placement || placement.arrival === "noRoom" || placement.arrival === "same") return;
    const { run, to, over } = placement;
    const restore = (): Result =>
      rearrange(async (store) => {
        const now = await readRunAt(store, content, to);
        // A write that seemed to fail may have been made.
        if (now.run?.id === run.id && isSameState(now.run, run)) return [to];
        if (!isAsShown(placement, now)) return "changed";
        await branchOff(store, content, to);
        await store.put(recordOf(run), to);
        if (key) await store.delete(key);
        return [to];
      });
    return {
      card: cardOf(to, run),
      over: over ? cardOf(to, over) : null,
      restore,
      ...(key && { remove: () => rearrange((store) => store.delete(key).then(() => [])) }),
    };
  }
}
