// A terse way to draw filled shapes around 0,0. Pieces are split by `|`. A piece is a circle
// (`x y radius`) or a list of points, in which `~` marks one that the edge only bends toward.
// Points give the right side of a symmetrical shape, from top to bottom, unless a mark comes first:
// `=` takes them as they are, and `&` adds their mirror image as a second piece. `!` cuts a hole,
// which must lie within one solid piece.
//
//   4 1:-9 0 ~0 -9 9 0   a line through the points, whose width goes from 4 to 1
//   flame                a motif: another drawing, by its name
//   flame@5 -3 .5 90     a piece moved to 5,-3, at half size, turned clockwise; a size below 0 flips it
//   @0 0 .5              all the pieces so far, moved as one
//   flame@0 -15 .3*6     a piece six times around the centre

interface Point {
  readonly x: number;
  readonly y: number;
  readonly bends: boolean;
}

interface Outline {
  readonly points: readonly Point[];
  readonly isHole: boolean;
}

type Motifs = Readonly<Record<string, string>>;

const numbersIn = (text: string): number[] => text.match(/-?[\d.]+/g)?.map(Number) ?? [];

const mirrored = (points: readonly Point[]): Point[] =>
  points.map((point) => ({ ...point, x: -point.x })).toReversed();

function pointsOf(piece: string): Point[] {
  const [widths = "", line] = piece.split(":");
  const [x = 0, y = 0, radius = 0, more] = numbersIn(piece);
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
  const given = [...(line ?? piece).matchAll(/(~?)(-?[\d.]+) (-?[\d.]+)/g)].map(
    ([, mark, across, down]) => ({
      x: Number(across),
      y: Number(down),
      bends: !!mark,
    }),
  );
  if (line) return widened(given, numbersIn(widths));
  return /[=&]/.test(piece) ? given : [...given, ...mirrored(given)];
}

/** The outline of a line. The widths are spread evenly over its points. */
function widened(line: readonly Point[], widths: readonly number[]): Point[] {
  const heading = (from?: Point, to?: Point): number | undefined =>
    from && to && Math.atan2(to.y - from.y, to.x - from.x);
  const edge = (side: number): Point[] =>
    line.map((point, index) => {
      const along = (index / (line.length - 1)) * (widths.length - 1);
      const [from = 0, to = from] = widths.slice(Math.floor(along));
      const before = heading(line[index - 1], point);
      const after = heading(point, line[index + 1]) ?? before ?? 0;
      const turn = after - (before ?? after);
      const halfTurn = Math.atan2(Math.sin(turn), Math.cos(turn)) / 2;
      // A corner reaches further than half the width, but a sharp one is kept from making a spike.
      const reach =
        (side * (from + (to - from) * (along % 1))) / Math.max(2 * Math.cos(halfTurn), 1);
      const angle = after - halfTurn;
      return {
        ...point,
        x: point.x - reach * Math.sin(angle),
        y: point.y + reach * Math.cos(angle),
      };
    });
  return [...edge(1), ...edge(-1).toReversed()];
}

function moved(points: readonly Point[], [x = 0, y = 0, size = 1, degrees = 0]: number[]): Point[] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return points.map((point) => {
    const [across, down] = [point.x * size, point.y * Math.abs(size)];
    return { ...point, x: x + across * cos - down * sin, y: y + across * sin + down * cos };
  });
}

function outlinesOf(pieces: string, motifs: Motifs): Outline[] {
  const outlines: Outline[] = [];
  const ownOutlines = (shape: string): Outline[] => {
    if (!shape) return outlines.splice(0);
    const name = /[a-z][a-z-]*/.exec(shape)?.[0];
    if (!name) return [{ points: pointsOf(shape), isHole: false }];
    const motif = motifs[name];
    if (!motif) throw new Error(`There is no motif "${name}".`);
    return outlinesOf(motif, motifs);
  };
  for (const piece of pieces.split("|")) {
    const [single = "", times = 1] = piece.split("*");
    const [shape = "", place = ""] = single.split("@");
    for (const { points, isHole } of ownOutlines(shape)) {
      const placed = moved(points, numbersIn(place));
      for (const copy of shape.includes("&") ? [placed, mirrored(placed)] : [placed]) {
        for (let nth = 0; nth < Number(times); nth++) {
          outlines.push({
            points: moved(copy, [0, 0, 1, (nth * 360) / Number(times)]),
            isHole: isHole !== shape.includes("!"),
          });
        }
      }
    }
  }
  return outlines;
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
export function cutPaper(pieces: string, motifs: Motifs = {}): string {
  return outlinesOf(pieces, motifs)
    .map(({ points, isHole }) => traced(oriented(points, isHole)))
    .join("");
}
