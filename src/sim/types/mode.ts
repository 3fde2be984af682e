import type { Pack } from "./content.ts";
import type { LaneKind } from "./tunables.ts";
import type { Kit } from "./walker.ts";

export type ModeKind = "journey" | "practice" | "demo" | "daily" | "duel" | "pilgrimage";

export interface Mode {
  readonly kind: ModeKind;
  /** For a road that belongs to a day: the local calendar date on which the run began, as YYYY-MM-DD. */
  readonly date?: string;
  /** For a Pilgrimage: its Night, from 1. */
  readonly night?: number;
}

// The fields of these three are described beside their values, in `content/modes/`.

export interface DemoPlan {
  readonly walker: string;
  readonly pools: readonly string[];
  readonly biome: string;
  readonly warden: string;
  readonly kit: Kit;
  readonly armourLevel: number;
  readonly xp: number;
  readonly boon: string;
  readonly swarms: readonly string[];
  readonly swarmStrength: number;
  readonly hunters: Pack;
}

export interface DemoTunables {
  readonly xpPay: number;
  readonly rampRows: number;
  readonly wardenHealth: number;
  readonly swarmDensity: number;
}

type RowPlan = readonly [LaneKind, LaneKind, LaneKind];

export interface DailyPlan {
  readonly rulesVersion: number;
  readonly walkers: readonly string[];
  readonly pools: readonly string[];
  readonly wardens: readonly string[];
  readonly twists: readonly string[];
  readonly weaponKinds: readonly string[];
  readonly sets: readonly string[];
  readonly rows: number;
  readonly firstRow: RowPlan;
  readonly middleRows: readonly RowPlan[];
  readonly lastRow: RowPlan;
  readonly level: number;
  readonly roads: { readonly variants: readonly number[]; readonly strengths: readonly number[] };
  readonly tier: number;
  readonly xpPay: number;
  readonly wardenHealth: number;
  readonly supplies: Kit["supplies"];
  readonly streakReward: { readonly gems: number; readonly supply: string };
}
