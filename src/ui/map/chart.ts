// Where things lie on the world map. The road runs along each row of lands and turns at its end.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Chart {
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
}

/** A cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

/** Pixels from a land's road and Warden down to its southern shore. Its names go there. */
export const FOREGROUND = 66;

/** Counted from 0 at the top left. */
export function cellOf(columns: number, land: number): { row: number; column: number } {
  const row = Math.floor(land / columns);
  const along = land % columns;
  return { row, column: row % 2 === 0 ? along : columns - 1 - along };
}

export function cellSize({ width, height, columns, rows }: Chart): Point {
  return { x: width / columns, y: height / rows };
}

export function gateOf(chart: Chart, land: number): Point {
  const { row, column } = cellOf(chart.columns, land);
  const cell = cellSize(chart);
  return { x: (column + 0.5) * cell.x, y: (row + 1) * cell.y - FOREGROUND };
}

/** The road that leads to a land's Warden, from the one before or from the map's edge. */
export function roadTo(chart: Chart, land: number): Curve {
  const cell = cellSize(chart);
  const to = gateOf(chart, land);
  const from = land > 0 ? gateOf(chart, land - 1) : { x: cell.x * 0.04, y: to.y + 8 };
  if (land > 0 && land % chart.columns === 0) {
    const x = to.x + cell.x * (to.x > chart.width / 2 ? 0.66 : -0.66);
    return [from, { x, y: from.y - cell.y * 0.14 }, { x, y: to.y + cell.y * 0.14 }, to];
  }
  const reach = (to.x - from.x) * 0.45;
  const sway = cell.x * 0.14;
  return [from, { x: from.x + reach, y: from.y + sway }, { x: to.x - reach, y: to.y - sway }, to];
}

/** The curve up to `share` of the way along it. */
export function firstPart([a, b, c, d]: Curve, share: number): Curve {
  const between = (one: Point, other: Point): Point => ({
    x: one.x + (other.x - one.x) * share,
    y: one.y + (other.y - one.y) * share,
  });
  const [ab, bc, cd] = [between(a, b), between(b, c), between(c, d)];
  return [a, ab, between(ab, bc), between(between(ab, bc), between(bc, cd))];
}

export function pathOf([from, ...rest]: Curve): string {
  return `M${from.x} ${from.y}C${rest.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
}

/** A ragged shore round one land, the same at every visit. It reaches into its neighbours. */
export function shoreOf(chart: Chart, land: number): string {
  const cell = cellSize(chart);
  const { x, y } = gateOf(chart, land);
  const points = Array.from({ length: 56 }, (_, step) => {
    const angle = (step / 56) * 2 * Math.PI;
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const squared = (across ** 4 + down ** 4) ** -0.25;
    const ragged = 0.03 * Math.sin(angle * 5 + land * 2) + 0.016 * Math.sin(angle * 13 + land * 7);
    const reach = squared * (0.535 + ragged);
    return `${x + across * reach * cell.x} ${y + FOREGROUND + (down * reach - 0.5) * cell.y}`;
  });
  return `M${points.join(" ")}Z`;
}
