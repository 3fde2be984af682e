import { WALKER_COLOURS } from "../../look/walkers.ts";
import { tintOf } from "../paint/colour.ts";
import { type Physique, type Gait, type WalkerArt, WAYFARER } from "./art.ts";
import { Costume } from "./costume.ts";
import { type Piece, readPieces } from "./pieces.ts";
import { type Pose, type PoseName, POSES } from "./poses.ts";
import type { Facing } from "./wardrobe.ts";

/** A Walker as its file gives it: only what differs from the Wayfarer. */
interface Sketch extends Omit<WalkerArt, "physique" | "gait" | "poses" | "tint" | "dress"> {
  readonly physique: Partial<Physique>;
  readonly gait: Partial<Gait>;
  /** In its own lengths. The rest are the Wayfarer's, fitted to its physique. */
  readonly poses: Partial<Record<PoseName, Pose>>;
  /** The share of the Wayfarer's lean that it keeps in those. A load on the back needs a straight one. */
  readonly lean?: number;
  /** How far back it stands in those, when it is not at blows. */
  readonly stepsBack?: number;
  readonly side: string;
  readonly back: string;
  readonly costume?: typeof Costume;
}

const WAITING: readonly PoseName[] = [
  "open",
  "riposte",
  "dazed",
  "gather",
  "drink",
  "kneel",
  "fallen",
  "victory",
];

function fitted(pose: Pose, { leg, arm }: Physique, lean: number): Pose {
  const [l, a] = [leg / WAYFARER.physique.leg, arm / WAYFARER.physique.arm];
  // A fallen Walker lies flat, however straight it stands.
  const bend = pose === POSES.fallen ? 1 : lean;
  const scales = [l, l, bend, bend, a, a, 1, a, a, l, l, l, l];
  const scaled: [...Pose] = [...pose];
  scales.forEach((scale, joint) => (scaled[joint] = (pose[joint] ?? 0) * scale));
  return scaled;
}

export function walker(id: keyof typeof WALKER_COLOURS, sketch: Sketch): WalkerArt {
  const { lean = 1, stepsBack = 0, costume: Worn = Costume } = sketch;
  const physique = { ...WAYFARER.physique, ...sketch.physique };
  const tint = tintOf(WALKER_COLOURS[id]);
  const pieces: Partial<Record<Facing, readonly Piece[]>> = {};
  const poses = { ...WAYFARER.poses };
  for (const name of Object.keys(poses) as PoseName[]) {
    const usual: [...Pose] = [...fitted(poses[name], physique, lean)];
    if (WAITING.includes(name)) for (const joint of [0, 9, 11] as const) usual[joint] -= stepsBack;
    poses[name] = sketch.poses[name] ?? usual;
  }
  return {
    ...sketch,
    physique,
    poses,
    gait: { ...WAYFARER.gait, ...sketch.gait },
    tint,
    dress: (rig) => new Worn(rig, (pieces[rig.facing] ??= readPieces(sketch[rig.facing], tint))),
  };
}
