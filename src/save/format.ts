import type { ModeKind, Profile, State, Table } from "../sim/types/index.ts";

/** The number of the format that this build writes. docs/saves.md says how to raise it. */
export const FORMAT = 2;

export const DATABASE = "wardenroad";
export const STORE = "saves";
export const SAVE_SLOTS = [1, 2, 3] as const;

/** Where a run is saved, and its key in the store: a slot's number, or a mode that is saved apart. */
export type Place = number | ModeKind;

/** The places of the modes that are saved apart, for the title, which has no table of modes to ask. */
export const APART: readonly ModeKind[] = ["daily", "pilgrimage"];

interface Stamp {
  readonly format: number;
  /** The game's version when it was written. */
  readonly version: string;
  /** A checksum of all the other fields. */
  readonly checksum: string;
}

export interface RunState {
  readonly state: State;
  /** Whatever the mode keeps beside the rules' state. */
  readonly extra?: unknown;
}

export interface SavedRun extends RunState {
  /** The same in every copy of this run, on any device. */
  readonly id: string;
  /** Commands taken so far. */
  readonly steps: number;
  /** The rewards that it has been paid from the profile, by id. */
  readonly paid: Table<number>;
  /** When it was last played, in milliseconds since 1970. */
  readonly savedAt: number;
  /** Like `savedAt`, but past that of every run played before it, whatever the clock has done. */
  readonly order: number;
}

export interface RunRecord extends Stamp, SavedRun {
  /** The id of the save session that may write to this place. */
  readonly writer: string;
}

/** Each device's own part of a count, by the count's path in the profile and then by device. */
export type Tallies = Table<Table<number>>;

/** A profile with all that it needs to be merged with another. */
export interface TalliedProfile {
  readonly profile: Profile;
  readonly tallies: Tallies;
}

export interface StoredProfile extends TalliedProfile {
  /** The id under which this browser adds to the tallies. */
  readonly device: string;
  /** How many of each recent writer's changes are in the profile, so that a retry repeats none. */
  readonly receipts: Table<number>;
}

/** 32-bit FNV-1a, as eight hexadecimal digits. It catches accidents, and is no defence against a cheat. */
export function checksum(text: string): string {
  let bits = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  return (bits >>> 0).toString(16).padStart(8, "0");
}

/** Adds the format, the version and a checksum. The body must have been validated. */
export function stamped<Body extends object>(body: Body): Body & Stamp {
  const record = { format: FORMAT, version: APP_VERSION, ...body };
  return { ...record, checksum: checksum(JSON.stringify(record)) };
}

/** Whether the record is as some version of the game wrote it. */
export function isIntact(record: unknown): boolean {
  const { checksum: expected, ...rest }: Partial<Stamp> = Object(record);
  try {
    return expected === checksum(JSON.stringify(rest));
  } catch {
    return false;
  }
}

/** Whether this version wrote the record and it is intact, so that it can be shown unvalidated. */
export function isTrusted(record: unknown): boolean {
  const { format, version }: Partial<Stamp> = Object(record);
  return format === FORMAT && version === APP_VERSION && isIntact(record);
}

/** Whether a place's record, unvalidated, is one for Continue: any journey, or another run that has not ended. */
export function invitesContinue(place: unknown, record: unknown): boolean {
  if (typeof place === "number") return true;
  const phase: unknown = Object(record).state?.phase?.kind;
  return phase !== undefined && phase !== "ended";
}

/** A run as it is stored or exported. With no writer, no open session may write over it. */
export function recordOf(run: SavedRun, writer = ""): RunRecord {
  const { id, steps, paid, savedAt, order, state, extra } = run;
  return stamped({
    id,
    steps,
    paid,
    savedAt,
    order,
    writer,
    state,
    ...(extra !== undefined && { extra }),
  });
}

/** `crypto.randomUUID` is missing on a page served over plain http. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "r");
}
