import type { Table, Talent } from "./content.ts";
import type { Stats, Trait } from "./trait.ts";

/** What a hero sets out with. */
export interface Kit {
  readonly gear: readonly string[];
  readonly supplies: Table<number>;
}

/** What the fight screen shows of a Walker's rule. */
export type Meter =
  | { readonly shows: "status"; readonly status: string }
  | { readonly shows: "companion"; readonly companion: string }
  | { readonly shows: "flame"; readonly refillsAt: number }
  | { readonly shows: "shield" | "stolen" };

/** A beast on the hero's side. Its triggers are the hero's while it stands and is not covering. */
export interface Companion extends Trait {
  /** Percent of the hero's full health. */
  readonly health: number;
}

/** A kind of hero. */
export interface Walker {
  readonly kit: Kit;
  /** The skills that it has whatever its gear. */
  readonly basics: readonly string[];
  /** What one point gives. */
  readonly talents: Readonly<Record<Talent, Stats>>;
  /** The perks that each tenth point gives, in order. Past the last, they rise in rank. */
  readonly perks: Readonly<Record<Talent, readonly string[]>>;
  /** Its own rule, in force in every fight. */
  readonly trait?: Trait;
  readonly meter?: Meter;
  /** What it never draws, for having no use for it. */
  readonly shuns?: Pool & { readonly twists?: readonly string[] };
  /** How it is usually played. The simulator's bots go by this, and the rules never read it. */
  readonly habits: {
    /** Each talent's share of its points. */
    readonly talents: Readonly<Record<Talent, number>>;
  };
}

/** Ids that the dice may pick, in the order that they count them. A run draws from several pools as from one. */
export interface Pool {
  /** An evolution is made only if it is here too. */
  readonly boons?: readonly string[];
  /** Boons that are less often offered until they are held. */
  readonly scarce?: readonly string[];
  readonly bases?: readonly string[];
  /** Bases that drop at any tier, and not only from their own. */
  readonly earlyBases?: readonly string[];
  readonly affixes?: readonly string[];
  /** A land's pack is met only if all of its foes are here. */
  readonly foes?: readonly string[];
  /** Rule ids: an elite carries one. */
  readonly marks?: readonly string[];
  readonly prizes?: readonly string[];
  readonly bounties?: readonly string[];
  readonly terms?: readonly string[];
  readonly tales?: readonly string[];
  /** Those that a trader with no relics may have. A Warden always offers its own. */
  readonly keepsakes?: readonly string[];
}
