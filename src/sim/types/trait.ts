import type { Grade, Stance } from "./parry.ts";

/**
 * `health` and `power` are points and grow with an item's level. `startEnergy` and `cost` are pips.
 * The rest are percentage points on top of 100.
 */
export type Stat =
  | "health"
  | "power"
  | "startEnergy"
  | "cost"
  | "vigor"
  | "damage"
  | "defence"
  | "window"
  | "stagger"
  | "counter"
  | "shield"
  | "healing"
  | "gold"
  | "xp"
  | "luck";

export type Stats = Readonly<Partial<Record<Stat, number>>>;

/** What an effect looks and sounds like. The rules only pass it on. */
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
 * and `break` to both sides of a full stagger bar.
 */
export type Moment =
  | "fightStart"
  | "roundStart"
  | "roundEnd"
  | "act"
  | "aim"
  | "hit"
  | "struck"
  | "parry"
  | "break"
  | "kill"
  | "death";

/** `other` is the far side of the hit, or failing that the first enemy. `rest` is every enemy but that one. */
export type Whom = "self" | "other" | "enemies" | "rest" | "allies";

/** `damage` is the health that this hit took; `blow` is the hit before any parry or shield. */
export type Measure =
  | "power"
  | "maxHealth"
  | "missingHealth"
  | "healthPercent"
  | "shield"
  | "damage"
  | "blow"
  | "energy"
  | "flame"
  | "round"
  | "foes"
  | "streak";

/** A number read from the fight: the owner's, unless `on` says the other side's. */
export type Quantity = ({ readonly of: Measure } | { readonly stacks: string }) & {
  readonly on?: "other";
};

export type Share = Quantity & { readonly percent: number };

export type Amount = number | Share | { readonly each: number | Share; readonly per: Quantity };

export type SkillTag = "strike" | "brace" | "skill" | "heavy" | "supply";

export type Condition =
  | { readonly is: "grade"; readonly grade: Grade }
  | { readonly is: "stance"; readonly stance: Stance }
  | { readonly is: "skill"; readonly tag: SkillTag }
  | { readonly is: "broken" }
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
  | { readonly do: "summon"; readonly foe: string };

export interface Trigger {
  readonly on: Moment;
  readonly if?: readonly Condition[];
  readonly do: readonly Operation[];
  readonly once?: "round" | "fight";
}

/** The one mechanism behind affixes, sets, boons, statuses, biome rules and Warden passives. */
export interface Trait {
  readonly stats?: Stats;
  readonly triggers?: readonly Trigger[];
  readonly element?: Element;
}

/** What caused something, so that it can be named. A move's id is `<foe>-<move>`. */
export interface Source {
  readonly kind:
    | "skill"
    | "counter"
    | "move"
    | "foe"
    | "status"
    | "boon"
    | "base"
    | "affix"
    | "set"
    | "legacy"
    | "walker"
    | "rule"
    | "road";
  readonly id: string;
}
