import { batch, computed, signal } from "@preact/signals-core";
import { NEW_PROFILE } from "../sim/profile.ts";
import {
  isTrusted,
  type Place,
  type RunRecord,
  type SavedRun,
  SAVE_SLOTS,
  type StoredProfile,
} from "./format.ts";
import type { RunCard } from "./types.ts";

export function cardOf(place: Place, { id, state, savedAt, order }: SavedRun): RunCard {
  const { biome, warden, late, number: leg } = state.leg;
  const { distance, hero, phase } = state;
  const ended = phase.kind === "ended";
  return {
    place,
    id,
    biome,
    warden,
    late,
    leg,
    distance,
    build: hero.build,
    ended,
    savedAt,
    order,
  };
}

/** The keys that `Summary.showRaw` reads. */
export const SUMMARY_KEYS = ["profile", ...SAVE_SLOTS];

/** All that the title needs of saving. It is filled from raw records, and then kept true by the `SaveStore`. */
export class Summary {
  readonly profile = signal(NEW_PROFILE);
  /** The slots that hold anything, and a card for each that can be opened. */
  readonly slots = signal<ReadonlyMap<number, RunCard | undefined>>(new Map());
  /** The journey that Continue opens. */
  readonly latest = computed(() => {
    const cards = [...this.slots.value.values()].filter((card) => card !== undefined);
    return cards.toSorted((a, b) => b.order - a.order)[0] ?? null;
  });
  /** Whether there is progress that storage would not take. */
  readonly unsaved = signal(false);
  /** The profile as it was first read, for the store to start from. */
  firstRead: StoredProfile | undefined;

  /** Shows the records that can be trusted without validation, and says whether that is all of them. */
  showRaw(records: ReadonlyMap<unknown, unknown>): boolean {
    const trusted = new Map([...records].filter(([, record]) => isTrusted(record)));
    const cardAt = (slot: number): RunCard | undefined =>
      trusted.has(slot) ? cardOf(slot, trusted.get(slot) as RunRecord) : undefined;
    this.firstRead = trusted.get("profile") as StoredProfile | undefined;
    batch(() => {
      this.profile.value = this.firstRead?.profile ?? NEW_PROFILE;
      const filled = SAVE_SLOTS.filter((slot) => records.has(slot));
      this.slots.value = new Map(filled.map((slot) => [slot, cardAt(slot)]));
    });
    return trusted.size === records.size;
  }
}
