import { COLOURS } from "../../look/tokens.ts";
import { boundsOf } from "../foes/curves.ts";
import { type Clause, type Entry, readScript } from "../foes/script.ts";
import { draw, type Part, type Patch, shines } from "../foes/strokes.ts";
import { paintGlow, paintInk } from "../foes/textures.ts";
import type { Vertex } from "../paint/pen.ts";
import type { Box } from "../paint/picture.ts";
import type { Pattern, Print } from "./wardrobe.ts";

/** The clauses that say how a piece moves, besides those that begin with `in`. */
const MOTIONS = /^(sway|gait|loose|plumb|near|pair|hat|size|lit|from|cold)$/;
const LAMPLIGHT = "#ffa040";

/** One rigid part of a costume. docs/figures.md describes the clauses that these come from. */
export interface Piece {
  readonly name: string;
  /** Its joint, from that of its parent, with y running down. */
  readonly x: number;
  readonly y: number;
  readonly pattern: Pattern | null;
  readonly children: readonly Piece[];
  /** Degrees clockwise, by the name of the pose. */
  readonly poses: Readonly<Record<string, number>>;
  readonly sway: readonly [degrees: number, speed: number, lag: number];
  readonly gait: number;
  readonly loose: number;
  readonly plumb: number;
  readonly size: number;
  readonly near: boolean;
  readonly mirrored: boolean;
  readonly hat: boolean;
  /** The figure on the Walker's meter at which it lights up, and whether it is absent until then. */
  readonly litFrom: number;
  readonly fleeting: boolean;
}

function boxOf(patches: readonly Patch[], margin: number): Box {
  const { left, right, low, high } = boundsOf(patches.flatMap(({ points }) => points));
  return [left - margin, low - margin, right + margin, high + margin];
}

function patternOf({ pivot: [x, y], patches }: Part, tint: string, light: string): Pattern | null {
  const all = patches.map(({ manner, points }) => ({
    manner,
    points: points.map(([u, v]): Vertex => [u - x, y - v]),
  }));
  const lights = all.filter(shines);
  const colours: Partial<Record<string, string>> = { dye: tint, pale: COLOURS.cream };
  const isDyed = ({ manner = "" }: Patch): boolean => manner in colours;
  const dyed = all.filter(isDyed);
  const paper = all.filter((patch) => !shines(patch));
  const ink = paper.map((patch) => (isDyed(patch) ? { ...patch, manner: undefined } : patch));
  const solid = ink.filter(({ manner }) => !manner);
  if (all.length === 0) return null;
  const dye: Print = {
    box: boxOf(dyed, 1),
    draw(pen) {
      for (const { manner = "", points } of paper) {
        pen.canvas.fillStyle = colours[manner] ?? "#000";
        if (manner in colours) pen.polygon(points);
        else pen.cut(() => pen.polygon(points));
      }
    },
  };
  const glow: Print = { box: boxOf(lights, 5), draw: (pen) => paintGlow(pen, lights, light) };
  return {
    box: solid.length > 0 ? boxOf(solid, 2) : [0, 0, 1, 1],
    draw: (pen) => paintInk(pen, ink),
    dye: dyed.length > 0 ? dye : undefined,
    glow: lights.length > 0 ? glow : undefined,
  };
}

/** An entry as a piece: one more for each further link of a strand, and a mirrored copy for a pair. */
function piecesOf(entry: Entry, name: string, from: Vertex | null, tint: string): Piece[] {
  const moves = ({ verb, manner }: Clause): boolean => manner === "in" || MOTIONS.test(verb);
  const motions = entry.clauses.filter(moves);
  const given = (verb: string): readonly number[] | undefined =>
    motions.find((clause) => clause.verb === verb)?.numbers;
  const strokes = entry.clauses.filter((clause) => clause.verb && !moves(clause));
  const drawing = draw(strokes, 4, false, -Infinity);
  // A part of the body turns about the origin of its own drawing.
  const parts = drawing.parts.map((part): Part => (from ? part : { ...part, pivot: [0, 0] }));
  const [size = 0, speed = 0] = given("sway") ?? [];

  const link = (index: number, [fromX, fromY]: Vertex): Piece[] => {
    const part = parts[index];
    if (!part) return [];
    const hung = entry.children.flatMap((child, order) => {
      const [x = 0, y = 0] = child.clauses[0]?.numbers ?? [];
      if (drawing.partAt([x, y]) !== index) return [];
      return piecesOf(child, `${name} ${child.role}${order}`, part.pivot, tint);
    });
    const poses = motions
      .filter(({ manner }) => manner === "in")
      .map(({ verb, numbers }) => [verb, numbers[index] ?? 0]);
    const first = index === 0;
    return [
      {
        name: first ? name : `${name} link${index}`,
        x: part.pivot[0] - fromX,
        y: fromY - part.pivot[1],
        pattern: patternOf(part, tint, given("cold") ? tint : LAMPLIGHT),
        children: [...hung, ...link(index + 1, part.pivot)],
        poses: Object.fromEntries(poses),
        sway: [size, speed, index * 0.9 + part.pivot[0] / 9],
        gait: given("gait")?.[index] ?? 0,
        loose: given("loose")?.[0] ?? 0,
        plumb: first && given("plumb") ? (given("plumb")?.[0] ?? 1) : 0,
        size: (first && given("size")?.[0]) || 1,
        near: !first || !!given("near"),
        mirrored: false,
        hat: !!given("hat"),
        litFrom: (given("lit") ?? given("from"))?.[0] ?? 0,
        fleeting: !!given("from"),
      },
    ];
  };
  return link(0, from ?? [0, 0]).flatMap((piece) =>
    given("pair") ? [piece, { ...piece, x: -piece.x, mirrored: true }] : piece,
  );
}

/** Reads a costume, which is written in the foes' notation. `tint` is the colour of what is dyed. */
export function readPieces(script: string, tint: number): Piece[] {
  const colour = `#${tint.toString(16).padStart(6, "0")}`;
  return readScript(script).flatMap((entry) => piecesOf(entry, entry.role, null, colour));
}
