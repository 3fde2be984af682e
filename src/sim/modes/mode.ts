import type { View } from "../turn.ts";
import type { Content, FightKind, Leg, Row, State } from "../types/index.ts";

/** What a mode can do. None is optional, so a new mode has to answer for each. */
interface Capabilities {
  /** Where a run is saved: in one of the three slots, in one place of the mode's own, or not at all. */
  readonly saved: "inSlot" | "apart" | "never";
  /** Whether its steps count toward statistics, the bestiary and achievements. */
  readonly keepsRecords: boolean;
  /** Whether its legs, levels and gear are earned in play, and so count toward records too. */
  readonly earnsGrowth: boolean;
  /** Whether gems and supplies waiting in the profile are paid into it. */
  readonly claimsRewards: boolean;
  /** Whether the player chooses the next land, after each Warden. */
  readonly hasCrossroads: boolean;
  /** Whether it walks the numbered legs that the map shows. */
  readonly followsRoute: boolean;
  /** Whether the hero has gold to show and spend. */
  readonly hasPurse: boolean;
  /** Whether the purse holds gems too. If not, they are paid and charged as gold. */
  readonly hasGems: boolean;
  /** Whether the hero has a bag, and may sell gear. Without one, a find is worn or left. */
  readonly hasBag: boolean;
  readonly hasTalents: boolean;
  /** Whether skills fork with use, and Wardens give trophies. */
  readonly growsHand: boolean;
  /** Whether the boons that were not kept are lost with their leg. */
  readonly boonsFade: boolean;
  /** Whether a fall leads to Second Wind or waking, and not to the end. */
  readonly risesAgain: boolean;
  /** Whether a leg opens with a pick of boons. */
  readonly opensWithBoon: boolean;
  /** Whether it raises flags and reads them, brings travellers back and has the ending. */
  readonly hasStory: boolean;
  /** Whether a friend's run can be raced in it. */
  readonly hasGhosts: boolean;
  /** Whether a friend's Warden may bar a lane, as an elite. */
  readonly hasGuests: boolean;
  /** How it teaches: by a hint for each thing when first met, by its first blow in every run, or not at all. */
  readonly teaches: "byHints" | "byFirstBlow" | "never";
  /** Whether its screens leave out what a stranger needn't read: flame, fleeing, the log and small print. */
  readonly simplified: boolean;
}

/** What sets one mode apart from another. Everything else is the same rules. */
export interface ModeRules extends Capabilities {
  /** `run` is all that is known before the leg exists. */
  leg(
    content: Content,
    run: Pick<State, "mode" | "seed" | "chronicle" | "rivals">,
    number: number,
    attempt: number,
  ): Leg;
  /** One of the rows before the Warden, counted from 0. */
  row(view: View, index: number): Row;
  /** Whether winning such a fight on this leg ends the run. */
  endsWith(fight: FightKind, view: View): boolean;
  /** Whether the run has gone on as long as it may, and is lost. */
  isSpent?(view: View): boolean;
  /** The points that terms score, at a Warden who ends the run and so can pay no other prize. */
  readonly termsPoints?: number;
  /** Whether its leg is read again at each step, so that tunables can be changed in play. */
  readonly live?: boolean;
}
