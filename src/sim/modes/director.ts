import type { View } from "../turn.ts";
import type { Boon, Content, FightKind, Leg, Row, State } from "../types/index.ts";

/** What sets one mode apart from another. Everything else is the same rules. */
export interface Director {
  /** `run` is all that is known before the first leg exists. */
  leg(content: Content, run: Pick<State, "mode" | "seed">, number: number, attempt: number): Leg;
  /** One of the rows before the Warden, counted from 0. */
  row(view: View, index: number): Row;
  offers(boon: Boon): boolean;
  /** Whether winning such a fight ends the run. */
  endsWith(fight: FightKind): boolean;
  /** Whether the run has gone on as long as it may, and is lost. */
  isSpent?(view: View): boolean;
  /** Whether its leg is read again at each step, so that tunables can be changed in play. */
  readonly live?: boolean;
  /** Whether a fall leads to Second Wind or waking, and not to the end. */
  readonly risesAgain: boolean;
  /** Whether a leg opens with a pick of boons. */
  readonly opensWithBoon: boolean;
}
