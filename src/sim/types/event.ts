import type { Move, Talent, TrophyKind } from "./content.ts";
import type { Grade } from "./parry.ts";
import type { Encounter, Item, Lane, Outcome, Telling } from "./state.ts";
import type { Element, Source } from "./trait.ts";
import type { FightKind } from "./tunables.ts";

/** The fight's events that a player may read back. `who`, `by` and `target` are fighter ids. */
export type LoggedEvent =
  | { readonly type: "roundBegun"; readonly round: number }
  | { readonly type: "acted"; readonly skill: string; readonly target: number }
  | {
      readonly type: "moved";
      readonly who: number;
      readonly move: string;
      readonly intent: Move["intent"];
    }
  | { readonly type: "postponed"; readonly who: number }
  /** It was hurt enough to give up its move. */
  | { readonly type: "faltered"; readonly who: number; readonly move: string }
  /** The hero's free blow for a move met with all Perfects. The next `hurt` is its landing. */
  | { readonly type: "finisher"; readonly target: number }
  | {
      readonly type: "graded";
      readonly by: number;
      readonly grade: Grade;
      /** Which blow of the attack, from 1. */
      readonly blow: number;
      readonly of: number;
    }
  | {
      readonly type: "hurt";
      readonly who: number;
      readonly by: number;
      /** Health lost, after `blocked` went to the shield. */
      readonly amount: number;
      readonly blocked: number;
      readonly source: Source;
    }
  | { readonly type: "healed" | "shielded"; readonly who: number; readonly amount: number }
  | {
      readonly type: "afflicted";
      readonly who: number;
      readonly status: string;
      readonly stacks: number;
    }
  | { readonly type: "broken" | "summoned" | "slain"; readonly who: number }
  | { readonly type: "phased"; readonly who: number; readonly phase: number }
  | { readonly type: "joined" | "covering"; readonly companion: string }
  /** It takes a blow. The next `hurt` is what is left for the hero, which may be nothing. */
  | {
      readonly type: "covered";
      readonly companion: string;
      readonly by: number;
      readonly amount: number;
      readonly down: boolean;
    }
  | { readonly type: "tended"; readonly companion: string; readonly amount: number }
  | { readonly type: "stole"; readonly from: number; readonly skill: string }
  /** A status that lingers from fight to fight is gone, whether spent or lost. */
  | {
      readonly type: "emptied";
      readonly who: number;
      readonly status: string;
      readonly stacks: number;
    }
  | { readonly type: "shieldSpent"; readonly who: number; readonly amount: number }
  | { readonly type: "won" | "fled" | "fell" | "revived" };

export type GameEvent =
  | LoggedEvent
  | { readonly type: "fightBegun"; readonly kind: FightKind }
  /** An unparryable blow sets out. The next `hurt` is its landing. */
  | { readonly type: "lunged"; readonly who: number; readonly move: string }
  /** A companion goes for a foe. The next `hurt` is its landing. */
  | { readonly type: "bit"; readonly companion: string; readonly target: number }
  /** A trait's trigger ran. What it did follows as events of their own. */
  | {
      readonly type: "fired";
      readonly who: number;
      readonly source: Source;
      readonly element: Element | null;
    }
  | { readonly type: "staggered"; readonly who: number; readonly amount: number }
  | { readonly type: "cleansed"; readonly who: number }
  | { readonly type: "energy" | "flame"; readonly change: number }
  | { readonly type: "legBegun" | "roadResumed" | "rested" | "bought" | "ascended" }
  | {
      readonly type: "laneTaken";
      readonly from: Lane;
      readonly lane: Lane;
      readonly encounter: Encounter;
    }
  | { readonly type: "gained"; readonly gold: number; readonly xp: number; readonly gems: number }
  | { readonly type: "dropped" | "equipped" | "improved"; readonly item: Item }
  | {
      readonly type: "sold";
      readonly items: readonly Item[];
      readonly gold: number;
      /** Whether a full bag sold them, and not the player. */
      readonly toMakeRoom: boolean;
    }
  /** With no bag, whatever is not worn stays behind. */
  | { readonly type: "left"; readonly items: readonly Item[] }
  /** What it gave follows. */
  | { readonly type: "relicOpened"; readonly relic: string }
  | { readonly type: "levelled"; readonly level: number }
  | { readonly type: "trained"; readonly talent: Talent }
  | { readonly type: "perkEarned"; readonly perk: string; readonly rank: number }
  | { readonly type: "boonTaken" | "boonKept"; readonly boon: string; readonly rank: number }
  /** It takes the place of the two boons that it is made from. */
  | { readonly type: "evolved"; readonly boon: string }
  | { readonly type: "notched"; readonly on: string; readonly change: number }
  /** The foes wait, and the hero has another action. */
  | { readonly type: "actsAgain" }
  | { readonly type: "rerolled" }
  | { readonly type: "bountyWon"; readonly bounty: string }
  | { readonly type: "forked"; readonly skill: string; readonly into: string }
  | { readonly type: "trophyTaken"; readonly warden: string; readonly take: TrophyKind }
  | { readonly type: "told"; readonly telling: Telling }
  | { readonly type: "endingChosen"; readonly ending: string }
  | { readonly type: "ended"; readonly outcome: Outcome };
