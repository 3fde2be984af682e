import type { ReadonlySignal } from "@preact/signals-core";
import type { SettingName } from "../settings/schema.ts";
import type { Build, Mode, Profile, Stretch } from "../sim/types/index.ts";
import type { Place } from "./format.ts";

// What screens see of saving.

export type { Place };

/** Enough of a run to show it without opening it. */
export interface RunCard extends Stretch {
  readonly place: Place;
  readonly id: string;
  readonly mode: Mode;
  readonly leg: number;
  /** Metres. */
  readonly distance: number;
  readonly build: Build;
  readonly ended: boolean;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** The highest is the one last played. */
  readonly order: number;
}

export type PlaceView = { readonly place: Place } & (
  | { readonly status: "good" | "repaired"; readonly card: RunCard }
  | { readonly status: "empty" | "damaged" | "tooNew" | "unreadable"; readonly card?: undefined }
);

/** Why a code or file can't be read. */
export type CodeFault = "blank" | "foreign" | "cut" | "altered" | "tooNew" | "tooBig";

/** Why something was not done. Nothing has changed. */
export type Refusal = CodeFault | "pastLimits" | "badRecords" | "storage" | "outdated" | "changed";

/** Null if it was done. */
export type Result = Promise<Refusal | null>;

export interface EarlierCopy {
  /** Its `place` is the one that it would be restored to. */
  readonly card: RunCard;
  /** The run that would make way, and become a branch. */
  readonly over: RunCard | null;
  restore(): Result;
  /** Only a branch can be deleted. Automatic copies expire. */
  readonly remove?: () => Result;
}

/**
 * How an arriving run stands to what is here: it fills an empty place, is a copy of the run there
 * (further on, behind, level with it or identical), would replace another run, or has nowhere to go.
 */
export type Arrival = "new" | "further" | "behind" | "level" | "same" | "other" | "noRoom";

export interface OfferedRun {
  /** Its `place` is where it would go. */
  readonly card: RunCard;
  readonly over: RunCard | null;
  readonly arrival: Arrival;
}

/** Which parts of a code to import. */
export interface ImportChoice {
  /** By the places that they would go to. */
  readonly runs: readonly Place[];
  readonly records: boolean;
  readonly settings: boolean;
}

/** All that importing a code would change. */
export interface ImportPreview {
  readonly runs: readonly OfferedRun[];
  /** Null if the code adds nothing to the records. */
  readonly records: {
    readonly before: Profile;
    readonly after: Profile;
    /** Whether a copy of a journey that is not imported was paid rewards, which go to the copy here. */
    readonly paysJourney: boolean;
  } | null;
  readonly settings: readonly SettingName[];
  /** All that takes no progress away. */
  readonly suggested: ImportChoice;
  accept(choice: ImportChoice): Result;
}

/** What the screens that manage saves can do. */
export interface SaveManager {
  /** Rises whenever anything stored changes, in this window or another. */
  readonly revision: ReadonlySignal<number>;
  /** Every place, with progress that is only in memory. Empty until it has first been read. */
  readonly places: ReadonlySignal<readonly PlaceView[]>;
  /** The run that this window last found open in another, or lost to another. */
  readonly elsewhere: ReadonlySignal<{ readonly place: Place; readonly id?: string } | null>;
  /** Reads the profile and the places again. */
  refresh(): Promise<void>;
  remove(slot: number): Result;
  /** Branches first, and then automatic copies, each newest first. */
  copies(): Promise<readonly EarlierCopy[]>;
  /** The records that were set aside before a repair, as JSON, or null if there are none. */
  originals(): Promise<string | null>;
  exportCode(): Promise<string>;
  previewImport(given: string | Blob): Promise<ImportPreview | Refusal>;
  lastImport(): Promise<{ readonly at: number; undo(): Result } | null>;
}
