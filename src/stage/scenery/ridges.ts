import { ramp } from "../maths.ts";
import type { Atlas } from "../paint/atlas.ts";
import { Brush } from "../paint/brush.ts";
import { mix } from "../paint/colour.ts";
import { underSkyline } from "../paint/outline.ts";
import { hardEdged, outlined, type Picture } from "../paint/picture.ts";
import { shadeDown } from "../paint/shade.ts";
import type { BiomeArt } from "./art.ts";
import type { Tints } from "./land.ts";
import type { Prop } from "./props.ts";

export const RIDGE_LENGTH = 500;
/** How far a ridge reaches below the horizon. */
const FOOT = 6;
const RIDGES = [
  { height: 124, depth: 0.13, trees: 0 },
  { height: 84, depth: 0.28, trees: 0 },
  { height: 58, depth: 0.46, trees: 60 },
];

/** `ground` is the ridge's height at each unit of its length. */
function plantTrees(brush: Brush, props: Prop[], count: number, ground: readonly number[]): void {
  brush.times(count, (_, index) => {
    const body = props[index % 5 ? 0 : 1]?.body;
    if (!body) return;
    const x = brush.between(40, RIDGE_LENGTH);
    const size = brush.between(0.13, 0.29) * (0.5 + 0.5 * ramp(0, 200, x));
    brush.canvas.drawImage(
      body.page.resource,
      ...body.region,
      x - (body.width * size) / 2,
      3 - (ground[Math.round(x)] ?? 0) - body.height * size,
      body.width * size,
      body.height * size,
    );
  });
}

/** Farthest first, each as a left and a right half that run outward from the valley between them. */
export function paintRidges(
  atlas: Atlas,
  art: BiomeArt,
  { fog, mid, ink }: Tints,
  props: Prop[],
  detail: number,
): Picture[] {
  return RIDGES.flatMap(({ height, depth, trees }, rank) =>
    [-1, 1].map((side, half) => {
      const rise = trees ? height * 0.4 : height - 4;
      const ground = Array.from(
        { length: RIDGE_LENGTH + 1 },
        (_, x) => rise * art.ridge((side * x) / 80 + rank * 17) * (0.14 + 0.86 * ramp(0, 190, x)),
      );
      const picture = atlas.paint([0, -height, RIDGE_LENGTH, FOOT], 1.95 * detail, ({ canvas }) => {
        const brush = new Brush(canvas, 2 * rank + half);
        brush.polygon([[0, 9], ...ground.map((up, x) => [x, -up] as const), [RIDGE_LENGTH, 9]]);
        plantTrees(brush, props, trees, ground);
        const top = mix(mix(fog, mid, 0.55), ink, depth);
        shadeDown(canvas, -height * 0.8, top, mix(top, fog, 0.85 - depth * 0.6));
      });
      const room = FOOT + (trees ? 38 : 3);
      return outlined(
        hardEdged(picture),
        underSkyline(ground.map((up) => (up + room) / (height + FOOT))),
      );
    }),
  );
}
