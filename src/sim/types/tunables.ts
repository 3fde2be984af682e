import type { Drop } from "./content.ts";
import type { DemoTunables } from "./mode.ts";
import type { BoonSource } from "./state.ts";

/** `base + (linear × n + square × n²) ÷ 100`, where n counts from 0 at the first leg or level. */
export interface Curve {
  readonly base: number;
  readonly linear: number;
  readonly square: number;
}

export type LaneKind =
  | "monster"
  | "elite"
  | "chest"
  | "coins"
  | "campfire"
  | "shrine"
  | "trader"
  | "unknown";

export type FightKind = "monster" | "elite" | "mimic" | "warden";

interface FightTuning {
  readonly health: number;
  readonly power: number;
  readonly pay: number;
  readonly gems: number;
  readonly flame: number;
  readonly drops: readonly Drop[];
  readonly furyFrom: number;
  readonly furyPerRound: number;
  readonly chosenPerfects: number;
}

/** Each knob is described beside its value, in `content/tunables.ts`. */
export interface Tunables {
  readonly road: {
    readonly firstRows: number;
    readonly mostRows: number;
    readonly legsPerExtraRow: number;
    readonly metresPerRow: number;
    readonly startFlame: number;
    readonly darkBurn: number;
    readonly wardenPerMissingFlame: number;
    readonly middleOdds: Readonly<Record<LaneKind, number>>;
    readonly edgeOdds: Readonly<Record<LaneKind, number>>;
    readonly mimicOdds: number;
    readonly coins: number;
    readonly campfireHeal: number;
    readonly shrinePrice: number;
    readonly stakesFrom: number;
    readonly bountyOdds: number;
    readonly amends: Readonly<Record<"gold" | "xp", number>>;
  };
  readonly danger: Readonly<Record<"fair" | "hard" | "deadly", number>>;
  readonly fall: {
    readonly repeatPay: number;
    readonly weariness: number;
    readonly leastStrength: number;
    readonly secondWindGems: number;
    readonly secondWindHealth: number;
  };
  readonly foe: {
    readonly health: Curve;
    readonly power: Curve;
    readonly ramp: Readonly<Record<"health" | "power", readonly number[]>>;
    readonly xp: Curve;
    readonly gold: Curve;
  };
  readonly fights: Readonly<Record<FightKind, FightTuning>>;
  readonly combat: {
    readonly perfectStagger: number;
    readonly brokenDamage: number;
    readonly poiseGrowth: number;
    readonly finisher: number;
    readonly onslaughtEvery: number;
    readonly healCap: number;
    readonly volleyGap: number;
  };
  readonly hero: {
    readonly health: Curve;
    readonly power: Curve;
    readonly xpToLevel: Curve;
  };
  readonly loot: {
    readonly levelsPerLeg: number;
    readonly itemScale: Curve;
    readonly rarityOdds: readonly number[];
    readonly rarityScale: readonly number[];
    readonly affixCount: readonly number[];
    readonly luckPerFlame: number;
    readonly price: Curve;
    readonly rarityPrice: readonly number[];
    readonly traderPays: number;
    readonly roadsidePays: number;
    readonly upgradePrice: number;
    readonly bundlePrice: number;
    readonly traderItems: number;
    readonly traderRelics: number;
    readonly traderBoons: Readonly<Record<"from" | "price", number>>;
    readonly favour: number;
    readonly legsNew: number;
  };
  readonly boons: {
    readonly favour: Readonly<Record<"scarce" | "fresh" | "own" | "held" | "completing", number>>;
    readonly rankScale: Readonly<Record<"plain" | "wild", readonly number[]>>;
    readonly wildFrom: number;
    readonly wildOdds: Readonly<Record<BoonSource, number>>;
    readonly rerollPrice: number;
  };
  readonly forkAfter: number;
  readonly demo: DemoTunables;
}
