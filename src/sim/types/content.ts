import type { DuelPlan, RivalPlan } from "./duel.ts";
import type { DailyPlan, DemoPlan } from "./mode.ts";
import type { Rhythm, Stance } from "./parry.ts";
import type { PilgrimagePlan } from "./pilgrimage.ts";
import type { Achievement } from "./profile.ts";
import type { Bend, Bounty, Prize, Terms } from "./road.ts";
import type { Needs, Story, Variant } from "./story.ts";
import type { Element, Operation, Quantity, SkillTag, Trait } from "./trait.ts";
import type { Tunables } from "./tunables.ts";
import type { Companion, Pool, Walker } from "./walker.ts";

export type Table<Entry> = Readonly<Record<string, Entry>>;

export type GearSlot = "weapon" | "armour" | "helm" | "boots" | "charm";
export type Talent = "might" | "guard" | "vigor" | "precision";
/** Common, uncommon, rare, epic, legendary, mythic. */
export type Rarity = 0 | 1 | 2 | 3 | 4 | 5;

export type WeaponKind =
  | "sword"
  | "dagger"
  | "axe"
  | "hammer"
  | "spear"
  | "scythe"
  | "bow"
  | "staff"
  | "wand"
  | "chakram";

export type Archetype =
  | "stalker"
  | "brute"
  | "swarm"
  | "bulwark"
  | "caster"
  | "trickster"
  | "summoner"
  | "leech";

export interface Skill {
  readonly tags: readonly SkillTag[];
  /** Energy spent. Strike and Brace cost −1. */
  readonly cost: number;
  readonly stance: Stance;
  readonly hit?: {
    /** Of the hero's power, for each of `times` hits. */
    readonly percent: number;
    readonly times?: number;
    /** In place of `times`: one hit for each of these. With none, the skill can't be used. */
    readonly per?: Quantity;
    /** The percentage points by which each hit outdoes the one before. */
    readonly rise?: number;
    readonly all?: boolean;
    readonly stagger?: number;
  };
  /** Percent of the blows that are coming, raised as a shield. */
  readonly blocks?: number;
  /** Percent of power that each Perfect returns until the round ends. */
  readonly counter?: number;
  readonly operations?: readonly Operation[];
  readonly element?: Element;
  /** The two skills that it may become, once it has been used enough. */
  readonly forks?: readonly [string, string];
  /** For a foe's move as a thief wields it. Its id is `<foe>-<move>`. */
  readonly stolenFrom?: { readonly foe: string; readonly move: string };
}

/** A consumable: the skill of the same id, used from stock. */
export interface Supply {
  /** Percent of a standard foe's gold. */
  readonly price: number;
  readonly most: number;
}

export interface Status extends Trait {
  readonly harmful: boolean;
  /** What the end of a round does to its stacks. */
  readonly fade: "one" | "third" | "half" | "all" | "never";
  /** Its stats count once for each stack. */
  readonly perStack?: boolean;
  readonly most?: number;
  /** A stunned foe's move is postponed. A stunned hero has no skills. */
  readonly stuns?: boolean;
  /** The hero keeps it from fight to fight, until the leg ends. */
  readonly lingers?: boolean;
}

export type Move =
  | {
      readonly intent: "attack";
      /** Of the foe's power, for each blow. */
      readonly percent: number;
      /** An id, or a rhythm that a player tapped. */
      readonly rhythm: string | Rhythm;
      /** Run for each blow that is neither Parried nor wholly shielded. */
      readonly afflicts?: readonly Operation[];
      /** Follows a charge, and is lost with it when the foe is broken. */
      readonly charged?: boolean;
      /** The percent of its full health that, lost while the move is shown, makes the foe give it up. */
      readonly resolve?: number;
      readonly ranged?: boolean;
      readonly element?: Element;
    }
  | {
      readonly intent: "guard" | "charge" | "buff" | "hex" | "summon";
      readonly operations: readonly Operation[];
      readonly element?: Element;
    };

export type AttackMove = Extract<Move, { intent: "attack" }>;

export interface FoePhase {
  /** Begins when health is at or under this percent. */
  readonly from: number;
  /** Move ids, in a loop. A list is one pick at random. */
  readonly script: readonly (string | readonly string[])[];
  readonly onEnter?: readonly Operation[];
}

export type TrophyKind = "move" | "keepsake";

export interface Foe {
  readonly archetype: Archetype | "warden";
  /** Health and power are percents of the leg's standard foe. */
  readonly health: number;
  readonly power: number;
  readonly speed: number;
  /** The length of its first stagger bar. */
  readonly poise: number;
  readonly moves: Table<Move>;
  readonly phases: readonly [FoePhase, ...FoePhase[]];
  readonly passive?: Trait;
  /** What a rival's boons have become, by their ids. */
  readonly boons?: Table<Trait>;
  /** Percent of the usual Perfects to choose with no timing, for a foe whose blows may be many or few. */
  readonly chosenPerfects?: number;
  /** A move that it makes every few rounds, only as an elite. */
  readonly onslaught?: string;
  /** What a Warden offers when beaten: a skill and a keepsake, by id. */
  readonly trophies?: Readonly<Record<TrophyKind, string>>;
}

export interface Pack {
  readonly foes: readonly string[];
  /** Percent of their usual health and power, so that a crowd can be one fair fight. */
  readonly strength?: number;
}

/** A biome's rule, a rank's, an elite's mark or a day's twist. */
export interface Rule {
  readonly hero?: Trait;
  readonly foes?: Trait;
}

export interface Biome {
  readonly rule: string;
  /** How it bends the road, if it does. */
  readonly bend?: string;
  /** Gentlest first: a leg's opening rows draw from the front. */
  readonly packs: readonly Pack[];
  readonly elites: readonly Pack[];
}

export interface Stretch {
  readonly biome: string;
  readonly warden: string;
  /** The biome's second visit, at another hour. */
  readonly late: boolean;
}

export interface ItemBase {
  readonly slot: GearSlot;
  /** Weapons only. */
  readonly kind?: WeaponKind;
  /** For all but weapons: what sort of thing it is, such as a cloak, which is how it looks when worn. */
  readonly family?: string;
  /** The first leg on which it drops. */
  readonly from: number;
  readonly trait: Trait;
  readonly skill?: string;
  readonly set?: string;
}

export interface Affix extends Trait {
  readonly slots?: readonly GearSlot[];
  readonly from?: Rarity;
}

export interface GearSet {
  readonly element: Element;
  readonly two: Trait;
  readonly four: Trait;
}

export interface Boon extends Trait {
  readonly element: Element;
  /** An evolution is made when both of these are held, and takes their place. */
  readonly evolvesFrom?: readonly [string, string];
  /** Rare, strong, and with a price. */
  readonly wild?: boolean;
  /** The only Walker that is offered it. */
  readonly walker?: string;
}

export interface Keepsake extends Trait {
  readonly element: Element;
}

export interface Drop {
  readonly atLeast?: Rarity;
  readonly slot?: GearSlot;
  readonly setPiece?: boolean;
}

/** Anything the road gives or takes. A negative number takes. */
export interface Reward {
  readonly gold?: number;
  readonly xp?: number;
  readonly gems?: number;
  /** Percent of full health. It never kills. */
  readonly health?: number;
  readonly flame?: number;
  readonly drops?: readonly Drop[];
  readonly boons?: number;
  /** Picks in which every boon is wild. */
  readonly wildBoons?: number;
  /** More boons to keep or raise after a Warden. */
  readonly keeps?: number;
  readonly supplies?: Table<number>;
  /** Carried into the next fight. */
  readonly statuses?: Table<number>;
  readonly bagSlots?: number;
  /** How many of the coming drops roll their rarity twice. */
  readonly fortune?: number;
}

export interface TaleOutcome {
  readonly id: string;
  /** Percent. A choice's odds add up to 100. */
  readonly odds: number;
  readonly reward?: Reward;
  readonly fight?: "monster" | "elite";
  /** What the story remembers of it, in this run and all later ones. */
  readonly flags?: readonly string[];
}

export interface TaleChoice {
  readonly id: string;
  /** Must be in hand, and is paid before the outcome is rolled. */
  readonly price?: Pick<Reward, "gold" | "gems" | "health" | "flame">;
  /** Until these are met, it isn't offered. */
  readonly needs?: Needs;
  readonly outcomes: readonly TaleOutcome[];
}

/** What waits in an Unknown lane. Its gold and XP are percents of a standard foe's. */
export interface Tale {
  readonly needs?: Needs;
  readonly openings?: readonly Variant[];
  readonly choices: readonly TaleChoice[];
}

export interface Relic {
  readonly gems: number;
  readonly reward: Reward;
}

export interface Content {
  readonly tunables: Tunables;
  readonly route: readonly Stretch[];
  readonly biomes: Table<Biome>;
  readonly rules: Table<Rule>;
  /** Rule ids: each rank after the first adds the next. */
  readonly ranks: readonly string[];
  readonly foes: Table<Foe>;
  readonly mimic: string;
  readonly rhythms: Table<Rhythm>;
  readonly statuses: Table<Status>;
  readonly skills: Table<Skill>;
  readonly weaponSkills: Readonly<Record<WeaponKind, readonly [string, string]>>;
  readonly supplies: Table<Supply>;
  readonly bases: Table<ItemBase>;
  readonly affixes: Table<Affix>;
  readonly sets: Table<GearSet>;
  readonly boons: Table<Boon>;
  readonly keepsakes: Table<Keepsake>;
  readonly perks: Table<Trait>;
  readonly legacies: Table<Trait>;
  readonly prizes: Table<Prize>;
  readonly bounties: Table<Bounty>;
  readonly terms: Table<Terms>;
  readonly bends: Table<Bend>;
  readonly tales: Table<Tale>;
  readonly story: Story;
  readonly relics: Table<Relic>;
  readonly achievements: Table<Achievement>;
  readonly walkers: Table<Walker>;
  readonly companions: Table<Companion>;
  readonly pools: Table<Pool>;
  /** The Walker and the pools of a run that names none. */
  readonly firstWalker: string;
  readonly commonPools: readonly string[];
  readonly demo: DemoPlan;
  readonly daily: DailyPlan;
  readonly duel: DuelPlan;
  readonly rivals: RivalPlan;
  readonly pilgrimage: PilgrimagePlan;
}
