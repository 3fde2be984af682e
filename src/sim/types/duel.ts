import type { AttackMove, Foe, FoePhase, GearSlot, Stretch, Table, WeaponKind } from "./content.ts";
import type { BlowStyle, Rhythm } from "./parry.ts";
import type { Element, Operation, Trigger } from "./trait.ts";
import type { Kit } from "./walker.ts";

/** A hero as others see it. It holds ids alone, and nothing of the hero's strength. */
export interface Likeness {
  readonly walker: string;
  /** The base of each item worn. */
  readonly gear: Readonly<Partial<Record<GearSlot, string>>>;
  readonly skin: string | null;
  /** Up to four, none of them a basic action. */
  readonly skills: readonly string[];
  /** Up to three. */
  readonly boons: readonly string[];
}

type ThreeRhythms = readonly [Rhythm, Rhythm, Rhythm];

/** Each half is an id from a list, so that any two make a name in any language. */
export interface WardenName {
  readonly given: string;
  readonly epithet: string;
}

/** What a player chooses for their Warden. */
export interface Manner {
  readonly name: WardenName;
  readonly greeting: string;
  readonly rhythms: ThreeRhythms;
}

/** A hero who stands as a foe. With no manner, the rules choose its rhythms and the story its words. */
export interface Rival {
  readonly likeness: Likeness;
  readonly manner?: Manner;
}

/** The kinds of foe that a run carries itself: a friend's Warden, and the hero who keeps Road's End. */
export type RivalKind = "friend" | "keeper";

/** One press, in milliseconds on any clock. With no `style`, its length and the pause before it decide. */
export interface Tap {
  readonly down: number;
  readonly up: number;
  readonly style?: BlowStyle;
}

/** How one duel went. */
export interface Bout {
  readonly won: boolean;
  readonly rounds: number;
  /** Percent of health that the winner had left. */
  readonly left: number;
  readonly perfects: number;
  /** Whether any blow was met with widened windows, or with no timing. */
  readonly assisted: boolean;
}

/** Exchanges taken so far in a thread of links, by a link's sender and by whoever opens it. */
export interface Rivalry {
  readonly sender: number;
  readonly receiver: number;
}

/** How a link's sender did against the Warden that it answers. */
export interface Answer {
  readonly to: WardenName;
  /** The best of their tries. */
  readonly bout: Bout;
  readonly tries: number;
  /** Whether they took that exchange. It is counted in `rivalry`. */
  readonly took: boolean;
  readonly rivalry: Rivalry;
}

/** All that a duel's link holds. */
export interface Challenge extends Required<Rival> {
  readonly land: Pick<Stretch, "biome" | "late">;
  /** The maker's own bout against it, which is the mark to beat. */
  readonly toBeat: Bout | null;
  readonly answer: Answer | null;
}

export interface OpenedChallenge {
  readonly challenge: Challenge;
  /** Whether its link names something that this version lacks, for which there is a stand-in. */
  readonly isNewer: boolean;
}

/** The player's best bout against one Warden, and how many they have fought. */
export interface Fought {
  readonly best: Bout;
  readonly tries: number;
}

/** A friend's Warden, as the profile keeps it. */
export interface Received {
  /** The fragment of its link. */
  readonly fragment: string;
  /** When it was last opened, fought or removed, as a number that only rises. */
  readonly order: number;
  /** It stays in the list once removed, so that no merge can bring it back. */
  readonly removed: boolean;
  readonly fought: Fought | null;
}

/** The lists by which links number things. Each only ever grows, at its end. */
export type Numbering = Readonly<
  Record<
    | "walkers"
    | "bases"
    | "skins"
    | "skills"
    | "boons"
    | "biomes"
    | "givens"
    | "epithets"
    | "greetings",
    readonly string[]
  >
>;

/** Something that a rival may have, and the percent of its strength that it gives up for it. */
export interface Weighed<Thing> {
  readonly is: Thing;
  readonly worth: number;
}

export type ByBlows = readonly [base: number, perBlow: number];

// The fields of these are described beside their values, in `content/rivals.ts` and `content/modes/duel.ts`.

export interface RivalPlan {
  readonly body: Pick<Foe, "health" | "power" | "speed" | "poise">;
  readonly untapped: readonly [string, string, string];
  readonly spareSkills: readonly string[];
  readonly ranged: readonly WeaponKind[];
  readonly force: number;
  readonly great: {
    readonly force: number;
    readonly move: Pick<AttackMove, "charged" | "resolve">;
  };
  readonly onslaught: AttackMove;
  readonly secondPhase: Omit<FoePhase, "script">;
  readonly styleWeight: Readonly<Record<BlowStyle, number>>;
  readonly lengthForce: readonly number[];
  readonly chosenPerfects: ByBlows;
  readonly afflictions: Table<Weighed<Operation>>;
  readonly passives: Table<Weighed<Trigger>>;
  readonly ofElement: Readonly<Record<Element, string>>;
  readonly guest: { readonly fromLeg: number; readonly odds: number; readonly strength: number };
}

export interface DuelKit extends Kit {
  readonly boons: readonly string[];
  readonly strength: number;
  readonly wardenHealth: ByBlows;
  readonly chosenPerfects: ByBlows;
}

export interface DuelPlan {
  readonly walker: string;
  readonly tier: number;
  readonly level: number;
  readonly kits: readonly DuelKit[];
}
