import type { Pack, Rarity, GearSlot, Stretch, Table, Talent } from "./content.ts";
import type { Rival, RivalKind } from "./duel.ts";
import type { LoggedEvent } from "./event.ts";
import type { Mode } from "./mode.ts";
import type { Assists, BlowStyle, Stance, Windows } from "./parry.ts";
import type { Chronicle, Might, Way } from "./pilgrimage.ts";
import type { FightKind } from "./tunables.ts";

export type Lane = 0 | 1 | 2;

export interface Item {
  readonly uid: number;
  readonly base: string;
  readonly rarity: Rarity;
  readonly level: number;
  readonly affixes: readonly string[];
}

/** All that the hero's numbers come from. It is replaced and never changed, so its sums can be cached. */
export interface Build {
  readonly walker: string;
  readonly level: number;
  readonly talents: Readonly<Record<Talent, number>>;
  readonly gear: Readonly<Partial<Record<GearSlot, Item>>>;
  /** This leg's boons, which fade with it. A boon is listed once for each rank, here and in `kept`. */
  readonly boons: readonly string[];
  readonly kept: readonly string[];
  readonly legacies: readonly string[];
  /** The form that each forked skill has taken. */
  readonly forks: Table<string>;
  /** Wardens' moves that have been learnt, and the skills chosen for the hand's spare places. */
  readonly learnt: readonly string[];
  readonly spares: readonly string[];
  /** Keepsakes that have been won, and those of them that are carried. */
  readonly keepsakes: readonly string[];
  readonly carried: readonly string[];
  /** The skill last stolen from a foe. */
  readonly stolen?: string;
}

export interface Fighter {
  /** The hero is 0. Foes count from 1 in the order they came. */
  readonly id: number;
  health: number;
  maxHealth: number;
  shield: number;
  /** Stacks by status id. */
  statuses: Table<number>;
}

export type HealthShare = Readonly<Pick<Fighter, "health" | "maxHealth">>;

export interface Hero extends Fighter {
  build: Build;
  /** Health as it stood before the latest run of changes to gear and talents. */
  refitFrom: HealthShare | null;
  /** Earned toward the next level. */
  xp: number;
  gold: number;
  gems: number;
  supplies: Table<number>;
  /** It may hold more than its slots until the hero next walks on. */
  bag: readonly Item[];
  bagSlots: number;
  /** Bag widenings bought so far, which set the next one's price. */
  widenings: number;
  fortune: number;
  /** By the id of the boon or keepsake that counts them. */
  notches: Table<number>;
  /** How often each skill that can fork has been used. */
  uses: Table<number>;
  /** The talents of the last few points spent, oldest first. */
  lessons: readonly Talent[];
  /** Beaten Wardens whose trophy has not been chosen yet. */
  trophies: readonly string[];
  /** Boons that may be kept or raised. Any left unused wait for the next Warden. */
  keeps: number;
  /** New offers bought on this leg, which set the next one's price. */
  rerolls: number;
}

export interface FoeInFight extends Fighter {
  readonly kind: string;
  readonly power: number;
  readonly summoned: boolean;
  /** The rule that marks an elite. */
  readonly mark: string | null;
  phase: number;
  /** Its place in the phase's script. */
  cursor: number;
  /** What it will do next, or null once it has moved this round. */
  move: string | null;
  /** Each blow's damage, fixed when the hero's action ends so that what was shown stays exact. */
  aimed: number;
  /** The health at which it gives up the move that it shows, or 0 if it never would. */
  faltersAt: number;
  stagger: number;
  poise: number;
  /** Takes extra damage until it next moves. */
  broken: boolean;
  /** Its next move waits a round. */
  postponed: boolean;
}

export interface CompanionInFight {
  readonly kind: string;
  /** At 0 it is down, but it never dies. */
  readonly health: number;
  readonly maxHealth: number;
  /** It takes this round's blows in the hero's place. */
  readonly covers: boolean;
}

/** What a fight's card adds to the usual pay, each by id. */
export interface Stakes {
  readonly prize?: string;
  readonly bounty?: string;
  readonly terms?: string;
}

export interface Fight {
  readonly kind: FightKind;
  readonly stakes: Stakes;
  /** The dead stay in the list, so that the log can name them. */
  foes: FoeInFight[];
  companions?: readonly CompanionInFight[];
  round: number;
  energy: number;
  stance: Stance;
  /** Percent of power that a Perfect returns this round. */
  counter: number;
  /** Percent added to every foe's blows. */
  fury: number;
  /** Actions taken this round, those still owed to the hero, and the last one taken. */
  actions: number;
  actionsOwed: number;
  lastSkill: string | null;
  /** Foes yet to move this round, in order. */
  waiting: readonly number[];
  /** Keys of the triggers that have had their one go. */
  spentInRound: readonly string[];
  spentInFight: readonly string[];
  parriedInRound: boolean;
  healedInRound: number;
  /** Blows Parried or better in a row. */
  streak: number;
  /** Perfects left to spend under the no-timing assist. */
  chosenPerfects: number;
  secondWinds: number;
  blows: number;
  parries: number;
  perfects: number;
  skills: number;
  braces: number;
  breaks: number;
  dealt: number;
  taken: number;
  log: readonly LoggedEvent[];
}

export interface Blow {
  readonly foe: number;
  readonly move: string;
  readonly damage: number;
  /** Milliseconds from the start of the wind-up. A beam ends `PARRY.beam` later. */
  readonly at: number;
  readonly style: BlowStyle;
}

/** One wind-up: a foe's move, or a swarm's blows run together. */
export interface Attack {
  /** The blows still to be graded. Never empty. */
  readonly blows: readonly Blow[];
  readonly graded: number;
  readonly total: number;
  /** How many of those graded were Perfects. */
  readonly perfects: number;
  readonly windows: Windows;
}

export type Encounter =
  | { readonly kind: "monster" | "warden"; readonly pack: Pack; readonly stakes?: Stakes }
  | { readonly kind: "elite"; readonly pack: Pack; readonly mark: string; readonly stakes?: Stakes }
  | { readonly kind: "chest"; readonly mimic: boolean }
  | { readonly kind: "coins"; readonly gold: number }
  | { readonly kind: "campfire" | "shrine" | "trader" }
  | { readonly kind: "unknown"; readonly tale: string };

export type Row = readonly [Encounter, Encounter, Encounter];

export interface Leg extends Stretch {
  /** Counts from 1, without end. */
  readonly number: number;
  /** Counts from 1; each fall starts another. */
  readonly attempt: number;
  readonly rank: number;
  /** The strength of foes and loot. On a journey it is the leg's number. */
  readonly tier: number;
  /** Rows before the Warden. */
  readonly rows: number;
  readonly rules: readonly string[];
  readonly bend: string | null;
  /** Percents of the usual. */
  readonly goldPay: number;
  readonly xpPay: number;
  readonly wardenHealth: number;
  /** Perfects to choose against its Warden with no timing, where the mode counts them itself. */
  readonly chosenPerfects?: number;
  /** Evens out a Warden that was made for another leg. Unlike `wardenHealth`, it makes no fight longer than the usual. */
  readonly wardenMight?: Might;
  /** In place of the journey's ramp for its tier, where builds grow at another pace. */
  readonly ramp?: Might;
  /** A percent on the odds that an offer holds a wild boon. */
  readonly wildness?: number;
  /** Of every foe's health and power. */
  readonly strength: number;
  readonly paysGems: boolean;
  readonly dropsLoot: boolean;
}

export type Ware =
  | { readonly kind: "item"; readonly item: Item; readonly gold: number }
  | { readonly kind: "supply"; readonly id: string; readonly gold: number }
  | { readonly kind: "boon"; readonly id: string; readonly gold: number }
  | { readonly kind: "keepsake"; readonly id: string; readonly gold: number }
  | { readonly kind: "relic"; readonly id: string; readonly gems: number };

/** Something sold to a trader, which the same gold buys back until the hero leaves. */
export interface Sale {
  readonly item: Item;
  readonly gold: number;
}

/**
 * A `wild` pick offers only wild boons. What is taken in a `lasting` one is kept at once: only a
 * journey saved in format 1 is owed those, for the Wardens that it had already beaten.
 */
export type BoonSource = "leg" | "level" | "elite" | "shrine" | "tale" | "wild" | "lasting";
export type Outcome = "won" | "lost";

export interface Telling {
  readonly tale: string;
  readonly choice: string;
  readonly outcome: string;
}

/** What was really given, or taken where negative. Health is in points. */
export interface Gains {
  readonly health: number;
  readonly flame: number;
  readonly gold: number;
  readonly xp: number;
  readonly gems: number;
  readonly boons: number;
  readonly wildBoons: number;
  readonly keeps: number;
  readonly bagSlots: number;
  readonly fortune: number;
  readonly supplies: Table<number>;
  /** The stacks now held of each status that rose. */
  readonly statuses: Table<number>;
}

export type Phase =
  | { readonly kind: "road" | "action" | "campfire" | "shrine" | "ascend" | "fallen" }
  /** A Warden has been beaten: its pay, its trophy and a boon to keep, at one stop. */
  | { readonly kind: "triumph" }
  /** The last Warden has been beaten, and the hero chooses how the story ends. */
  | { readonly kind: "ending" }
  | { readonly kind: "fork"; readonly skill: string }
  | { readonly kind: "crossroads"; readonly ways: readonly Way[] }
  | { readonly kind: "parry"; readonly attack: Attack }
  | { readonly kind: "reward"; readonly from: "fight" | "chest" }
  | { readonly kind: "boon"; readonly from: BoonSource; readonly offers: readonly string[] }
  | {
      readonly kind: "trader";
      readonly wares: readonly Ware[];
      readonly sales: readonly Sale[];
      readonly widenings: number;
    }
  /** The bag holds too much, and only precious things. */
  | { readonly kind: "fullBag" }
  | { readonly kind: "tale"; readonly tale: string }
  /** `gains` leaves out the price. It is null until they are given, and in a save that did not keep them. */
  | { readonly kind: "told"; readonly telling: Telling; readonly gains: Gains | null }
  | { readonly kind: "ended"; readonly outcome: Outcome };

/** A stop that comes before the hero is back on the road. */
export type Owed =
  | { readonly kind: "boon"; readonly from: BoonSource }
  | { readonly kind: "fight"; readonly fight: "monster" | "elite" }
  | { readonly kind: "fork"; readonly skill: string }
  | { readonly kind: "ascend" | "crossroads" | "nextLeg" };

/** What this row has paid so far. */
export interface Spoils {
  readonly gold: number;
  readonly xp: number;
  readonly gems: number;
  /** No health was lost. */
  readonly flawless: boolean;
  /** Every blow was parried, which doubles the gold. */
  readonly sweep: boolean;
  /** The uids of its drops, wherever they now are. */
  readonly drops: readonly number[];
}

interface Tally {
  rows: number;
  kills: number;
  /** Every blow that was graded. */
  blows: number;
  perfects: number;
  rounds: number;
  falls: number;
  /** Whether any blow was met with widened windows, or with no timing. */
  widened: boolean;
  untimed: boolean;
}

/** The road needs no stream here: each row is rolled afresh from seed, leg, attempt and row. */
export interface Streams {
  combat: number;
  loot: number;
  boons: number;
}

export interface State {
  readonly mode: Mode;
  readonly seed: string;
  /** The ids of the pools that it draws from. */
  pools: readonly string[];
  dice: Streams;
  assists: Assists;
  leg: Leg;
  /** Rows entered on this leg. */
  row: number;
  lane: Lane;
  /** Up to three rows, nearest first. The Warden's is the last of a leg. */
  ahead: readonly Row[];
  flame: number;
  /** Metres. */
  distance: number;
  hero: Hero;
  phase: Phase;
  /** The fight under way or just ended. It is dropped at the next lane. */
  fight: Fight | null;
  spoils: Spoils;
  owed: readonly Owed[];
  tally: Tally;
  /** What the story remembers. */
  flags: readonly string[];
  /** The foes that this run carries itself, by their kind. */
  rivals?: Readonly<Partial<Record<RivalKind, Rival>>>;
  /** Only a Pilgrimage keeps one. */
  chronicle?: Chronicle;
  nextUid: number;
}
