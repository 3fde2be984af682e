import { type SettingName, validSettings, type Values } from "../settings/schema.ts";
import type { Content } from "../sim/types/index.ts";
import { type Bundle, pack, unpack } from "./bundle.ts";
import { MOST_BYTES } from "./code.ts";
import { branchOff, readRunAt } from "./copies.ts";
import type { Database, Store } from "./database.ts";
import {
  checksum,
  type Place,
  randomId,
  recordOf,
  type SavedRun,
  stamped,
  type TalliedProfile,
} from "./format.ts";
import { isAsShown, isHarmless, type Placement, placeRuns } from "./incoming-runs.ts";
import { paidOnlyTo, withRewardsOf } from "./payments.ts";
import { compareProgress } from "./places.ts";
import { mergeProfiles } from "./profile-schema.ts";
import { readProfile } from "./read-profile.ts";
import type { Sessions } from "./sessions.ts";
import type { Rearrange, Slots } from "./slots.ts";
import { cardOf } from "./summary.ts";
import type { ImportChoice, ImportPreview, Refusal, Result, SaveManager } from "./types.ts";
import { type Payment, readUndo, type Undo, undoImport, writeUndo } from "./undo.ts";
import type { WriteQueue } from "./write-queue.ts";

export interface SettingsAccess {
  readonly values: { peek(): Values };
  change(changes: Partial<Values>): void;
}

interface Parts {
  readonly content: Content;
  readonly database: Database;
  readonly queue: WriteQueue;
  readonly sessions: Sessions;
  readonly slots: Slots;
  readonly settings: SettingsAccess;
  readonly rearrange: Rearrange;
}

/** What the player has chosen to import. */
interface Import extends Pick<Undo, "id" | "at" | "code" | "settings"> {
  readonly placements: readonly Placement[];
  readonly records: TalliedProfile | null;
  /** Runs that are not imported, but whose rewards go to this device's copy of them. */
  readonly leftWithRewards: readonly Placement[];
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function namesIn(settings: Partial<Values>): SettingName[] {
  return Object.keys(settings) as SettingName[];
}

function only(names: readonly SettingName[], values: Partial<Values>): Partial<Values> {
  return Object.fromEntries(names.map((name) => [name, values[name]]));
}

/** Whether `theirs` holds anything new. Each side is first merged with itself, which sorts its keys for the comparison. */
function addsTo(mine: TalliedProfile, theirs: TalliedProfile): boolean {
  const merged = mergeProfiles(mine, theirs);
  return !isSame(mergeProfiles(merged, merged), mergeProfiles(mine, mine));
}

function holdsRewards({ run, over }: Placement): boolean {
  return !!over && paidOnlyTo(run, over).length > 0;
}

/** The records mark these rewards as paid, so they would be lost with the copy that is left. */
async function payFromLeftCopy(
  store: Store,
  content: Content,
  { run, to, over }: Placement,
): Promise<Payment[]> {
  if (!over) return [];
  const kept = withRewardsOf(content, over, run);
  await store.put(recordOf(kept), to);
  return paidOnlyTo(kept, over).map(([reward, amount]) => ({
    run: kept.id,
    reward,
    amount,
    own: false,
  }));
}

/** Stores the runs and merges the profile, with the means to undo both. */
async function storeImport(
  store: Store,
  content: Content,
  { placements, records, leftWithRewards, ...details }: Import,
): Promise<Place[] | Refusal> {
  const touched = [...placements, ...leftWithRewards];
  const places = touched.map(({ to }) => to);
  const last = await readUndo(store);
  // A write that seemed to fail may have been made.
  if (last?.id === details.id) return places;
  for (const placement of touched) {
    const now = await readRunAt(store, content, placement.to);
    if (now.status === "damaged" || !isAsShown(placement, now)) return "changed";
  }
  const { status, profile, tallies, device, receipts } = readProfile(await store.get("profile"));
  if (status === "tooNew") return "outdated";
  if (status === "repaired") return "changed";
  const mine = { profile, tallies };
  const merges = records && addsTo(mine, records);
  // An import that brings nothing leaves the last one to be undone.
  if (!merges && places.length === 0 && namesIn(details.settings.after).length === 0) return [];

  // So does taking more from the same code: Undo then takes out all of it.
  const earlier = last?.code === details.code ? last : null;
  const runs = [...(earlier?.runs ?? [])];
  for (const { run, to } of placements) {
    const replaced = await branchOff(store, content, to);
    runs.push({ place: to, id: run.id, steps: run.steps, replaced });
    await store.put(recordOf(run), to);
  }
  const payments = [...(earlier?.payments ?? [])];
  for (const left of leftWithRewards)
    payments.push(...(await payFromLeftCopy(store, content, left)));
  const merged = merges ? mergeProfiles(mine, records) : mine;
  await store.put(stamped({ ...merged, device, receipts }), "profile");
  const settings = {
    before: { ...details.settings.before, ...earlier?.settings.before },
    after: { ...earlier?.settings.after, ...details.settings.after },
  };
  await writeUndo(store, { ...mine, ...earlier, ...details, runs, settings, payments });
  return places;
}

/** Export, import and undo. */
export class Transfer {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Every run that can be opened, saved or not, with the profile and the settings. */
  async exportCode(): Promise<string> {
    const { queue, sessions, settings, slots } = this.#parts;
    await queue.refresh();
    const runs = new Map<Place, SavedRun>();
    for (const [place, { run }] of await slots.readAll()) if (run) runs.set(place, run);
    // A run that another tab has taken may be further on here, in steps that storage has refused.
    for (const { place, run } of sessions.unwritten()) {
      const stored = runs.get(place);
      if (run && (!stored || (stored.id === run.id && compareProgress(run, stored) > 0)))
        runs.set(place, run);
    }
    return pack({ ...queue.current, runs, settings: settings.values.peek() });
  }

  async preview(given: string | Blob): Promise<ImportPreview | Refusal> {
    const { content, queue, slots } = this.#parts;
    if (given instanceof Blob && given.size > MOST_BYTES) return "tooBig";
    const text = given instanceof Blob ? await given.text().catch(() => "") : given;
    const bundle = await unpack(content, text);
    if (typeof bundle === "string") return bundle;
    await queue.refresh();
    const held = await slots.readAll();
    if ([...held.values()].every(({ status }) => status === "unreadable")) return "storage";

    const placements = placeRuns(content, bundle.runs, held);
    const mine = queue.current;
    const paysJourney = placements.some((it) => !isHarmless(it) && holdsRewards(it));
    const records =
      addsTo(mine, bundle) || paysJourney
        ? { before: mine.profile, after: mergeProfiles(mine, bundle).profile, paysJourney }
        : null;
    const settings = this.#settingsOffered(bundle);
    return {
      runs: placements.map(({ run, to, over, arrival }) => ({
        card: cardOf(to, run),
        over: over ? cardOf(to, over) : null,
        arrival,
      })),
      records,
      settings,
      suggested: {
        runs: placements.filter(isHarmless).map(({ to }) => to),
        records: !!records,
        settings: settings.length > 0,
      },
      accept: (choice) => this.#accept(bundle, placements, choice),
    };
  }

  async lastImport(): ReturnType<SaveManager["lastImport"]> {
    const last = await this.#parts.database.read(readUndo).catch(() => null);
    return last && { at: last.at, undo: () => this.#undo(last) };
  }

  /** A setting that the player has changed on this device stays. Only those at their default are offered. */
  #settingsOffered(bundle: Bundle): SettingName[] {
    const [mine, defaults] = [this.#parts.settings.values.peek(), validSettings({})];
    return namesIn(bundle.settings).filter(
      (name) => isSame(mine[name], defaults[name]) && !isSame(bundle.settings[name], mine[name]),
    );
  }

  async #accept(bundle: Bundle, placements: readonly Placement[], choice: ImportChoice): Result {
    const { content, rearrange, settings } = this.#parts;
    const names = choice.settings ? this.#settingsOffered(bundle) : [];
    const taken = placements.filter(
      ({ to, arrival }) => choice.runs.includes(to) && arrival !== "noRoom" && arrival !== "same",
    );
    const chosen: Import = {
      id: randomId(),
      at: Date.now(),
      code: checksum(JSON.stringify({ ...bundle, runs: [...bundle.runs] })),
      placements: taken,
      leftWithRewards: placements.filter(
        (it) => choice.records && !taken.includes(it) && holdsRewards(it),
      ),
      records: choice.records ? bundle : null,
      settings: {
        before: only(names, settings.values.peek()),
        after: only(names, bundle.settings),
      },
    };
    const refusal = await rearrange((store) => storeImport(store, content, chosen));
    if (!refusal) settings.change(chosen.settings.after);
    return refusal;
  }

  async #undo({ id, settings: { before, after } }: Undo): Result {
    const { content, rearrange, settings } = this.#parts;
    const refusal = await rearrange(async (store) => {
      const [last, { status }] = [await readUndo(store), readProfile(await store.get("profile"))];
      if (status === "tooNew") return "outdated";
      return last && last.id !== id ? "changed" : undoImport(store, content, id);
    });
    if (refusal) return refusal;
    // A setting that the player has changed since is theirs.
    const now = settings.values.peek();
    const untouched = namesIn(after).filter((name) => isSame(now[name], after[name]));
    settings.change(only(untouched, before));
    return null;
  }
}
