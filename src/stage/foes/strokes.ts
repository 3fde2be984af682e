import { DEGREE } from "../maths.ts";
import { seeded } from "../noise.ts";
import type { Knot, Vertex } from "../paint/pen.ts";
import { apart, bearing, curve, oval, sleeve, SPAN, toward } from "./curves.ts";
import { fingers, FRINGES, tuftsAlong } from "./fringes.ts";
import { type Clause, MOTIONS } from "./script.ts";

export interface Patch {
  /**
   * With no manner it is plain ink. `cut` is a hole, `etch` lets a little light through, `glow` and
   * `aura` shine, and `dyed` is a flat colour.
   */
  readonly manner: string | undefined;
  readonly points: readonly Vertex[];
}

/** One rigid part of a figure, which turns about its pivot. */
export interface Part {
  readonly pivot: Vertex;
  /** The next joint, in a strand. */
  readonly end: Vertex;
  /** From the pivot to the end, as drawn. */
  readonly length: number;
  readonly heading: number;
  readonly patches: Patch[];
}

export interface Drawing {
  readonly parts: readonly Part[];
  /** Which of the parts a point belongs to. */
  partAt(point: Vertex): number;
}

export function shines({ manner }: Patch): boolean {
  return manner === "glow" || manner === "aura" || manner === "dyed";
}

function arc([x = 0, y = 0, radius = 0, width = 0, from = 0, to = 360]: readonly number[]): Knot[] {
  return Array.from({ length: 49 }, (_, step): Knot => [
    ...toward([x, y], (from + ((to - from) * step) / 48) * DEGREE, radius),
    width,
  ]);
}

/** Flattens what would be under the ground, so that soles and hems rest on it. */
function grounded(points: readonly Vertex[], floor: number): Vertex[] {
  return points.map(([x, y]) => [x, Math.max(floor, y)]);
}

const flat = ([x, y]: Knot): Vertex => [x, y];

/** Draws a bone's clauses. A `strand` is cut at its points into as many as `most` parts. */
export function draw(
  clauses: readonly Clause[],
  most: number,
  jointed: boolean,
  floor = -1,
): Drawing {
  const random = seeded(clauses.length);
  const strand = curve(
    clauses.find(({ verb }) => verb === "strand")?.groups ?? [],
    false,
    jointed ? 0.16 : undefined,
  );
  const placed = clauses.find(({ verb }) => verb === "at") ?? clauses[0];
  const [x = 0, y = 0] = placed?.numbers ?? [];
  const count = Math.max(1, Math.min(most, (strand.length - 1) / SPAN));
  const joint = (index: number): Vertex => flat(strand[index * SPAN] ?? [x, y, 0]);
  const parts = Array.from({ length: count }, (_, index): Part => ({
    pivot: joint(index),
    end: joint(index + 1),
    length: apart(joint(index), joint(index + 1)),
    heading: bearing(joint(index), joint(index + 1)),
    patches: [],
  }));
  const partAt = (point: Vertex): number => {
    const distances = strand.map((knot) => apart(knot, point));
    const nearest = Math.max(0, distances.indexOf(Math.min(...distances)));
    return Math.min(count - 1, Math.floor(nearest / SPAN));
  };

  let spine: Knot[] = [];
  for (const { verb, manner, groups, numbers } of clauses) {
    const add = (points: readonly Vertex[], how = manner): void => {
      // A hole goes through every part, or the overlap at a joint would fill it.
      const through = how === "cut" || how === "etch";
      const owner = partAt(points[0] ?? [0, 0]);
      parts.forEach(({ patches }, index) => {
        if (through || index === owner)
          patches.push({ manner: how, points: grounded(points, floor) });
      });
    };
    const fringe = FRINGES[verb];
    if (fringe) {
      const tufts = tuftsAlong(spine, numbers, !manner && verb !== "beads", random);
      for (const strand of tufts.flatMap(fringe)) add(sleeve(strand, verb !== "beads"));
    } else if (verb === "strand") {
      spine = strand;
      parts.forEach(({ patches }, index) => {
        const to = index === count - 1 ? undefined : (index + 1) * SPAN;
        patches.push({ manner, points: grounded(sleeve(strand, false, index * SPAN, to), floor) });
      });
    } else if (verb === "limb" || verb === "arc") {
      spine = verb === "arc" ? arc(numbers) : curve(groups);
      if (spine.some((knot) => knot[2] > 0)) add(sleeve(spine));
    } else if (verb === "shape") {
      spine = curve(groups, true);
      add(spine.map(flat));
    } else if (verb === "claw") {
      for (const finger of groups.flatMap((group) => fingers(group.numbers))) add(sleeve(finger));
    } else if (verb === "vase") {
      const half = curve(groups).map(flat);
      const axis = numbers[0] ?? 0;
      add([...half, ...half.toReversed().map(([u, v]): Vertex => [2 * axis - u, v])]);
    } else if (verb === "oval" || verb === "aura") {
      for (const group of groups) add(oval(...group.numbers), verb === "aura" ? verb : manner);
    } else if (verb === "eye") {
      for (const {
        numbers: [u = 0, v = 0, size = 3, tilt = 25],
      } of groups) {
        const corner = (way: number): Knot => [...toward([u, v], tilt * DEGREE, way * size), 0];
        const lids = [corner(-1.35), [u, v, size * 0.5], corner(1.35)];
        add(oval(u, v, size * 4.6), "aura");
        add(sleeve(curve(lids.map((lid) => ({ numbers: lid, sharp: false })))), "glow");
      }
    } else if (manner !== "pose" && !MOTIONS.test(verb))
      throw new Error(`A figure can't "${verb}".`);
  }
  return { parts, partAt };
}
