import type { Joint } from "../../../src/stage/foes/posing.ts";
import { type Skeleton, whereIs } from "../../../src/stage/foes/skeleton.ts";
import type { Vertex } from "../../../src/stage/paint/pen.ts";

/** Calls `span` with each run of pixels whose centres lie inside the outline. */
function scan(points: readonly Vertex[], span: (row: number, from: number, to: number) => void) {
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

const SIDE = 64;

/** The pixels that a figure's ink, or its lights, cover when its outline at rest is 64 pixels. */
export function shadowOf({ box, size }: Skeleton, joints: readonly Joint[], lit: boolean) {
  const scale = SIDE / Math.max(box.right - box.left, box.bottom - box.top);
  const covered = new Set<number>();
  for (const joint of joints.filter(({ alpha }) => alpha > 0)) {
    for (const { manner, points } of joint.bone.part.patches) {
      if (manner !== (lit ? "glow" : undefined)) continue;
      const outline = points.map((point): Vertex => {
        const [x, y] = whereIs(joint, point);
        return [(x * size - (box.left + box.right) / 2) * scale, (y * size + box.bottom) * scale];
      });
      scan(outline, (row, from, to) => {
        for (let x = from; x < to; x++) covered.add(row * 1000 + x);
      });
    }
  }
  return covered;
}

/** The share of all their pixels that only one of them covers. */
export function difference(one: Set<number>, other: Set<number>) {
  const shared = [...one].filter((pixel) => other.has(pixel)).length;
  return 1 - shared / (one.size + other.size - shared);
}
