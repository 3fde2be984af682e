import type { Content } from "../sim/types/index.ts";
import { addToList, listAt, type Reader, type Store } from "./database.ts";
import { checksum, type Place, recordOf, type SavedRun } from "./format.ts";
import { hasEnded, isSlot } from "./places.ts";
import { readRun, runIdOf, type RunReading } from "./read-run.ts";

// Nothing that leaves a place is simply dropped. It is kept in one of three ways:
// - an automatic copy, of which each slot keeps its newest few;
// - a branch, which holds play that no other save does, and stays until the player deletes it;
// - an original, set aside unchanged because it could not be opened as it was.

/** A slot keeps this many copies of its latest journey, and the last copy of so many before it. */
const COPIES_OF_LATEST = 5;
const EARLIER_JOURNEYS = 3;
const MOST_ORIGINALS = 8;
const MOST_DELETIONS = 12;
const BRANCH = "branch-";

/** Newest first, and unchecked. */
export function copiesAt(store: Reader, place: Place): Promise<unknown[]> {
  return listAt(store, `copies-${place}`);
}

export async function readRunAt(
  store: Reader,
  content: Content,
  place: Place,
): Promise<RunReading> {
  return readRun(content, place, await store.get(place), await copiesAt(store, place));
}

/** Adds a good record to its slot's automatic copies. Other places have none, since a run there has one life. */
export async function keepCopy(store: Store, place: Place, record: unknown): Promise<void> {
  if (!isSlot(place)) return;
  const stateOf = (copy: unknown): string => JSON.stringify(Object(copy).state);
  const state = stateOf(record);
  const all = [record, ...(await copiesAt(store, place)).filter((it) => stateOf(it) !== state)];
  const ids = all.map(runIdOf);
  const journeys = [...new Set(ids)].slice(0, 1 + EARLIER_JOURNEYS);
  const kept = all.filter((copy, index) => {
    const id = runIdOf(copy);
    const newer = ids.slice(0, index).filter((other) => other === id).length;
    return journeys.includes(id) && newer < (id === ids[0] ? COPIES_OF_LATEST : 1);
  });
  await store.put(kept, `copies-${place}`);
}

/** Gives the branch's key, which comes from its contents, so keeping one twice changes nothing. */
export async function keepBranch(store: Store, place: Place, run: SavedRun): Promise<string> {
  const key = BRANCH + checksum(run.id + JSON.stringify(run.state));
  await store.put({ place, record: recordOf(run) }, key);
  return key;
}

export async function branchKeys(store: Reader): Promise<string[]> {
  return (await store.getAllKeys()).map(String).filter((key) => key.startsWith(BRANCH));
}

/** The branch stored under this key, not yet validated. */
export async function branchAt(
  store: Reader,
  key: string,
): Promise<{ place?: Place; record?: unknown }> {
  return Object(await store.get(key));
}

export function setAside(store: Store, original: unknown): Promise<void> {
  return addToList(store, "aside", original, MOST_ORIGINALS);
}

export function originals(store: Reader): Promise<unknown[]> {
  return listAt(store, "aside");
}

/** Before a place is written over: a good record joins the automatic copies, and a bad one is set aside. */
export async function backUp(
  store: Store,
  place: Place,
  status: RunReading["status"],
): Promise<void> {
  const stored: unknown = await store.get(place);
  if (status === "good") await keepCopy(store, place, stored);
  else if (status !== "empty") await setAside(store, stored);
}

/** Before another run takes a place: one that is under way there becomes a branch, whose key this gives. */
export async function branchOff(
  store: Store,
  content: Content,
  place: Place,
): Promise<string | undefined> {
  const { status, run } = await readRunAt(store, content, place);
  if (status !== "good" && status !== "empty") await setAside(store, await store.get(place));
  return run && !hasEnded(run) ? keepBranch(store, place, run) : undefined;
}

/** Empties a place. The run's id is noted, or a tab still playing it would take the browser to have cleared it. */
export async function deleteRun(store: Store, place: Place): Promise<void> {
  await addToList(store, "deleted", runIdOf(await store.get(place)), MOST_DELETIONS);
  await store.delete(place);
}

export async function wasDeleted(store: Reader, id: string): Promise<boolean> {
  return (await listAt(store, "deleted")).includes(id);
}
