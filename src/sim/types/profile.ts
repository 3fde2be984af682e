import type { Table } from "./content.ts";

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
  | "darkWarden";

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

/** What every journey on this device shares. */
export interface Profile {
  readonly statistics: Readonly<Record<Statistic, number>>;
  readonly bestiary: Table<BestiaryEntry>;
  readonly achievements: readonly string[];
  readonly skins: readonly string[];
  readonly skin: string | null;
  /** Earned outside a journey, and waiting for one to claim it. */
  readonly unclaimed: { readonly gems: number; readonly supplies: Table<number> };
  /** First attempts, oldest first. */
  readonly days: readonly DailyResult[];
  /** Hints and notices that are shown only once, and have been. */
  readonly seen: readonly string[];
  readonly launches: number;
}
