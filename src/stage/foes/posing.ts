import type { FoePose } from "../figure.ts";
import { arch, clamp, DEGREE, magnitude, read, wrap } from "../maths.ts";
import type { Clause } from "./script.ts";
import type { Part } from "./strokes.ts";

export const KEYS = [
  "windUp",
  "strike",
  "held",
  "feint",
  "beam",
  "enter",
  "call",
  "hurt",
  "reel",
  "death",
  "phase",
] as const;

export const REST: Readonly<FoePose> = {
  windUp: 0,
  strike: 0,
  held: 0,
  feint: 0,
  beam: 0,
  enter: 0,
  call: 0,
  hurt: 0,
  reel: 0,
  death: 0,
  flash: 0,
  phase: 0,
};

/** A size, and a speed in radians a second. */
export interface Oscillation {
  readonly size: number;
  readonly speed: number;
}

/** How a twin differs. Its width and height are percents. */
export interface Offset {
  readonly x: number;
  readonly y: number;
  readonly turn: number;
  readonly wide: number;
  readonly tall: number;
}

export interface Bone {
  readonly role: string;
  readonly part: Part;
  /** The index of its parent bone. Here and in `anchor`, -1 means the ground. */
  readonly parent: number;
  /** Its place in its strand, and that strand's length. */
  readonly link: number;
  readonly links: number;
  /** 0, 1 or 2: far, middle or near. */
  readonly plane: number;
  /** For each of `KEYS`: turn, bend, x, y, and percents taller and wider. */
  readonly keys: readonly (readonly number[])[];
  /** The same, for the poses that only this figure has. */
  readonly ownKeys: readonly Clause[];
  /** The bone on which its foot or hand stays put. */
  readonly anchor: number | undefined;
  readonly offset: Offset;
  readonly lag: number;
  readonly sway: Oscillation;
  readonly bob: Oscillation;
  readonly flap: Oscillation;
  readonly spin: number;
  /** How far across and up it floats as it fades, again and again, and in how many seconds. */
  readonly drift: readonly number[] | undefined;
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
  /** The cosine and sine of `turn`, cached because every child bone and every drawing pass needs them. */
  cos: number;
  sin: number;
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
    cos: 1,
    sin: 0,
    wide: 1,
    tall: 1,
    alpha: 1,
    reaching: 0,
  }));
}

/** What a bone with no parent hangs from. */
const GROUND = { turn: 0, wide: 1, tall: 1, alpha: 1, reaching: 0 };

/** Moves a point from where it was drawn to where its bone's pose takes it. With no bone, it stays put. */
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
  found.x = joint.x + across * joint.cos + up * joint.sin;
  found.y = joint.y - across * joint.sin + up * joint.cos;
}

/** Scratch space for the blended pose of the bone being placed, in the same order as a key's numbers. */
const keyed = new Float32Array(6);

function addKey(key: readonly number[] | undefined, weight: number | undefined): void {
  if (!weight || !key) return;
  for (let slot = 0; slot < key.length; slot++)
    keyed[slot] = read(keyed, slot) + (key[slot] ?? 0) * weight;
}

/** `weights` are the pose's, in the order of `KEYS`. Most are 0 at any time. */
function blendKeys({ keys, ownKeys }: Bone, weights: readonly number[], { own }: FoePose): void {
  for (let slot = 0; slot < keyed.length; slot++) keyed[slot] = 0;
  for (let index = 0; index < weights.length; index++) addKey(keys[index], weights[index]);
  if (own) for (const { verb, numbers } of ownKeys) addKey(numbers, own[verb]);
}

function swung({ size, speed }: Oscillation, seconds: number, lag: number): number {
  return size === 0 ? 0 : size * Math.sin(seconds * speed - lag);
}

const mark = { x: 0, y: 0 };

/**
 * Two-bone inverse kinematics: turns a thigh, and stores the turn for its shin, so that the ankle
 * lands on `mark`.
 */
function reachMark(joint: Joint, shin: Part): void {
  const thigh = joint.bone.part;
  const { length: upper, heading: drawnUpper } = thigh;
  const { length: lower, heading: drawnLower } = shin;
  const way = Math.sign(Math.sin(drawnUpper - drawnLower));
  const far = magnitude(mark.x - joint.x, mark.y - joint.y) || 1;
  const spread = Math.acos(clamp((upper ** 2 + far ** 2 - lower ** 2) / (2 * upper * far), -1));
  const heading = Math.atan2(mark.y - joint.y, mark.x - joint.x) + way * spread;
  const kneeX = joint.x + Math.cos(heading) * upper;
  const kneeY = joint.y + Math.sin(heading) * upper;
  joint.turn = drawnUpper - heading;
  joint.reaching = drawnLower - Math.atan2(mark.y - kneeY, mark.x - kneeX);
}

/** `index` spreads the bones of one figure over their drift, so that copies follow one another. */
function driftAlong(
  joint: Joint,
  [across = 0, up = 0, period = 3]: readonly number[],
  seconds: number,
  index: number,
): void {
  const share = wrap(seconds / period + index * 0.382);
  joint.x += across * share;
  joint.y += up * share;
  joint.alpha *= Math.min(1, 1.6 * arch(share));
}

/** Fills `joints` for a pose. `life` is how much of the idle's breath and sway is mixed in. */
export function placeBones(
  bones: readonly Bone[],
  joints: readonly Joint[],
  pose: FoePose,
  seconds: number,
  life: number,
): void {
  const weights = KEYS.map((key) => pose[key]);
  for (let index = 0; index < bones.length; index++) {
    const joint = joints[index];
    if (!joint) continue;
    const { bone } = joint;
    const { part, link, offset, lag, anchor } = bone;
    const parent = bone.parent < 0 ? undefined : joints[bone.parent];
    const above = parent ?? GROUND;
    const head = link ? 0 : 1;
    blendKeys(bone, weights, pose);
    const grown = bone.from && head ? clamp(pose.phase - bone.from + 1) : 1;
    const shed = bone.until && head ? clamp(pose.phase - bone.until + 1) : 0;
    const x = head * (offset.x + read(keyed, 2));
    const y = head * (offset.y + read(keyed, 3) + life * swung(bone.bob, seconds, lag));
    if (anchor === undefined) carry(parent, part.pivot[0] + x, part.pivot[1] + y, joint);
    else carry(parent, part.pivot[0] + offset.x / 3, part.pivot[1], joint);
    joint.y -= 90 * shed * shed;

    const posed = link ? read(keyed, 1) / (bone.links - 1) : read(keyed, 0);
    const idle = life * swung(bone.sway, seconds, lag) + (life ? bone.spin * seconds : 0);
    const turn = (posed + idle + offset.turn + 50 * shed) * DEGREE;
    const inherited = bone.plumb && head ? 0 : above.turn;
    joint.turn = inherited + turn * Math.sign(above.wide);

    const beat = life * (swung(bone.flap, seconds, lag + 1) - bone.flap.size);
    const taller = head * (read(keyed, 4) + beat) + offset.tall;
    const wider = head * read(keyed, 5) + 100;
    joint.tall = (above.tall * grown * taller) / 100;
    joint.wide = (above.wide * grown * wider * offset.wide) / 10_000;
    joint.alpha = above.alpha * Math.ceil(grown) * (1 - shed * shed);
    if (bone.drift) driftAlong(joint, bone.drift, seconds, index);

    if (anchor !== undefined) {
      const held = anchor < 0 ? undefined : joints[anchor];
      const shin = bones[index + 1]?.part;
      joint.wide = joint.tall = 1;
      if (link) joint.turn = link === 1 ? above.reaching : (held ?? GROUND).turn;
      else if (shin) {
        carry(held, shin.end[0] + x, shin.end[1] + y, mark);
        reachMark(joint, shin);
      }
    }
    joint.cos = Math.cos(joint.turn);
    joint.sin = Math.sin(joint.turn);
  }
}
