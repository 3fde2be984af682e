import type { GearSlot, Table, Talent, TrophyKind } from "./content.ts";
import type { Rival } from "./duel.ts";
import type { Assists } from "./parry.ts";
import type { Lane } from "./state.ts";

export type Command =
  | { readonly type: "lane"; readonly lane: Lane }
  /** A supply is used as the skill of the same id. */
  | { readonly type: "act"; readonly skill: string; readonly target: number }
  | { readonly type: "flee" }
  /**
   * `offset` is whole milliseconds after the impact, or null for no press. A `restarted` move
   * earns no Perfect. With no timing, any offset spends a chosen Perfect and null Guards.
   * For a beam, `release` is the offset of the letting go from its end, and the worse grade counts.
   */
  | {
      readonly type: "parry";
      readonly offset: number | null;
      readonly release?: number | null;
      readonly restarted?: boolean;
    }
  /** Walks on from any stop that may be passed. */
  | { readonly type: "leave" }
  | { readonly type: "boon"; readonly boon: string }
  | { readonly type: "reroll" }
  /** Keeps one of the leg's boons, or raises a kept one. With every slot taken, a new one `replaces` another. */
  | { readonly type: "keep"; readonly boon: string; readonly replaces?: string }
  | { readonly type: "trophy"; readonly warden: string; readonly take: TrophyKind }
  | { readonly type: "fork"; readonly into: string }
  /** These two give the whole choice: the hand's spare skills, and the keepsakes that are carried. */
  | { readonly type: "ready"; readonly skills: readonly string[] }
  | { readonly type: "carry"; readonly keepsakes: readonly string[] }
  | { readonly type: "ascend"; readonly legacy: string }
  /** Takes one of the ways at a crossroads, by its index. */
  | { readonly type: "way"; readonly way: number }
  | { readonly type: "rest" }
  | { readonly type: "temper"; readonly uid: number }
  | { readonly type: "pray" }
  | { readonly type: "choose"; readonly choice: string }
  | { readonly type: "end"; readonly ending: string }
  | { readonly type: "buy"; readonly ware: number; readonly pay: "gold" | "gems" }
  | { readonly type: "widenBag" }
  | { readonly type: "buyBack"; readonly uid: number }
  /** `confirmed` says that the player was asked. Without it, these two give up nothing precious. */
  | {
      readonly type: "upgrade";
      readonly uid: number;
      readonly spare: number;
      readonly confirmed?: boolean;
    }
  | { readonly type: "sell"; readonly uids: readonly number[]; readonly confirmed?: boolean }
  | { readonly type: "equip"; readonly uid: number }
  | { readonly type: "unequip"; readonly slot: GearSlot }
  | { readonly type: "train"; readonly talent: Talent }
  /** Spends every point the way that the last ones were spent. */
  | { readonly type: "trainAgain" }
  | { readonly type: "unlearn" }
  | { readonly type: "wake" }
  | { readonly type: "secondWind" }
  /** These come from outside the game, from settings and the profile, so `legal` lists none of them. */
  | { readonly type: "assist"; readonly assists: Assists }
  | { readonly type: "invite"; readonly rival: Rival }
  | { readonly type: "claim"; readonly gems: number; readonly supplies: Table<number> };

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

export type Refusal =
  | "notNow"
  | "noSuchThing"
  | "outOfReach"
  | "noEnergy"
  | "nothingBanked"
  | "stunned"
  | "barred"
  | "noneLeft"
  | "noEscape"
  | "noGold"
  | "noGems"
  | "noHealth"
  | "noFlame"
  | "bagFull"
  | "unconfirmed"
  | "atMost";
