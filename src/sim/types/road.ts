import type { Reward } from "./content.ts";

// In the rewards of prizes, bounties and terms, gold and XP are percents of a standard foe's.

/** What a monster's card promises, on top of the usual pay. */
export interface Prize {
  readonly odds: number;
  readonly reward: Reward;
}

/** A way of winning that pays more, and may be ignored. */
export interface Bounty {
  /** The fight's count of this must be within the limit when it is won. */
  readonly count: "round" | "skills" | "breaks" | "perfects" | "taken" | "braces";
  readonly atLeast?: number;
  readonly atMost?: number;
  readonly reward: Reward;
}

/** A handicap against the Warden, for a prize. */
export interface Terms {
  readonly rule: string;
  readonly reward: Reward;
}

/** How a land changes the road itself. */
export interface Bend {
  /** How many rows can be seen. With `flame`, one for each flame, and always the next. */
  readonly sight?: number | "flame";
  /** How many lanes the hero must move in a row, and may. */
  readonly reach?: { readonly least: number; readonly most: number };
  /** What comes of keeping one's lane, and of leaving it. */
  readonly staying?: Reward;
  readonly crossing?: Reward;
}
