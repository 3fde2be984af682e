import type { FoeFigure } from "../figure.ts";
import type { Vertex } from "../paint/pen.ts";
import { boundsOf } from "./curves.ts";
import { motionsOf } from "./plans.ts";
import {
  type Bone,
  carry,
  KEYS,
  type Joint,
  type Offset,
  placeBones,
  jointsFor,
  REST,
  type Oscillation,
} from "./posing.ts";
import { type Entry, type FoeArt, readScript } from "./script.ts";
import { draw, type Drawing } from "./strokes.ts";

/** The height of the hero's chest, where every blow is aimed. */
const CHEST = 60;

export interface Skeleton extends Pick<FoeFigure, "box" | "reach"> {
  /** A parent comes before its children. */
  readonly bones: readonly Bone[];
  /** The bones are in the drawing's own units; `box` and `reach` are already scaled by this. */
  readonly size: number;
  readonly tip: Tip;
}

function swingOf([size = 0, speed = 2]: readonly number[] = []): Oscillation {
  return { size, speed };
}

function offsetOf(twin: readonly number[] = []): Offset {
  const [x = 0, y = 0, turn = 0, wide = 100, tall = Math.abs(wide)] = twin;
  return { x, y, turn, wide, tall };
}

function outlineAtRest(bones: readonly Bone[], size: number): FoeFigure["box"] {
  const joints = jointsFor(bones);
  placeBones(bones, joints, REST, 0, 0);
  const { left, right, low, high } = boundsOf(
    joints.flatMap((joint) =>
      joint.bone.part.patches
        .filter(({ manner }) => !manner && joint.alpha > 0)
        .flatMap(({ points }) => points.map((point) => whereIs(joint, point))),
    ),
  );
  return {
    left: left * size,
    right: right * size,
    top: -high * size,
    bottom: -Math.max(0, low) * size,
  };
}

export function whereIs(joint: Joint, [x, y]: Vertex): Vertex {
  const found = { x: 0, y: 0 };
  carry(joint, x, y, found);
  return [found.x, found.y];
}

/**
 * Adjusts one number of the strike pose until the tip is at chest height, and returns where the tip
 * then is.
 */
function aim(
  bones: readonly Bone[],
  key: number[],
  channel: number,
  [bone, tip]: Tip,
  height: number,
): Vertex {
  const joints = jointsFor(bones);
  const planned = key[channel] ?? 0;
  const landing = (change: number): Vertex => {
    key[channel] = planned + change;
    placeBones(bones, joints, { ...REST, strike: 1 }, 0, 0);
    const joint = joints[bone];
    return joint ? whereIs(joint, tip) : tip;
  };
  const tries = Array.from({ length: 51 }, (_, step) => {
    const change = (step - 25) * (channel ? 5 : 2);
    return { change, cost: Math.abs(landing(change)[1] - height) + Math.abs(change) / 4 };
  });
  return landing(tries.reduce((best, next) => (next.cost < best.cost ? next : best)).change);
}

type Tip = readonly [bone: number, at: Vertex];

export function buildSkeleton(art: FoeArt): Skeleton {
  const { size = 1 } = art;
  const roots = readScript(art.bones);
  const motions = motionsOf(art.plan);
  const bones: Bone[] = [];
  const drawings = new Map<Entry, Drawing>();
  const plannedKeys: number[][] = [];
  let [weapon, hips] = [-1, 0];
  let tip: Tip = [0, [0, CHEST]];
  let aimed: number[] | undefined;
  let lunge: number[] = [];

  function add(entry: Entry, parent: number, inherited: number, twin?: readonly number[]): void {
    const own = new Map(entry.clauses.map(({ verb, numbers }) => [verb, [...numbers]]));
    const planned = new Map(motions(entry.role).map(({ verb, numbers }) => [verb, [...numbers]]));
    const get = (verb: string): number[] | undefined => own.get(verb) ?? planned.get(verb);
    const anchor = get("planted") ? -1 : get("holds") ? weapon : undefined;
    const drawing =
      drawings.get(entry) ??
      draw(entry.clauses, anchor === undefined ? 9 : 3, Boolean(get("jointed")));
    drawings.set(entry, drawing);
    const plane = twin || get("far") ? 0 : get("near") && inherited ? 2 : inherited;
    const keys = KEYS.map((key) => get(key) ?? []);
    plannedKeys.push(...KEYS.map((key) => planned.get(key) ?? []));
    const first = bones.length;
    const { parts, partAt } = drawing;
    parts.forEach((part, link) => {
      bones.push({
        role: entry.role,
        part,
        parent: link ? first + link - 1 : parent,
        link,
        links: parts.length,
        plane,
        keys,
        ownKeys: entry.clauses.filter(({ manner }) => manner === "pose"),
        anchor,
        offset: offsetOf(link ? undefined : (twin ?? get("put"))),
        lag: twin ? 0.7 : part.pivot[0] / 50 + link * 0.5,
        sway: swingOf(get("sway")),
        bob: swingOf(get("bob")),
        flap: swingOf(get("flap")),
        spin: get("spin")?.[0] ?? 0,
        drift: link ? undefined : get("drift"),
        plumb: Boolean(get("plumb")),
        from: get("from")?.[0],
        until: get("until")?.[0],
      });
    });
    const strike = keys[KEYS.indexOf("strike")] ?? [];
    const [x, y = 0] = own.get("tip") ?? [];
    if (entry.role === "weapon") weapon = first;
    if (entry.role === "body") [hips, lunge] = [parts[0]?.pivot[1] ?? 0, strike];
    if (plane && (own.has("aims") || (x !== undefined && !aimed))) aimed = strike;
    if (plane && x !== undefined) tip = [first + partAt([x, y]), [x, y]];
    for (const child of entry.children) {
      const [u = 0, v = 0] = child.clauses[0]?.numbers ?? [];
      addWithTwins(child, first + partAt([u, v]), plane);
    }
  }

  function addWithTwins(entry: Entry, parent: number, plane: number): void {
    add(entry, parent, plane);
    for (const { verb, groups } of entry.clauses)
      if (verb === "twin") for (const { numbers } of groups) add(entry, parent, plane, numbers);
  }

  for (const root of roots) addWithTwins(root, -1, 1);
  const box = outlineAtRest(bones, size);
  for (const key of plannedKeys) {
    const [turn = 0, bend = 0, x = 0, y = 0] = key;
    key.splice(0, 4, turn, bend, (x * (box.bottom - box.top)) / size / 100, (y * hips) / 100);
  }
  // A flying foe swoops to the height of the hero's chest. A standing one turns its jaws or weapon
  // toward it.
  const airborne = art.plan === "flyer" || art.plan === "floater";
  const [x, y] = aim(bones, airborne ? lunge : (aimed ?? []), airborne ? 3 : 0, tip, CHEST / size);
  return { bones, size, box, tip, reach: { x: x * size, y: -y * size } };
}
