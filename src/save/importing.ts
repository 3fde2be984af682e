import type { Values } from "../settings/schema.ts";
import type { Content, Profile } from "../sim/types/index.ts";
import { recordOf, replaceRun } from "./copies.ts";
import { fetchStored, randomId, type Store, transact } from "./database.ts";
import { type Place, type ProfileRecord, isSealed, sealed } from "./format.ts";
import { merge, unmerge } from "./merge.ts";
import type { Move } from "./parcel.ts";
import { isProfile, readProfile } from "./read-profile.ts";

/** All that the last import changed, as it was before. */
export interface Undo {
  readonly id: string;
  readonly at: number;
  readonly runs: readonly (readonly [Place, unknown])[];
  readonly profiles: readonly [before: Profile, after: Profile];
  readonly settings: Partial<Values>;
}

/** A profile that is too new or awaits repair is left as it is. */
async function rewriteProfile(
  store: Store,
  change: (profile: Profile) => Profile,
): Promise<Undo["profiles"]> {
  const { status, profile, receipts } = readProfile(await store.get("profile"));
  const record: ProfileRecord = sealed({ profile: change(profile), receipts });
  if (status === "tooNew" || status === "repaired" || !isProfile(record.profile))
    return [profile, profile];
  await store.put(record, "profile");
  return [profile, record.profile];
}

/** Stores the runs and merges the profile, in one transaction with the means to undo both. */
export function storeImport(
  content: Content,
  moves: readonly Move[],
  profile: Profile,
  settings: Undo["settings"],
): Promise<void> {
  const id = randomId();
  const at = Date.now();
  return transact(async (store) => {
    if (Object(await store.get("undo")).id === id) return;
    const runs: [Place, unknown][] = [];
    for (const { run, to } of moves) {
      if (!to) continue;
      // The first is the one last played, and it is the one that Continue should open.
      const savedAt = runs.length === 0 ? at : Math.min(run.savedAt, at - 1);
      runs.push([to, await store.get(to)]);
      await replaceRun(store, content, to, recordOf(run, id, savedAt));
    }
    const profiles = await rewriteProfile(store, (mine) => merge(mine, profile));
    await store.put(sealed<Undo>({ id, at, runs, profiles, settings }), "undo");
  });
}

/** Null once the game has been updated: the journeys that it replaced are still among the earlier copies. */
export async function readUndo(): Promise<Undo | null> {
  const stored = await fetchStored("undo").catch(() => null);
  return isSealed(stored) ? (stored as Undo) : null;
}

export function storeUndo(content: Content, { id, runs, profiles }: Undo): Promise<void> {
  return transact(async (store) => {
    if (Object(await store.get("undo")).id !== id) return;
    for (const [place, record] of runs) await replaceRun(store, content, place, record);
    await rewriteProfile(store, (now) => unmerge(...profiles, now));
    await store.delete("undo");
  });
}
