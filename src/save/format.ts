import type { Profile, State } from "../sim/types/index.ts";

/** The number of the format that this build writes. `migrations.ts` says how to raise it. */
export const FORMAT = 2;

export const DATABASE = "wardenroad";
export const STORE = "saves";
export const SLOTS = [1, 2, 3] as const;

/** A journey's slot, or the Daily Road's. */
export type Place = number | "daily";

export const PLACES: readonly Place[] = [...SLOTS, "daily"];

interface Stamp {
  readonly format: number;
  /** The game's version when it was written. */
  readonly version: string;
  /** The checksum of all the rest. */
  readonly seal: string;
}

/** A run in progress. `extra` is whatever its mode keeps beside the rules' state. */
export interface Run {
  readonly state: State;
  readonly extra?: unknown;
}

export interface RunRecord extends Stamp, Run {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** The sitting that may write to this place. Any other is stale. */
  readonly writer: string;
}

export interface ProfileRecord extends Stamp {
  readonly profile: Profile;
  /** How many of each recent writer's changes are in it, so that a retry makes none twice. */
  readonly receipts: Readonly<Record<string, number>>;
}

/** 32-bit FNV-1a, as eight hexadecimal digits. It catches accidents, and is no defence against a cheat. */
export function checksum(text: string): string {
  let bits = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  return (bits >>> 0).toString(16).padStart(8, "0");
}

/** Only what has passed validation is sealed. */
export function sealed<Body extends object>(body: Body): Body & Stamp {
  const stamped = { format: FORMAT, version: APP_VERSION, ...body };
  return { ...stamped, seal: checksum(JSON.stringify(stamped)) };
}

/** Whether this version of the game wrote the record, and nothing has changed it since. */
export function isSealed(record: unknown): boolean {
  const { seal, ...stamped }: Partial<Stamp> = Object(record);
  try {
    return stamped.version === APP_VERSION && seal === checksum(JSON.stringify(stamped));
  } catch {
    return false;
  }
}
