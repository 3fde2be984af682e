import { content } from "../content/index.ts";
import { copiesAt } from "../save/copies.ts";
import { type Store, transact } from "../save/database.ts";
import { type Place, PLACES, SLOTS } from "../save/format.ts";
import { type Reading, readRun } from "../save/read-run.ts";
import type { App } from "./app.ts";
import { cardOf, filled, showCards } from "./saved.ts";
import { sittingAt } from "./sittings.ts";
import { buttonTo, toast } from "./toast.ts";

async function readAt(store: Store, place: Place): Promise<Reading> {
  return readRun(content, place, await store.get(place), await copiesAt(store, place));
}

/** What a place holds, counting progress that is only in memory. */
export async function readPlace(place: Place): Promise<Reading> {
  const sitting = sittingAt(place);
  if (sitting?.run && sitting.hasUnwritten) {
    return { ...sitting.run, status: "good", savedAt: Date.now() };
  }
  // Each place has its own transaction, so that one unreadable record hides no other.
  return transact((store) => readAt(store, place), "readonly").catch(() => ({
    status: "unreadable",
  }));
}

export async function readPlaces(): Promise<Map<Place, Reading>> {
  return new Map(
    await Promise.all(PLACES.map(async (place) => [place, await readPlace(place)] as const)),
  );
}

/** Reads every journey slot in full, and brings the title's card up to date. */
export async function survey(): Promise<{ slot: number; reading: Reading }[]> {
  const [denied, ...slots] = await Promise.all([
    transact((store) => store.count(), "readonly").then(
      () => false,
      () => true,
    ),
    ...SLOTS.map(async (slot) => ({ slot, reading: await readPlace(slot) })),
  ]);
  // Where nothing at all can be read, a new journey may still begin: its write checks the slot again.
  const known = slots.filter(
    ({ reading: { status } }) => status !== "empty" && !(denied && status === "unreadable"),
  );
  showCards(
    slots.flatMap(({ slot, reading }) => ("state" in reading ? cardOf(slot, reading) : [])),
    known.map(({ slot }) => slot),
  );
  return slots;
}

let warned = false;

/** Says once if a journey can't be opened, since Continue would pass over it in silence. */
export async function lookCloser(app: App): Promise<void> {
  const slots = await survey();
  const refused = slots.some(
    ({ slot, reading }) => filled.peek().includes(slot) && !("state" in reading),
  );
  if (!refused || warned) return;
  warned = true;
  await toast(app, { text: "saving-refused", button: buttonTo(app, "slots", "saving-see") });
}
