import { between, clamp, magnitude, ramp } from "../maths.ts";
import { wander } from "../noise.ts";
import { Atlas } from "../paint/atlas.ts";
import { Brush } from "../paint/brush.ts";
import { round, underSkyline } from "../paint/outline.ts";
import { hardEdged, outlined, partOf, type Picture } from "../paint/picture.ts";
import { dithered, veil } from "../paint/shade.ts";

const atlas = new Atlas(1024);
const AROUND = [-1, -1, 1, 1] as const;
const UNIT = [0, 0, 1, 1] as const;

function falloff(across: number, down: number): number {
  return clamp(1 - 2 * magnitude(across - 0.5, down - 0.5));
}

function crestOf(across: number): number {
  return 0.5 - 0.48 * ramp(0.5, 0, Math.abs(across - 0.5));
}

function mound(across: number, down: number): number {
  const top = crestOf(across);
  return ramp(top, top + 0.012, down) * ramp(0.68, 0.3, down);
}

/** Crops the clear rows below a mound and outlines its crest, so that it fills fewer pixels. */
function cropMound(whole: Picture): Picture {
  const kept = 0.7;
  const picture = partOf(whole, 0, kept, [-1, -1, 1, 2 * kept - 1]);
  const heights = Array.from({ length: 65 }, (_, at) => 1.01 - crestOf(at / 64) / kept);
  return outlined(picture, underSkyline(heights));
}

export function hillHeight(x: number): number {
  return 50 * ramp(200, 0, Math.abs(x));
}

/** Lanes from the middle of the road to its edge. */
export const VERGE = 1.68;
/** The road's near edge is this many times as wide as its far edge, in every slice of it. */
export const SLICE_GROWTH = 1.08;

/** White shapes that every biome uses. Round ones have a radius of 1, and square ones a side of 1. */
export const COMMON = {
  /** The ragged edge of the curtain between scenes. */
  tatters: hardEdged(
    atlas.paint([-100, 0, 0, 400], 1.4, ({ canvas }) => {
      const brush = new Brush(canvas, 1).shape("M-6 0H0V400H-6Z");
      brush.times(70, (share) => {
        const reach = 14 + 50 * wander(share * 9) + 34 * brush.random() ** 2;
        brush.at(0, share * 420, 1, () =>
          brush.shape(`M0-11Q${-reach / 2}-4 ${-reach}-14Q${-reach / 2} 4 0 9Z`),
        );
      });
    }),
  ),
  /** Clear at the top, solid at the bottom. */
  fade: dithered(
    atlas,
    UNIT,
    192,
    veil((_, down) => ramp(0, 1, down)),
  ),
  /** Darkens the road toward the viewer, and is solid at the bottom, where the controls lie over it. */
  dusk: dithered(
    atlas,
    UNIT,
    192,
    veil((_, down) => between(0.5 * ramp(-0.03, 1, down), 1, ramp(0.66, 1, down))),
  ),
  haze: outlined(
    dithered(
      atlas,
      AROUND,
      96,
      veil((x, y) => ramp(0, 1, falloff(x, y))),
    ),
    round(0.94),
  ),
  mote: dithered(
    atlas,
    AROUND,
    64,
    veil((x, y) => falloff(x, y) ** 2.5 * 0.6 + ramp(0.8, 0.9, falloff(x, y))),
  ),
  /** A rise in the land, which melts into the ground at its foot. */
  mound: cropMound(dithered(atlas, AROUND, 320, veil(mound))),
  disc: outlined(
    atlas.paint(AROUND, 64, (pen) => pen.oval(0, 0, 0.98)),
    round(),
  ),
  solid: hardEdged(atlas.paint(UNIT, 8, (pen) => pen.shape("M0 0H1V1H0Z"))),
  leaf: atlas.paint([-1, -0.625, 1, 0.5], 16, (pen) => pen.shape("M-1 0Q0-1 1-.1Q.1.9-1 0Z")),
  streak: atlas.paint([-1, -0.04, 1, 0.04], 64, (pen) => pen.shape("M-1 0L.7-.03L1 0L.7.03Z")),
  wing: atlas.paint([-1, -0.6, 1, 0.3], 24, (pen) =>
    pen.shape("M-1-.4Q-.4-.7 0-.05Q.4-.7 1-.4Q.4-.35 0 .25Q-.4-.35-1-.4Z"),
  ),
  cloud: atlas.paint([-100, -9, 100, 7], 2.5, (pen) =>
    pen.shape("M-100 1Q-50-2-28-6T20-4Q50-1 76-1Q40 2 22 2Q60 3 100 5Q30 7-10 4T-100 1Z"),
  ),
  hill: atlas.paint([-200, -60, 200, 2], 2.5, (pen) => {
    const brush = new Brush(pen.canvas, 3);
    brush.times(800, (share) => {
      const x = share * 400 - 200;
      const top = -hillHeight(x) - 2 * wander(x / 9);
      brush.canvas.fillRect(x, top, 1, 70);
    });
  }),
  /** An overhang, 100 tall and level for 100 from its tip. Its foot is lost in the fog. */
  ledge: atlas.paint([-1, -2, 140, 100], 3.4, (pen) => {
    pen.shape(
      "M0 0Q50-1.5 104 0L112 9 116 30 126 44 131 76 139 100H70L79 88 77 76 83 66 76 54 71 52 68 41 63 45 58 33 47 29 45 36 41 25 30 20 27 25 24 16 13 12 10 15 8 8 2 5Z",
    );
    pen.cut(() => {
      pen.line("M16 6L34 9 44 15M52 9L70 13 78 22 96 25M60 24L74 33 80 44M88 36L92 56", 0.5);
      const fog = pen.canvas.createLinearGradient(0, 18, 0, 100);
      fog.addColorStop(0, "#0000");
      fog.addColorStop(1, "#000d");
      pen.canvas.fillStyle = fog;
      pen.canvas.fillRect(-1, 0, 141, 100);
    });
  }),
  /** One slice of road, three lanes wide at its near edge, with ruts between them. */
  slice: hardEdged(
    atlas.paint([-1.7, 0, 1.7, 0.1], 290, (pen) => {
      // Of its 29 rows of pixels the first and last are dropped, so the taper runs one row past each end.
      const row = (1 - 1 / SLICE_GROWTH) / 27;
      const [far, near] = [1 / SLICE_GROWTH - row, 1 + row];
      const band = (left: number, right: number): string =>
        `M${left * far} 0H${right * far}L${right * near} .1H${left * near}Z`;
      pen.shape(band(-VERGE, VERGE));
      pen.canvas.fillStyle = "#dedede";
      pen.shape(band(-0.508, -0.492) + band(0.492, 0.508));
    }),
  ),
};
atlas.trim();
