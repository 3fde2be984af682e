import type { Content, State } from "../sim/types/index.ts";
import { listAt, type Reader, setAside, type Store } from "./database.ts";
import { type Place, type Run, type RunRecord, sealed } from "./format.ts";
import { readRun } from "./read-run.ts";

/** A slot keeps this many copies of its latest journey, and the last copy of so many before it. */
const OF_LATEST = 5;
const EARLIER_JOURNEYS = 3;

export function recordOf({ state, extra }: Run, writer: string, savedAt = Date.now()): RunRecord {
  return sealed({ savedAt, writer, state, ...(extra !== undefined && { extra }) });
}

/** Newest first, and unchecked. */
export function copiesAt(store: Reader, place: Place): Promise<unknown[]> {
  return listAt(store, `copies-${place}`);
}

function stateOf(record: unknown): Partial<State> {
  return Object(Object(record).state);
}

/** Adds a good record to its slot's earlier copies. */
export async function keepCopy(store: Store, slot: number, record: unknown): Promise<void> {
  const state = JSON.stringify(stateOf(record));
  const others = (await copiesAt(store, slot)).filter(
    (copy) => JSON.stringify(stateOf(copy)) !== state,
  );
  const seeds = [record, ...others].map((copy) => stateOf(copy).seed);
  const journeys = [...new Set(seeds)].slice(0, 1 + EARLIER_JOURNEYS);
  const kept = [record, ...others].filter((_, index) => {
    const newer = seeds.slice(0, index).filter((seed) => seed === seeds[index]).length;
    return journeys.includes(seeds[index]) && newer < (seeds[index] === seeds[0] ? OF_LATEST : 1);
  });
  await store.put(kept, `copies-${slot}`);
}

/** Puts a record, or nothing, in a place. A good journey that was there joins the copies; a bad record is set aside. */
export async function replaceRun(
  store: Store,
  content: Content,
  place: Place,
  record: unknown,
): Promise<void> {
  const stored: unknown = await store.get(place);
  const { status } = readRun(content, place, stored);
  if (status !== "good" && status !== "empty") await setAside(store, stored);
  if (status === "good" && place !== "daily") await keepCopy(store, place, stored);
  await (record === undefined ? store.delete(place) : store.put(record, place));
}
