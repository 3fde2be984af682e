import type { Point } from "../../../src/stage/paint/pen.ts";

/** Calls `span` with each run of pixels whose centres lie inside the outline. */
export function scan(
  points: readonly Point[],
  span: (row: number, from: number, to: number) => void,
) {
  const rows = new Map<number, [x: number, way: number][]>();
  points.forEach(([x0, y0], index) => {
    const [x1, y1] = points[(index + 1) % points.length]!;
    for (let row = Math.ceil(Math.min(y0, y1)); row < Math.max(y0, y1); row++) {
      if (!rows.has(row)) rows.set(row, []);
      rows.get(row)!.push([x0 + ((row - y0) / (y1 - y0)) * (x1 - x0), Math.sign(y1 - y0)]);
    }
  });
  for (const [row, crossings] of rows) {
    let winding = 0;
    crossings.sort((a, b) => a[0] - b[0]);
    crossings.forEach(([x, way], index) => {
      if ((winding += way)) span(row, Math.ceil(x), Math.ceil(crossings[index + 1]![0]));
    });
  }
}
