import type { Stretch, Table } from "./content.ts";
import type { Likeness } from "./duel.ts";
import type { Collection, Statistic } from "./profile.ts";
import type { Outcome } from "./state.ts";
import type { Source } from "./trait.ts";

/** All that decides a Pilgrimage before its first step, and so all that its link carries. */
export interface Road {
  readonly walker: string;
  /** Counts from 1. */
  readonly night: number;
  readonly seed: string;
  /** The pools that have been unlocked for it. */
  readonly pools: readonly string[];
}

/** One land that a Pilgrimage may pass through. */
export interface Way extends Stretch {
  /** A rule that its foes have, on a Night of omens. */
  readonly omen: string | null;
}

interface Hit {
  readonly amount: number;
  readonly source: Source;
  /** The kind of foe that took it. */
  readonly foe: string;
}

/** What a run remembers of itself, to tell at its end. */
export interface Chronicle {
  /** One for each leg begun. */
  readonly route: readonly Way[];
  readonly hardest: Hit | null;
}

/** What a Night changes. Each holds on every later Night too. */
export interface Hardship {
  /** In force on every leg. */
  readonly rule?: string;
  /** In place of the tunables of the same names. */
  readonly startFlame?: number;
  readonly campfireHeal?: number;
  /** The percent of lost health that a new leg gives back. */
  readonly mending?: number;
  /** The most rows in sight, and boons in an offer. */
  readonly sight?: number;
  readonly offers?: number;
  readonly noFlight?: true;
  /** Each land has an omen, which holds there, or from there to the end. */
  readonly omens?: "local" | "lasting";
}

export interface Night extends Hardship {
  readonly id: string;
}

/** Percents on a foe's health and power. */
export interface Might {
  readonly health: number;
  readonly power: number;
}

/** A count from the profile. `highestNight` is the highest won, by any Walker. */
export type Milestone = Statistic | Collection | "highestNight" | "walkersWon" | "boonsFound";

export interface Unlock {
  readonly opens: { readonly walker: string } | { readonly pool: string };
  readonly of: Milestone;
  readonly goal: number;
}

// Its fields are described beside their values, in `content/modes/pilgrimage.ts`.
export interface PilgrimagePlan {
  readonly pools: readonly string[];
  readonly linkPools: readonly string[];
  readonly legs: readonly { readonly rows: number; readonly tier: number; readonly ramp: Might }[];
  readonly wardens: Table<Might>;
  readonly wardenHealth: number;
  readonly xpPay: number;
  readonly goldPay: number;
  readonly wildness: number;
  readonly powers: { readonly stocked: number; readonly price: number };
  readonly omens: readonly string[];
  readonly nights: readonly Night[];
  readonly unlocks: Table<Unlock>;
}

/** A Pilgrimage that has ended, as the profile keeps it. */
export interface PastRun extends Road {
  readonly id: string;
  /** When it ended, in milliseconds since 1970, and past every run before it whatever the clock has done. */
  readonly at: number;
  readonly outcome: Outcome;
  /** The Warden of each leg begun, which names its land too. */
  readonly route: readonly string[];
  /** The hero who kept Road's End in the last Warden's place, if the run came that far. */
  readonly keeper?: Likeness;
  /** Rows entered on the last of them. */
  readonly row: number;
  readonly level: number;
  /** Item bases. */
  readonly gear: readonly string[];
  /** Each once for each rank. */
  readonly boons: readonly string[];
  /** The hand, and the keepsakes carried. */
  readonly skills: readonly string[];
  readonly keepsakes: readonly string[];
  readonly kills: number;
  readonly perfects: number;
  readonly rounds: number;
  readonly hardest: Hit | null;
  /** What dealt the last blow, and the foe that it came from or in whose fight it fell. Null in a win. */
  readonly killer: { readonly foe: string; readonly source: Source } | null;
  /** The unlocks that opened during it. */
  readonly unlocked: readonly string[];
}
