import type { Grade, Stance } from "./parry.ts";

/**
 * `health` and `power` are points and grow with an item's level. `startEnergy` and `cost` are pips.
 * The rest are percentage points on top of 100. `frailty` multiplies foes' blows, whatever the defence.
 */
export type Stat =
  | "health"
  | "power"
  | "startEnergy"
  | "cost"
  | "vigor"
  | "damage"
  | "defence"
  | "frailty"
  | "window"
  | "stagger"
  | "counter"
  | "finisher"
  | "shield"
  | "healing"
  | "gold"
  | "xp"
  | "luck";

export type Stats = Readonly<Partial<Record<Stat, number>>>;

/** What a hit or an operation looks and sounds like. The rules only pass it on. */
export type Element =
  | "fire"
  | "frost"
  | "storm"
  | "tide"
  | "venom"
  | "blood"
  | "fang"
  | "iron"
  | "void"
  | "dawn";

/**
 * When a trigger is tried, from its owner's side. `aim` comes before the owner's hit is worked out
 * and is the only moment for `boost`. `parry` is told to both sides of a blow Parried or better,
 * and `break` to both sides of a full stagger bar. `deal` comes before any damage to a foe, from a hit
 * or not, and is the only moment for `multiply`. A blow met with a Perfect is no `hit`. `cover` is a
 * companion taking a blow for the hero, and `steal` the hero taking a foe's move.
 */
export type Moment =
  | "fightStart"
  | "roundStart"
  | "roundEnd"
  | "act"
  | "aim"
  | "deal"
  | "hit"
  | "struck"
  | "parry"
  | "finisher"
  | "afflict"
  | "heal"
  | "break"
  | "cover"
  | "steal"
  | "kill"
  | "death";

/** `other` is the far side of the hit, or failing that the first enemy. `rest` is every enemy but that one. */
export type Whom = "self" | "other" | "enemies" | "rest" | "allies";

/**
 * `damage` is the health that this hit took, and `blow` the hit before any parry or shield. `overkill`
 * is what a killing blow had to spare, `healed` what a heal gave, and `spent` the energy that an action cost.
 */
export type Measure =
  | "power"
  | "health"
  | "maxHealth"
  | "missingHealth"
  | "healthPercent"
  | "shield"
  | "shieldPercent"
  | "damage"
  | "blow"
  | "overkill"
  | "healed"
  | "spent"
  | "afflictions"
  | "energy"
  | "flame"
  | "round"
  | "foes"
  | "streak";

/**
 * A number read from the fight: the owner's, unless `on` says the other side's.
 * `notches` are a count that the named boon or keepsake keeps from fight to fight.
 */
export type Quantity = (
  | { readonly of: Measure }
  | { readonly stacks: string }
  | { readonly notches: string }
) & {
  readonly on?: "other";
};

export type Share = Quantity & { readonly percent: number };

export type Amount = number | Share | { readonly each: number | Share; readonly per: Quantity };

export type SkillTag = "strike" | "brace" | "skill" | "heavy" | "stolen" | "supply";

export type Origin = Extract<Source["kind"], "skill" | "boon" | "status" | "counter" | "companion">;

export type Condition =
  | { readonly is: "grade"; readonly grade: Grade }
  | { readonly is: "stance"; readonly stance: Stance }
  | { readonly is: "skill"; readonly tag: SkillTag }
  | { readonly is: "action"; readonly skill: string }
  | { readonly is: "broken" }
  /** For `deal` and `hit`: what the damage comes from. */
  | { readonly is: "from"; readonly kind: Origin }
  /** For `afflict`: what was given. */
  | { readonly is: "status"; readonly status: string }
  /** Whether this action is the same as the last, or another. */
  | { readonly is: "repeated" | "varied" }
  | { readonly is: "every"; readonly rounds: number }
  | (Quantity & { readonly is: "atLeast" | "below"; readonly value: number });

export type Operation =
  | {
      readonly do: "damage" | "heal" | "shield" | "stagger";
      readonly to: Whom;
      readonly amount: Amount;
    }
  | { readonly do: "status"; readonly to: Whom; readonly status: string; readonly amount: Amount }
  /** Without a `status` it lifts every affliction. */
  | { readonly do: "cleanse"; readonly to: Whom; readonly status?: string }
  /** `boost` adds percentage points to the hit being aimed. Energy and flame are always the hero's. */
  | { readonly do: "boost" | "energy" | "flame"; readonly amount: Amount }
  /** Like `boost`, but each one multiplies all the others. */
  | { readonly do: "multiply"; readonly amount: Amount }
  /** A true hit, for this percent of power, which sets off whatever a hit does. */
  | { readonly do: "hit"; readonly to: Whom; readonly percent: number }
  | { readonly do: "notch"; readonly on: string; readonly amount: Amount }
  | { readonly do: "clear"; readonly on: string }
  /** The owner gives up all of its shield. */
  | { readonly do: "spendShield" }
  /** A companion comes into the fight, or steps in front of the hero for the rest of the round. */
  | { readonly do: "call" | "cover"; readonly companion: string }
  /** A `hit` that a companion makes, if it is standing. */
  | { readonly do: "bite"; readonly companion: string; readonly to: Whom; readonly percent: number }
  /** Heals a companion that is standing, or raises one that is down. */
  | { readonly do: "tend" | "rouse"; readonly companion: string; readonly amount: Amount }
  /** The hero acts once more before the foes next move. */
  | { readonly do: "again" }
  | { readonly do: "summon"; readonly foe: string };

export interface Trigger {
  readonly on: Moment;
  readonly if?: readonly Condition[];
  readonly do: readonly Operation[];
  readonly once?: "round" | "fight";
}

/** A rule of the game that a trait of the hero's changes. */
export type Rewrite =
  /** The hero's triggers of this moment fire twice. Two echoes make it four times. */
  | { readonly rule: "echo"; readonly moment: Moment }
  /** Actions of this kind are played twice, or may not be taken. */
  | { readonly rule: "twice" | "barred"; readonly tag: SkillTag }
  /** The status never fades, on the hero either. */
  | { readonly rule: "lasts"; readonly status: string }
  /** Every action sets this stance. */
  | { readonly rule: "stance"; readonly stance: Stance }
  /** Each point of energy that the hero is short of is paid with this percent of full health. */
  | { readonly rule: "bloodPays"; readonly percent: number }
  /** Skills cost no energy, but a flame for each so many points of it, or part of that. */
  | { readonly rule: "flamePays"; readonly energy: number }
  /** The weapon gives no skills, and a foe's move that is parried whole joins the hand. */
  | { readonly rule: "steals" }
  /** A Guard or a Parry softens a blow before the hero's shield meets it, and not after. */
  | { readonly rule: "sparesShield" }
  /** An early press earns no Guard; every Parry is a Perfect; no blow is unparryable. */
  | { readonly rule: "noGuard" | "parryIsPerfect" | "parriesAll" }
  /** The hero's shield stays from round to round, up to full health. */
  | { readonly rule: "shieldLasts" }
  /** A boon's damage counts as a hit, and so sets off other boons. */
  | { readonly rule: "boonsHit" }
  /** A lane without a fight costs nothing while the flame is at `SAFE_FLAME` or under. */
  | { readonly rule: "flameLasts" };

/** The one mechanism behind affixes, sets, boons, keepsakes, perks, statuses, biome rules and Warden passives. */
export interface Trait {
  readonly stats?: Stats;
  readonly triggers?: readonly Trigger[];
  readonly rewrites?: readonly Rewrite[];
  readonly element?: Element;
}

/** What caused something, so that it can be named. A move's id is `<foe>-<move>`. */
export interface Source {
  readonly kind:
    | "skill"
    | "counter"
    | "finisher"
    | "move"
    | "foe"
    | "status"
    | "boon"
    | "base"
    | "affix"
    | "set"
    | "legacy"
    | "keepsake"
    | "perk"
    | "walker"
    | "companion"
    | "rule"
    | "road";
  readonly id: string;
}
