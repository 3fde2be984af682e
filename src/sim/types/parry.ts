export type Grade = "perfect" | "parry" | "guard" | "miss";

export type Stance = "steady" | "braced" | "open" | "riposte";

/** Milliseconds from the impact, after stance, gear and assists. */
export interface Windows {
  readonly perfect: number;
  readonly parry: number;
  /** How early a Guard may come. Equal to `parry` where the stance allows none. */
  readonly guard: number;
  /** Up to here a press is merely late. Past it the blow has gone by. */
  readonly late: number;
}

/**
 * A `held` blow hangs at the top of its swing; a `feint` starts a false swing first.
 * A `beam` is met by pressing as it starts and letting go as it ends.
 */
export type BlowStyle = "plain" | "held" | "feint" | "beam";

export interface Rhythm {
  /** `after` counts milliseconds from the end of the blow before, or from the start of the wind-up. */
  readonly blows: readonly { readonly after: number; readonly style: BlowStyle }[];
  readonly unparryable?: boolean;
}

export interface Assists {
  /** Percent: one of `ASSIST_WIDTHS`. */
  readonly widen: number;
  readonly noTiming: boolean;
  readonly autoEquip: boolean;
}
