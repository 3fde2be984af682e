import type { Table } from "./content.ts";
import type { Received } from "./duel.ts";
import type { PastRun } from "./pilgrimage.ts";
import type { Memory } from "./story.ts";

export type Statistic =
  | "kills"
  | "elites"
  | "wardens"
  | "fights"
  | "flawless"
  | "parries"
  | "perfects"
  | "breaks"
  | "dealt"
  | "taken"
  | "gold"
  | "distance"
  | "falls"
  | "evolutions"
  | "furthestLeg"
  | "highestLevel"
  | "longestStreak"
  | "hardestHit";

/** A count of what the profile holds: kinds of foe or Warden slain, or Daily Roads run. */
export type Collection = "foesKnown" | "wardensKnown" | "days";

/** A number read from a single step, which the profile does not keep. */
export type Feat =
  | "setPieces"
  | "rarityFound"
  | "killsAtOnce"
  | "flawlessWarden"
  | "narrowWin"
  | "darkWarden"
  | "gotUp";

export interface Achievement {
  readonly of: Statistic | Collection | Feat;
  readonly goal: number;
  readonly gems: number;
  readonly skin?: string;
}

export interface BestiaryEntry {
  readonly kills: number;
  /** Fewest rounds to a kill, or null before the first. */
  readonly fastest: number | null;
  /** The tier at which it was first met, and at which it is practised. */
  readonly tier: number;
}

export interface DailyResult {
  /** The local calendar date on which the run began, as YYYY-MM-DD. */
  readonly date: string;
  readonly score: number;
  readonly won: boolean;
  /** The fragment of its shared link. Only the latest days keep theirs. */
  readonly run?: string;
}

/** A Daily Road that a friend has sent, or that the player has finished. */
export interface KeptRun {
  /** The fragment of its link. */
  readonly fragment: string;
  readonly own: boolean;
  /** When it was first and last opened, as numbers that only rise. */
  readonly first: number;
  readonly order: number;
}

/** What the player calls the friend who sent a run. It is "" once taken back. */
export interface FriendName {
  readonly fragment: string;
  readonly name: string;
  /** When it was given, as a number that only rises. */
  readonly order: number;
}

/** What the profile pays into a journey. */
export interface Payout {
  readonly gems: number;
  readonly supplies: Table<number>;
}

/** What every run shares, as plain totals. `save/profile-schema.ts` says how each field merges. */
export interface Profile {
  readonly statistics: Readonly<Record<Statistic, number>>;
  readonly bestiary: Table<BestiaryEntry>;
  readonly achievements: readonly string[];
  readonly skins: readonly string[];
  readonly skin: string | null;
  /**
   * How much of each reward still waits for a journey, by ids such as `gems/day/2027-01-01`. A paid
   * one stays, as 0, so that no import can bring it back.
   */
  readonly rewards: Table<number>;
  /** First attempts, oldest first. */
  readonly days: readonly DailyResult[];
  /** The latest dates on which a first attempt was begun, whether or not it was finished. */
  readonly daysBegun: readonly string[];
  /** The latest of each, oldest first. */
  readonly keptRuns: readonly KeptRun[];
  readonly friendNames: readonly FriendName[];
  /** The latest Pilgrimages, oldest first. */
  readonly pastRuns: readonly PastRun[];
  /** The highest Night that each Walker has won. */
  readonly nightsWon: Table<number>;
  /** Those that were open when a Pilgrimage last began or ended. Play may have opened more since. */
  readonly unlocks: readonly string[];
  /** All that any hero has held. */
  readonly found: Readonly<Record<"boons" | "moves" | "keepsakes", readonly string[]>>;
  /** Friends' Wardens, oldest first. */
  readonly received: readonly Received[];
  /** The fragment of the last Warden that the player sent. */
  readonly ownWarden: string | null;
  readonly story: Memory;
  /** Hints and notices that are shown only once, and have been. */
  readonly seen: readonly string[];
  readonly launches: number;
}
