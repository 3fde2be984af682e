import type { Values } from "../settings/schema.ts";
import type { Content } from "../sim/types/index.ts";
import { branchAt, deleteRun, keepBranch, keepCopy, readRunAt } from "./copies.ts";
import type { Reader, Store } from "./database.ts";
import {
  FORMAT,
  isIntact,
  type Place,
  recordOf,
  type SavedRun,
  SAVE_SLOTS,
  stamped,
  type TalliedProfile,
} from "./format.ts";
import { takeBack } from "./payments.ts";
import { isSlot } from "./places.ts";
import { readProfile } from "./read-profile.ts";
import type { PendingChange } from "./writer.ts";

// Until the next import, every change to the profile is also made to a second profile that the
// import never touched. Undo puts that one back, and so needs to know nothing of any field.

interface ImportedRun {
  readonly place: Place;
  readonly id: string;
  readonly steps: number;
  /** The key of the branch that it replaced. */
  readonly replaced?: string | undefined;
}

/** A reward paid since the import that Undo must take back: either it or the run that got it was imported. */
export interface Payment {
  readonly run: string;
  readonly reward: string;
  readonly amount: number;
  /** Whether the reward was the player's own, paid into an imported run. */
  readonly own: boolean;
}

/** The last import. Its `profile` is the one that there would be without it. */
export interface Undo extends TalliedProfile {
  readonly id: string;
  readonly at: number;
  /** A checksum of what was imported, by which a second import of it is known. */
  readonly code: string;
  readonly runs: readonly ImportedRun[];
  readonly settings: { readonly before: Partial<Values>; readonly after: Partial<Values> };
  readonly payments: readonly Payment[];
}

/** Null once the format has changed. The runs that the import replaced remain as branches. */
export async function readUndo(store: Reader): Promise<Undo | null> {
  const stored = await store.get("undo");
  if (Object(stored).format !== FORMAT || !isIntact(stored)) return null;
  const { status, profile, tallies } = readProfile(stored);
  const { id, at, code, runs, settings, payments }: Undo = stored;
  return status === "good" ? { id, at, code, runs, settings, payments, profile, tallies } : null;
}

export async function writeUndo(store: Store, undo: Undo): Promise<void> {
  await store.put(stamped(undo), "undo");
}

/** Makes these changes to the profile that Undo would put back, if there is one. */
export async function followChanges(
  store: Store,
  changes: readonly PendingChange[],
  apply: (from: TalliedProfile) => TalliedProfile,
): Promise<void> {
  const undo = await readUndo(store);
  if (!undo) return;
  const changed = apply(undo);
  const payments = changes
    .flatMap(({ payment }) => payment ?? [])
    .flatMap(({ run, rewards }) =>
      Object.entries(rewards).map(([reward, amount]) => {
        return { run, reward, amount, own: reward in changed.profile.rewards };
      }),
    )
    .filter(({ run, own }) => !own || undo.runs.some(({ id }) => id === run));
  if (changed.profile === undo.profile && payments.length === 0) return;
  await writeUndo(store, { ...undo, ...changed, payments: [...undo.payments, ...payments] });
}

/** Takes each payment back from its run. One that has been spent stays marked as paid. */
async function reversePayments(
  store: Store,
  content: Content,
  { payments, profile }: Undo,
  changed: Set<Place>,
): Promise<Undo["profile"]> {
  const rewards = { ...profile.rewards };
  const runs = new Map<Place, SavedRun>();
  for (const slot of payments.length > 0 ? SAVE_SLOTS : []) {
    const { status, run } = await readRunAt(store, content, slot);
    if (status === "good") runs.set(slot, run);
  }
  for (const { run: id, reward, amount, own } of payments) {
    const [place, run] = [...runs].find(([, it]) => it.id === id) ?? [];
    const without = run && takeBack(run, reward, amount);
    if (place && without) {
      runs.set(place, without);
      await store.put(recordOf(without), place);
      changed.add(place);
      if (own) rewards[reward] = (rewards[reward] ?? 0) + amount;
    } else if (!own) rewards[reward] = 0;
  }
  return { ...profile, rewards };
}

/** Whether it changed the place. A run that the player has put there since is left alone. */
async function removeRun(store: Store, content: Content, imported: ImportedRun): Promise<boolean> {
  const { place, id, steps, replaced } = imported;
  const { run } = await readRunAt(store, content, place);
  const { record: earlier } = replaced ? await branchAt(store, replaced) : {};
  if (run?.id !== id || (replaced && !earlier)) return false;
  const played = run.steps !== steps;
  // A mode's place holds one run. If the player has played the imported one, Undo leaves it there.
  if (played && !isSlot(place)) return false;
  await (played ? keepBranch(store, place, run) : keepCopy(store, place, recordOf(run)));
  if (!replaced) await deleteRun(store, place);
  else {
    await store.put(earlier, place);
    await store.delete(replaced);
  }
  return true;
}

/** Undoes the import with this id, if it is still the last, and gives the places that changed. */
export async function undoImport(store: Store, content: Content, id: string): Promise<Place[]> {
  const undo = await readUndo(store);
  if (undo?.id !== id) return [];
  const changed = new Set<Place>();
  const profile = await reversePayments(store, content, undo, changed);
  for (const run of undo.runs.toReversed()) {
    if (await removeRun(store, content, run)) changed.add(run.place);
  }
  const { device, receipts } = readProfile(await store.get("profile"));
  await store.put(stamped({ profile, tallies: undo.tallies, device, receipts }), "profile");
  await store.delete("undo");
  return [...changed];
}
