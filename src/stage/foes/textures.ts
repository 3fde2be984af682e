import { Atlas } from "../paint/atlas.ts";
import { bevelled } from "../paint/outline.ts";
import type { Pen, Vertex } from "../paint/pen.ts";
import type { Box, Picture } from "../paint/picture.ts";
import { boundsOf } from "./curves.ts";
import type { FoeArt } from "./script.ts";
import type { Skeleton } from "./skeleton.ts";
import { type Part, type Patch, shines } from "./strokes.ts";

/** Pixels to a unit: enough for a phone at pixel ratio 3, and for a wide desktop. */
const INK_DENSITY = 3;
const GLOW_DENSITY = 2;

/** The textures of one kind of foe. */
export interface Textures {
  readonly ink: ReadonlyMap<Part, Picture>;
  readonly glow: ReadonlyMap<Part, Picture>;
  readonly bytes: number;
  destroy(): void;
}

export function paintInk(pen: Pen, patches: readonly Patch[]): void {
  for (const { manner, points } of patches) {
    pen.canvas.globalAlpha = manner === "etch" ? 0.22 : 1;
    if (manner) pen.cut(() => pen.polygon(points));
    else pen.polygon(points);
  }
}

export function paintGlow(pen: Pen, patches: readonly Patch[], colour: string, dye = colour): void {
  const { canvas } = pen;
  const runes = new Path2D();
  for (const { manner, points } of patches) {
    if (manner === "dyed") {
      canvas.fillStyle = dye;
      pen.polygon(points);
      continue;
    }
    if (manner === "glow") {
      points.forEach(([x, y], index) => (index ? runes.lineTo(x, y) : runes.moveTo(x, y)));
      continue;
    }
    const { left, right, low, high } = boundsOf(points);
    const [x, y, radius] = [(left + right) / 2, (low + high) / 2, (right - left) / 2];
    const haze = canvas.createRadialGradient(x, y, 0, x, y, radius);
    ["d0", "68", "2a", "0c", "00"].forEach((alpha, stop) =>
      haze.addColorStop(stop / 4, colour + alpha),
    );
    canvas.fillStyle = haze;
    canvas.fillRect(left, low, 2 * radius, 2 * radius);
  }
  canvas.fillStyle = canvas.shadowColor = colour;
  canvas.shadowBlur = 4 * GLOW_DENSITY;
  canvas.fill(runes);
  canvas.shadowBlur = 0;
  canvas.fillStyle = "#fffb";
  canvas.fill(runes);
}

/** The smallest square in which these fit on shelves. They come tallest first. */
function sideFor(parts: readonly { width: number; height: number }[]): number {
  for (let side = Math.ceil(Math.max(...parts.map(({ width }) => width))); ; side += 16) {
    let [across, down, shelf] = [side, 0, 0];
    for (const { width, height } of parts) {
      // The atlas puts nothing on a shelf that is over twice its height.
      if (across + width > side || shelf > 1.9 * height)
        [across, down, shelf] = [0, down + height, height];
      across += width;
    }
    if (down <= side) return side;
  }
}

/** Paints every part of a skeleton, on a page little larger than they need. */
export function paintTextures({ bones, size }: Skeleton, art: FoeArt): Textures {
  const jobs = [...new Set(bones.map(({ part }) => part))]
    .flatMap((part) =>
      [false, true].flatMap((lit) => {
        const [x, y] = part.pivot;
        const patches = part.patches
          .filter((patch) => shines(patch) === lit)
          .map(({ manner, points }) => ({
            manner,
            points: points.map(([u, v]): Vertex => [u - x, y - v]),
          }));
        const solid = patches.flatMap(({ manner, points }) => (lit || !manner ? points : []));
        if (solid.length === 0) return [];
        const { left, right, low, high } = boundsOf(solid);
        const [margin, density] = lit ? [5, GLOW_DENSITY * size] : [1, INK_DENSITY * size];
        const box: Box = [left - margin, low - margin, right + margin, high + margin];
        const [width, height] = [(box[2] - box[0]) * density + 6, (box[3] - box[1]) * density + 6];
        const outline = lit ? null : bevelled(box, solid, margin);
        return [{ part, lit, patches, box, outline, density, width, height }];
      }),
    )
    .toSorted((a, b) => b.height - a.height);
  const side = sideFor(jobs);
  const atlas = new Atlas(side, { mipmaps: true });
  const [ink, glow] = [new Map<Part, Picture>(), new Map<Part, Picture>()];
  for (const { part, lit, patches, box, outline, density } of jobs) {
    const texture = atlas.paint(box, density, (pen) =>
      lit ? paintGlow(pen, patches, art.glow, art.dye) : paintInk(pen, patches),
    );
    texture.outline = outline;
    (lit ? glow : ink).set(part, texture);
  }
  atlas.trim();
  const pages = new Set([...ink.values(), ...glow.values()].map(({ page }) => page));
  const bytes = (pages.size * side * side * 16) / 3;
  return { ink, glow, bytes, destroy: () => atlas.destroy() };
}
