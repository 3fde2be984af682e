import { between } from "../maths.ts";
import { type Atlas, blankCanvas } from "./atlas.ts";
import { around, type Spans } from "./outline.ts";
import { type Box, outlined, type Picture } from "./picture.ts";

/** Clear pixels kept around a part, for its edges to fade into. */
const MARGIN = 2;
/**
 * Pixels by which the outline clears the paint, because mipmaps blur a part outward when it is
 * shown small.
 */
const BLUR = 4;

/**
 * For each row or each column, the pixels at which its paint begins and ends. `to` is 0 for an
 * empty one.
 */
interface Marks {
  readonly from: Int16Array;
  readonly to: Int16Array;
}

function marksOf({ data, width, height }: ImageData): { rows: Marks; columns: Marks } {
  const rows = { from: new Int16Array(height).fill(width), to: new Int16Array(height) };
  const columns = { from: new Int16Array(width).fill(height), to: new Int16Array(width) };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < 4) continue;
      if (!rows.to[y]) rows.from[y] = x;
      if (!columns.to[x]) columns.from[x] = y;
      rows.to[y] = x + 1;
      columns.to[x] = y + 1;
    }
  }
  return { rows, columns };
}

type Range = readonly [first: number, end: number];

function rangeOf({ from, to }: Marks): Range {
  const end = Math.max(...to);
  return [Math.min(end, ...from) - MARGIN, end + MARGIN];
}

/**
 * Samples where the paint begins and ends on the rows or columns in `lines`, as shares of the range
 * `along` them.
 */
function spansOf({ from, to }: Marks, lines: Range, along: Range): Spans {
  const share = (pixel: number): number => (pixel - along[0]) / (along[1] - along[0]);
  const samples = Math.ceil((lines[1] - lines[0]) / BLUR);
  const spans = { starts: [] as number[], ends: [] as number[] };
  for (let sample = 0; sample <= samples; sample++) {
    const line = Math.floor(between(lines[0], lines[1], sample / samples));
    let start = Infinity;
    let end = -Infinity;
    for (let near = Math.max(0, line - BLUR); near <= line + BLUR; near++) {
      start = Math.min(start, from[near] ?? start);
      end = Math.max(end, to[near] ?? end);
    }
    spans.starts.push(share(start - BLUR));
    spans.ends.push(share(end + BLUR));
  }
  return spans;
}

/** Paints a part, crops `box` to the pixels that were painted, and finds an outline around them. */
export function cropped(
  atlas: Atlas,
  [left, top, right, bottom]: Box,
  pixelsPerUnit: number,
  draw: (canvas: CanvasRenderingContext2D) => void,
): Picture {
  const width = Math.ceil((right - left) * pixelsPerUnit);
  const height = Math.ceil((bottom - top) * pixelsPerUnit);
  const canvas = blankCanvas(width, height);
  canvas.scale(pixelsPerUnit, pixelsPerUnit);
  canvas.translate(-left, -top);
  canvas.fillStyle = canvas.strokeStyle = "#fff";
  draw(canvas);

  const { rows, columns } = marksOf(canvas.getImageData(0, 0, width, height));
  const [across, down] = [rangeOf(rows), rangeOf(columns)];
  const marked: Box = [
    left + across[0] / pixelsPerUnit,
    top + down[0] / pixelsPerUnit,
    left + across[1] / pixelsPerUnit,
    top + down[1] / pixelsPerUnit,
  ];
  const picture = atlas.paint(marked, pixelsPerUnit, (pen) =>
    pen.canvas.drawImage(canvas.canvas, left, top, width / pixelsPerUnit, height / pixelsPerUnit),
  );
  return outlined(picture, around(spansOf(rows, down, across), spansOf(columns, across, down)));
}
