import { batch, computed, signal } from "@preact/signals-core";
import { NEW_PROFILE } from "../sim/profile.ts";
import {
  APART,
  invitesContinue,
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
  const { mode, distance, hero, phase } = state;
  const ended = phase.kind === "ended";
  return {
    place,
    id,
    mode,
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
export const SUMMARY_KEYS = ["profile", ...SAVE_SLOTS, ...APART];

function newest(cards: Iterable<RunCard | undefined>): RunCard | null {
  const known = [...cards].filter((card) => card !== undefined);
  return known.toSorted((a, b) => b.order - a.order)[0] ?? null;
}

/** All that the title needs of saving. It is filled from raw records, and then kept true by the `SaveStore`. */
export class Summary {
  readonly profile = signal(NEW_PROFILE);
  /** The slots that hold anything, and a card for each that can be opened. */
  readonly slots = signal<ReadonlyMap<number, RunCard | undefined>>(new Map());
  /** The same for the other modes' places, where a run is under way. */
  readonly underWay = signal<ReadonlyMap<Place, RunCard | undefined>>(new Map());
  /** The journey that was last played. */
  readonly latest = computed(() => newest(this.slots.value.values()));
  /** The run that Continue opens: the last played, of any mode. */
  readonly current = computed(() =>
    newest([...this.slots.value.values(), ...this.underWay.value.values()]),
  );
  /** Whether there is progress that storage would not take. */
  readonly unsaved = signal(false);
  /** The profile as it was first read, for the store to start from. */
  firstRead: StoredProfile | undefined;

  /** Shows the records that can be trusted without validation, and says whether that is all of them. */
  showRaw(records: ReadonlyMap<unknown, unknown>): boolean {
    const trusted = new Map([...records].filter(([, record]) => isTrusted(record)));
    const cardAt = (place: Place): RunCard | undefined =>
      trusted.has(place) ? cardOf(place, trusted.get(place) as RunRecord) : undefined;
    const open = APART.filter((place) => invitesContinue(place, records.get(place)));
    // The title shows nothing of a run that is over, so it needn't load the store to check one.
    const isOver = (key: unknown): boolean =>
      APART.some((place) => place === key && !open.includes(place));
    this.firstRead = trusted.get("profile") as StoredProfile | undefined;
    batch(() => {
      this.profile.value = this.firstRead?.profile ?? NEW_PROFILE;
      const filled = SAVE_SLOTS.filter((slot) => records.has(slot));
      this.slots.value = new Map(filled.map((slot) => [slot, cardAt(slot)]));
      this.underWay.value = new Map(open.map((place) => [place, cardAt(place)]));
    });
    return [...records.keys()].every((key) => trusted.has(key) || isOver(key));
  }

  /** Follows a run that has just taken a step. */
  show(card: RunCard): void {
    const { place, ended } = card;
    if (typeof place === "number") {
      this.slots.value = new Map(this.slots.peek()).set(place, card);
      return;
    }
    const underWay = new Map(this.underWay.peek()).set(place, card);
    if (ended) underWay.delete(place);
    this.underWay.value = underWay;
  }
}
