import type { Command } from "./command.ts";
import type { Stretch } from "./content.ts";
import type { Lane, State } from "./state.ts";
import type { Kit } from "./walker.ts";

/** All that sets one day's road apart. The date alone decides it. */
export interface Day extends Stretch {
  readonly date: string;
  readonly twist: string;
  readonly kit: Kit;
}

export type ScorePart = "rows" | "fights" | "perfects" | "health" | "rounds";

export interface Score {
  readonly parts: Readonly<Record<ScorePart, { readonly count: number; readonly points: number }>>;
  readonly total: number;
}

/** How the hero came out of a row. It tells nothing of the lane taken. */
export type Mark = "hale" | "worn" | "spent" | "fallen" | "crowned";

/** A finished run, as the rules replayed it. */
export interface Replay {
  readonly date: string;
  /** All of its choices as one number. */
  readonly packed: bigint;
  readonly commands: readonly Command[];
  readonly state: State;
  readonly won: boolean;
  readonly score: Score;
  /** One of each for every row entered, the Warden's included. */
  readonly lanes: readonly Lane[];
  readonly marks: readonly Mark[];
}

export type Reading =
  | { readonly kind: "run"; readonly run: Replay }
  /** Whole, but made under other rules, so it can't be replayed. */
  | { readonly kind: "otherRules"; readonly date: string }
  | { readonly kind: "broken" | "noLink" | "tooLong" };
