import type { Beat } from "../../play/cue.ts";
import type { Content, State } from "../../sim/types/index.ts";
import type { Actors } from "../fight/actors.ts";
import type { Attacks } from "../fight/attacks.ts";
import type { ScreenVfx } from "../fight/screen-vfx.ts";
import type { Box } from "../paint/picture.ts";
import { BLOOD } from "../paint/tints.ts";
import type { Sparks } from "../vfx/sparks.ts";
import type { Costume } from "./costume.ts";
import { type Pose, type PoseName, POSES } from "./poses.ts";
import type { HeroRig } from "./rig.ts";

/** A Walker's proportions. */
export interface Physique {
  /** The lengths of its bones. An arm and a leg have two each. */
  readonly leg: number;
  readonly arm: number;
  readonly spine: number;
  /** The rest are multiples of the Wayfarer's. */
  readonly head: number;
  readonly girth: number;
  readonly cape: number;
  readonly scarf: number;
}

/** How a Walker moves. All but the first two are multiples of the Wayfarer's. */
export interface Gait {
  /** Milliseconds for a step with each foot. */
  readonly stride: number;
  /** From 0, where the feet take turns, to 1, where they leave the ground together. */
  readonly hop: number;
  readonly bounce: number;
  /** How far it rocks from side to side as it runs. */
  readonly roll: number;
  /** How quickly it reaches a pose. */
  readonly quickness: number;
  /** How fast and how deeply it rises and sinks as it waits. */
  readonly breath: readonly [speed: number, depth: number];
  /** The height of its jump at a foe. */
  readonly leap: number;
}

/** What a Walker's own animations may use. */
export interface FightContext {
  readonly actors: Actors;
  readonly attacks: Attacks;
  readonly sparks: Sparks;
  readonly screen: ScreenVfx;
  readonly content: Content;
}

/** All that the stage knows of one Walker. docs/figures.md describes it. */
export interface WalkerArt {
  readonly physique: Physique;
  readonly gait: Gait;
  readonly poses: Readonly<Record<PoseName, Pose>>;
  /** Of its scarf and its trails. */
  readonly tint: number;
  /** Its outline from the side, in its `portrait` pose. */
  readonly box: Box;
  /** The biome behind its portrait. */
  readonly home: string;
  /** True if it has lamps of its own, in place of the one lantern. */
  readonly ownLamps?: boolean;
  /** Its own light blow with any hand weapon: two poses, and how much further than usual it reaches. */
  readonly blow?: readonly [ready: PoseName, contact: PoseName, further: number];
  /** What it has that the Wayfarer has not. */
  dress?(rig: HeroRig): Costume;
  /** How many of its costume's lights are lit. */
  meter?(state: State): number;
  /** Animates a beat in its own way. If it gives true, the usual animation is left out. */
  play?(beat: Beat, fight: FightContext): boolean;
}

export const WAYFARER: WalkerArt = {
  physique: { leg: 23, arm: 15, spine: 32, head: 1, girth: 1, cape: 1, scarf: 1 },
  gait: { stride: 640, hop: 0, bounce: 1, roll: 1, quickness: 1, breath: [1, 1], leap: 1 },
  poses: POSES,
  tint: BLOOD,
  box: [-62, -116, 56, 0],
  home: "duskvale",
};
