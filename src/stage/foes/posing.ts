import type { FoePose } from "../figure.ts";
import { clamp, DEGREE } from "../maths.ts";
import { apart, bearing } from "./curves.ts";
import type { Part } from "./strokes.ts";

export const KEYS = ["windUp", "strike", "call", "hurt", "reel", "death", "phase"] as const;

export const REST: Readonly<FoePose> = {
  windUp: 0,
  strike: 0,
  call: 0,
  hurt: 0,
  reel: 0,
  death: 0,
  flash: 0,
  phase: 0,
};

/** A size and a speed in radians a second. */
type Swing = readonly number[];

export interface Bone {
  readonly part: Part;
  /** -1 is the ground, here and in `anchor`. */
  readonly parent: number;
  /** Its place in its chain, and that chain's length. */
  readonly link: number;
  readonly links: number;
  /** Far, middle or near. */
  readonly layer: number;
  /** For each of `KEYS`: turn, bend, x, y, and percents taller and wider. */
  readonly keys: readonly (readonly number[])[];
  /** The bone on which its foot or hand stays put. */
  readonly anchor: number | undefined;
  /** How a twin differs: x, y, turn, and percents of its width and height. */
  readonly offset: readonly number[];
  readonly lag: number;
  readonly sway: Swing;
  readonly bob: Swing;
  readonly flap: Swing;
  readonly spin: number;
  /** Hangs straight down, however its parent turns. */
  readonly plumb: boolean;
  /** The phases at which it grows, and at which it breaks off. */
  readonly from: number | undefined;
  readonly until: number | undefined;
}

/** Where a bone's pivot is now. `turn` is in radians, clockwise. */
export interface Joint {
  readonly bone: Bone;
  x: number;
  y: number;
  turn: number;
  wide: number;
  tall: number;
  alpha: number;
  /** For the next link of a leg or a gripping arm: the turn that brings it to its mark. */
  reaching: number;
}

export function jointsFor(bones: readonly Bone[]): Joint[] {
  return bones.map((bone) => ({
    bone,
    x: 0,
    y: 0,
    turn: 0,
    wide: 1,
    tall: 1,
    alpha: 1,
    reaching: 0,
  }));
}

/** Finds where a point drawn on a bone has been carried to. With no bone, it stays. */
export function carry(
  joint: Joint | undefined,
  x: number,
  y: number,
  found: { x: number; y: number },
): void {
  found.x = x;
  found.y = y;
  if (!joint) return;
  const across = (x - joint.bone.part.pivot[0]) * joint.wide;
  const up = (y - joint.bone.part.pivot[1]) * joint.tall;
  found.x = joint.x + across * Math.cos(joint.turn) + up * Math.sin(joint.turn);
  found.y = joint.y - across * Math.sin(joint.turn) + up * Math.cos(joint.turn);
}

function keyed(bone: Bone, pose: FoePose, slot: number): number {
  let sum = 0;
  for (let key = 0; key < KEYS.length; key++)
    sum += (bone.keys[key]?.[slot] ?? 0) * pose[KEYS[key] ?? "phase"];
  return sum;
}

function swung(swing: Swing, seconds: number, lag: number): number {
  return (swing[0] ?? 0) * Math.sin(seconds * (swing[1] ?? 2) - lag);
}

const mark = { x: 0, y: 0 };

/** Turns a thigh, and plans its shin's turn, so that the ankle is at `mark`. */
function reachMark(joint: Joint, shin: Part): void {
  const thigh = joint.bone.part;
  const upper = apart(thigh.pivot, thigh.end);
  const lower = apart(shin.pivot, shin.end);
  const drawnUpper = bearing(thigh.pivot, thigh.end);
  const drawnLower = bearing(shin.pivot, shin.end);
  const way = Math.sign(Math.sin(drawnUpper - drawnLower));
  const far = Math.hypot(mark.x - joint.x, mark.y - joint.y) || 1;
  const spread = Math.acos(clamp((upper ** 2 + far ** 2 - lower ** 2) / (2 * upper * far), -1));
  const heading = Math.atan2(mark.y - joint.y, mark.x - joint.x) + way * spread;
  const kneeX = joint.x + Math.cos(heading) * upper;
  const kneeY = joint.y + Math.sin(heading) * upper;
  joint.turn = drawnUpper - heading;
  joint.reaching = drawnLower - Math.atan2(mark.y - kneeY, mark.x - kneeX);
}

/** Fills `joints` for a pose. `life` is how much of the idle's breath and sway is mixed in. */
export function placeBones(
  bones: readonly Bone[],
  joints: readonly Joint[],
  pose: FoePose,
  seconds: number,
  life: number,
): void {
  for (let index = 0; index < bones.length; index++) {
    const joint = joints[index];
    if (!joint) continue;
    const { bone } = joint;
    const { part, link, offset, lag, anchor } = bone;
    const parent = bone.parent < 0 ? undefined : joints[bone.parent];
    const head = link ? 0 : 1;
    const grown = bone.from && head ? clamp(pose.phase - bone.from + 1) : 1;
    const shed = bone.until && head ? clamp(pose.phase - bone.until + 1) : 0;
    const x = head * ((offset[0] ?? 0) + keyed(bone, pose, 2));
    const y =
      head * ((offset[1] ?? 0) + keyed(bone, pose, 3) + life * swung(bone.bob, seconds, lag));
    if (anchor === undefined) carry(parent, part.pivot[0] + x, part.pivot[1] + y, joint);
    else carry(parent, part.pivot[0] + (offset[0] ?? 0) / 3, part.pivot[1], joint);
    joint.y -= 90 * shed * shed;

    const posed = link ? keyed(bone, pose, 1) / (bone.links - 1) : keyed(bone, pose, 0);
    const idle = life * swung(bone.sway, seconds, lag) + (life ? bone.spin * seconds : 0);
    const turn = (posed + idle + (offset[2] ?? 0) + 50 * shed) * DEGREE;
    const inherited = bone.plumb && head ? 0 : (parent?.turn ?? 0);
    joint.turn = inherited + turn * Math.sign(parent?.wide ?? 1);

    const beat = life * (swung(bone.flap, seconds, lag + 1) - (bone.flap[0] ?? 0));
    const taller = head * (keyed(bone, pose, 4) + beat) + (offset[4] ?? Math.abs(offset[3] ?? 100));
    const wider = head * keyed(bone, pose, 5) + 100;
    joint.tall = ((parent?.tall ?? 1) * grown * taller) / 100;
    joint.wide = ((parent?.wide ?? 1) * grown * wider * (offset[3] ?? 100)) / 10_000;
    joint.alpha = (parent?.alpha ?? 1) * Math.ceil(grown) * (1 - shed * shed);

    if (anchor === undefined) continue;
    const held = anchor < 0 ? undefined : joints[anchor];
    const shin = bones[index + 1]?.part;
    joint.wide = joint.tall = 1;
    if (link) joint.turn = link === 1 ? (parent?.reaching ?? 0) : (held?.turn ?? 0);
    else if (shin) {
      carry(held, shin.end[0] + x, shin.end[1] + y, mark);
      reachMark(joint, shin);
    }
  }
}
