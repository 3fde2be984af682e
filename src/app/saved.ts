import { signal } from "@preact/signals-core";
import type { RunRecord } from "../save/format.ts";
import { NEW_PROFILE } from "../sim/profile.ts";
import type { JourneyCard } from "../ui/saves.ts";

// What the page knows of its storage. The title's first glance fills it, and later chunks keep it true.

export const profile = signal(NEW_PROFILE);
export const latest = signal<JourneyCard | null>(null);
/** The slots that hold anything, readable or not. */
export const filled = signal<readonly number[]>([]);

export const unsaved = signal(false);

export function cardOf(
  slot: number,
  { state, savedAt }: Pick<RunRecord, "state" | "savedAt">,
): JourneyCard {
  const { biome, warden, late, number } = state.leg;
  const { distance, hero } = state;
  return { slot, biome, warden, late, leg: number, distance, build: hero.build, savedAt };
}

export function showCards(cards: readonly JourneyCard[], slots: readonly number[]): void {
  latest.value = cards.toSorted((a, b) => b.savedAt - a.savedAt)[0] ?? null;
  filled.value = slots;
}
