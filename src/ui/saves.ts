import type { ReadonlySignal } from "@preact/signals-core";
import type { Build, Profile, Stretch } from "../sim/types/index.ts";

/** Enough of a journey to show it without opening it. */
export interface JourneyCard extends Stretch {
  readonly slot: number;
  readonly leg: number;
  /** Metres. */
  readonly distance: number;
  readonly build: Build;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

/** What screens know of stored progress. */
export interface Saves {
  /** The journey that Continue opens. */
  readonly latest: ReadonlySignal<JourneyCard | null>;
  readonly profile: ReadonlySignal<Profile>;
  /** `change` is given the newest stored profile, since another tab may have written one. It must be pure. */
  changeProfile(change: (profile: Profile) => Profile): Promise<void>;
  /** Whether there is progress that storage would not take. */
  readonly unsaved: ReadonlySignal<boolean>;
  /** It loads on first use. */
  shelf(): Promise<Shelf>;
}

export type SlotView = { readonly slot: number } & (
  | { readonly status: "good" | "repaired"; readonly card: JourneyCard }
  | { readonly status: "empty" | "damaged" | "tooNew" | "unreadable" }
);

export interface EarlierCopy {
  /** Its `slot` is the one that it would be restored to. */
  readonly card: JourneyCard;
  /** The journey that would make way, and become an earlier copy itself. */
  readonly over: JourneyCard | null;
  restore(): Promise<void>;
}

/** What a code holds, and what importing it would do. */
export interface Offer {
  /** A card's `slot` is where it would go, or 0 if there is no room. */
  readonly journeys: readonly Omit<EarlierCopy, "restore">[];
  readonly profile: Profile;
  accept(): Promise<void>;
}

/** How the shelf says that it has changed nothing. The message is in the player's language. */
export class Declined extends Error {}

/** All that is stored, for the screens that manage it. */
export interface Shelf {
  slots(): Promise<readonly SlotView[]>;
  remove(slot: number): Promise<void>;
  /** Newest first. */
  copies(): Promise<readonly EarlierCopy[]>;
  /** The records that were set aside before a repair, as JSON, or null if there are none. */
  originals(): Promise<string | null>;
  exportCode(): Promise<string>;
  examine(given: string | Blob): Promise<Offer>;
  lastImport(): Promise<{ readonly at: number; undo(): Promise<void> } | null>;
}
