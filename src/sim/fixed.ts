import type { BlowStyle, Grade, Lane, Rarity, RivalKind, GearSlot, Talent } from "./types/index.ts";

// The numbers that make the game what it is. Whatever balance may move is a tunable instead.

export const LANES: readonly Lane[] = [0, 1, 2];
export const GEAR_SLOTS: readonly GearSlot[] = ["weapon", "armour", "helm", "boots", "charm"];
export const TALENTS: readonly Talent[] = ["might", "guard", "vigor", "precision"];
export const RARITIES: readonly Rarity[] = [0, 1, 2, 3, 4, 5];
export const GRADES: readonly Grade[] = ["perfect", "parry", "guard", "miss"];
export const BLOW_STYLES: readonly BlowStyle[] = ["plain", "held", "feint", "beam"];
export const RIVAL_KINDS: readonly RivalKind[] = ["friend", "keeper"];

export const HERO = 0;
export const ROWS_IN_VIEW = 3;
export const MOST_FLAME = 5;
/** Under this much flame the Warden is stronger. */
export const SAFE_FLAME = 3;
export const MOST_ENERGY = 10;
export const START_ENERGY = 3;
export const MOST_FOES = 6;
export const MOST_BLOWS = 4;
/** Places in the hand beside the weapon's own skills. */
export const SPARE_SKILLS = 2;
/** The most that a hero's likeness shows. */
export const LIKENESS = { skills: 4, boons: 3 };
/** Friends' Wardens that the profile shows. */
export const MOST_RECEIVED = 20;
/** The most that a duel's link can count of rounds, Perfects, tries or exchanges. */
export const MOST_COUNTED = 99;
export const CARRIED_KEEPSAKES = 3;
/** The hero's actions in one round, however many more are owed. */
export const MOST_ACTIONS = 3;
/** A move of this many blows or more, all Perfect, earns a finisher. */
export const FINISHER_BLOWS = 3;
/** Multipliers stop here, so that a figure stays exact and fits on a card. */
export const MOST_DAMAGE = 9_999_999;
export const MOST_SECOND_WINDS = 3;
export const TALENTS_PER_LEVEL = 2;
export const BOON_OFFERS = 3;
export const MOST_RANK = 3;
/** Slots for lasting boons: how many at first and at most, and the Wardens that earn each new one. */
export const LASTING = { first: 3, most: 9, wardensEach: 3 };
export const POINTS_PER_PERK = 10;
/** Six hundred legs' worth. The road has no end, but a save must. */
export const MOST_LEGACIES = 30;
export const FALL_GOLD_LOSS = 25;

export const BAG = { start: 40, most: 200, widening: 5, perVisit: 2, gems: 15, gemsRise: 4 };
/** Epic. Nothing so rare is given up without a question. */
export const PRECIOUS_RARITY: Rarity = 3;
export const GOLD_PER_GEM = 20;
export const LEAST_GEM_PRICE = 2;

/** Milliseconds. */
export const PARRY = {
  perfect: 50,
  parry: 110,
  guard: 200,
  late: 90,
  lockout: 500,
  ring: 900,
  beam: 700,
};
/** Percents. */
export const WIDEST_WINDOW = 250;
export const ASSIST_WIDTHS: readonly number[] = [100, 150, 200];
export const BRACED_WINDOW = 150;
/** Of the coming blows, that one Brace can shield. */
export const MOST_BLOCKED = 75;
export const OPEN_DAMAGE = 150;
export const GRADE_DAMAGE: Readonly<Record<Grade, number>> = {
  perfect: 0,
  parry: 30,
  guard: 65,
  miss: 100,
};
