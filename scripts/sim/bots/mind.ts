import type { View } from "../../../src/sim/queries.ts";
import type { Command, FightKind, Lane } from "../../../src/sim/types/index.ts";
import type { Device, Hands } from "./hands.ts";
import type { Luck } from "./luck.ts";

/** What a bot decides from. Its view has the dice and the seed blanked out. */
export interface Mind extends View {
  readonly hands: Hands;
  readonly luck: Luck;
  /** The share of full health that each kind of fight has lately cost. */
  readonly tolls: Readonly<Record<FightKind, number>>;
  /** How many Strikes a round has lately been worth, with all that boons add. */
  readonly pace: number;
}

export interface Policy {
  readonly lane: (mind: Mind) => Lane;
  /** The hero's turn in a fight. */
  readonly turn: (mind: Mind) => Command;
  /** Every other phase but the parry. */
  readonly stop: (mind: Mind) => Command;
  /** Gear and talents, seen to before anything else whenever they may be. Null once they are. */
  readonly tend: (mind: Mind) => Command | null;
}

export interface Player {
  readonly hands: Hands;
  readonly policy: Policy;
  /** With none, presses arrive on time and no lag is learnt. */
  readonly device?: Device;
  /** Plays with the no-timing assist. */
  readonly noTiming?: boolean;
}

/** The first of those that score highest. */
export function best<Option>(
  options: readonly Option[],
  scoreOf: (option: Option) => number,
): Option | undefined {
  let found: Option | undefined;
  let highest = -Infinity;
  for (const option of options) {
    const score = scoreOf(option);
    if (found === undefined || score > highest) [found, highest] = [option, score];
  }
  return found;
}
