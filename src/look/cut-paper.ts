// A terse way to draw filled shapes around 0,0. Pieces are split by `|`. A piece is a circle
// (`x y radius`) or a list of points, in which `~` marks one that the edge only bends toward.
// Points give the right side of a symmetrical shape, from top to bottom, unless a mark comes first:
// `=` takes them as they are, and `&` adds their mirror image as a second piece. `!` cuts a hole.

interface Point {
  readonly x: number;
  readonly y: number;
  readonly bends: boolean;
}

const mirrored = (points: readonly Point[]): Point[] =>
  points.map((point) => ({ ...point, x: -point.x })).toReversed();

function pointsOf(piece: string): Point[] {
  const [x = 0, y = 0, radius = 0, more] = piece.match(/-?[\d.]+/g)?.map(Number) ?? [];
  if (more === undefined) {
    return Array.from({ length: 8 }, (_, eighth) => {
      const angle = (eighth * Math.PI) / 4;
      // The curves fall a little inside the points that they bend toward.
      return {
        x: x + 1.08 * radius * Math.cos(angle),
        y: y + 1.08 * radius * Math.sin(angle),
        bends: true,
      };
    });
  }
  const given = [...piece.matchAll(/(~?)(-?[\d.]+) (-?[\d.]+)/g)].map(([, mark, across, down]) => ({
    x: Number(across),
    y: Number(down),
    bends: !!mark,
  }));
  return /[=&]/.test(piece) ? given : [...given, ...mirrored(given)];
}

/** Solids run clockwise and holes anticlockwise, so that the nonzero fill rule cuts the holes out. */
function oriented(points: readonly Point[], isHole: boolean): readonly Point[] {
  const area = points.reduce((total, point, index) => {
    const last = points.at(index - 1) ?? point;
    return total + last.x * point.y - point.x * last.y;
  }, 0);
  return area < 0 === isHole ? points : points.toReversed();
}

function traced(points: readonly Point[]): string {
  /** Where the edge ends up after a point: on the point itself, or for a `~` point, on the way to the next. */
  const past = (point: Point, index: number): string => {
    const next = points[(index + 1) % points.length] ?? point;
    const along = point.bends ? (next.bends ? 0.5 : 1) : 0;
    return at(point.x + (next.x - point.x) * along, point.y + (next.y - point.y) * along);
  };
  const edges = points.map(
    (point, index) => `${point.bends ? `Q${at(point.x, point.y)} ` : "L"}${past(point, index)}`,
  );
  const last = points.at(-1);
  return last ? `M${past(last, points.length - 1)}${edges.join("")}Z` : "";
}

function at(x: number, y: number): string {
  return `${(x + 24).toFixed(1)} ${(y + 24).toFixed(1)}`;
}

/** The pieces as SVG path data, centred on a 48-unit square. */
export function cutPaper(pieces: string): string {
  return pieces
    .split("|")
    .flatMap((piece) => {
      const points = pointsOf(piece);
      const copies = piece.includes("&") ? [points, mirrored(points)] : [points];
      return copies.map((copy) => traced(oriented(copy, piece.includes("!"))));
    })
    .join("");
}
