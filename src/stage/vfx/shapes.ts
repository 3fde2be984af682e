import { TURN } from "../maths.ts";
import { jitter } from "../noise.ts";
import { Atlas } from "../paint/atlas.ts";
import { cssOf } from "../paint/colour.ts";
import { cropped } from "../paint/cropped.ts";
import { type Outline, round, spiky } from "../paint/outline.ts";
import { Pen } from "../paint/pen.ts";
import type { Picture } from "../paint/picture.ts";
import { EDGE, WHITE } from "../paint/tints.ts";

/** The radii, in units, at which the parry ring is painted, so that its line stays thin and sharp. */
export const RING_RADII = [19, 27, 38, 54, 76] as const;

function fading(pen: Pen, gradient: CanvasGradient, alphaAt: (share: number) => number): Pen {
  for (let i = 0; i <= 12; i++) gradient.addColorStop(i / 12, cssOf(WHITE, alphaAt(i / 12)));
  pen.canvas.fillStyle = gradient;
  return pen;
}

function radial(pen: Pen, alphaAt: (share: number) => number): Pen {
  return fading(pen, pen.canvas.createRadialGradient(0, 0, 0, 0, 0, 50), alphaAt);
}

/** A star-shaped polygon around the origin, with its spikes' tips and the valleys between at these radii. */
function spiked(pen: Pen, tips: readonly number[], valley: number): Pen {
  return pen.polygon(
    tips
      .flatMap((tip) => [tip, valley])
      .map((radius, i, { length }) => [
        Math.sin((TURN * i) / length) * radius,
        Math.cos((TURN * i) / length) * radius,
      ]),
  );
}

const BURST = Array.from({ length: 14 }, (_, i) => 36 + 14 * jitter(2 * i + 1));
const RAYS = Array.from({ length: 30 }, (_, i) => 34 + 16 * jitter(2 * i + 3));

/**
 * Each is drawn 100 units across, and points right if it has a direction. The number is its radius
 * in texture pixels.
 */
const SHAPES = {
  glow: [48, (pen) => radial(pen, (out) => (1 - out) ** 2.3).oval(0, 0, 50)],
  disc: [32, (pen) => pen.oval(0, 0, 49)],
  ring: [200, (pen) => pen.oval(0, 0, 49).cut(() => pen.oval(0, 0, 47))],
  bubble: [16, (pen) => pen.oval(0, 0, 48).cut(() => pen.oval(4, 4, 36))],
  wave: [96, (pen) => radial(pen, (out) => out ** 7).oval(0, 0, 49.5)],
  /** The clear margin softens its edges when it is turned. */
  bar: [12, (pen) => pen.shape("M-50-40H50V40H-50Z")],
  streak: [48, (pen) => pen.shape("M-50 0L26-46 50 0 26 46Z")],
  cut: [64, (pen) => pen.shape("M-50 0Q0-90 50 0Q0 90-50 0Z")],
  shard: [32, (pen) => pen.shape("M50 0L-14 19-48 5-26-17Z")],
  flame: [
    40,
    (pen) =>
      pen.shape(
        "M50-8Q30 10 6 12Q14 19 24 18Q-30 34-46 8Q-50-20-14-19Q0-18 10-26Q10-16 4-11Q28-2 50-8Z",
      ),
  ],
  star: [64, (pen) => pen.shape("M0-50Q3-3 50 0Q3 3 0 50Q-3 3-50 0Q-3-3 0-50Z")],
  burst: [96, (pen) => spiked(pen, BURST, 11)],
  rays: [
    128,
    (pen) =>
      spiked(
        radial(pen, (out) => (1 - out) * Math.min(1, 0.4 + out * 3)),
        RAYS,
        6,
      ),
  ],
  /** A blade's path: it comes from above, and is thickest just before its end. */
  crescent: [
    110,
    (pen) =>
      fading(pen, pen.canvas.createLinearGradient(-24, -50, 30, 0), (along) => along).shape(
        "M-22-44A49 49 0 0 1 26 42Q44 10 24-18Q8-40-22-44Z",
      ),
  ],
  beam: [
    32,
    (pen) =>
      fading(
        pen,
        pen.canvas.createLinearGradient(0, -50, 0, 50),
        (down) => Math.min(1, 1.5 * down) ** 2,
      ).shape("M-30-50H30L48 46Q0 54-48 46Z"),
  ],
  /** The sign of a blow that no parry stops. */
  doom: [
    64,
    (pen) =>
      spiked(pen, [50, 32, 50, 32, 50, 32, 50, 32], 26).cut(() =>
        pen.line("M-11-11L11 11M11-11L-11 11", 8),
      ),
  ],
} satisfies Record<string, readonly [number, (pen: Pen) => unknown]>;

export type Shape = keyof typeof SHAPES;

/** Leaves room around each spike for its edges, which blur as it is stretched. */
function aroundSpikes(tips: readonly number[], valley: number): Outline {
  return spiky(
    tips.map((tip) => Math.min(1.02, (tip + 9) / 50)),
    valley / 50,
  );
}

/** Those that are shown large. Where an outline is "traced", `cropped` finds it. */
const OUTLINES: Partial<Record<string, Outline | "traced">> = {
  glow: round(0.9),
  disc: round(),
  ring: round(1, 0.92),
  wave: round(1, 0.48),
  star: aroundSpikes([50, 50, 50, 50], 23),
  burst: aroundSpikes(BURST, 15),
  rays: aroundSpikes(RAYS, 13),
  shard: "traced",
  flame: "traced",
  crescent: "traced",
};

const BOX = [-1, -1, 1, 1] as const;

type Shapes = Readonly<Record<Shape, Picture>> & { readonly rings: readonly Picture[] };

function paintShapes(): Shapes {
  const atlas = new Atlas(1024, { mipmaps: true });
  // The dark edge keeps the ring plain against a white sky, and a tint leaves it dark.
  const rings = RING_RADII.toReversed().map((radius) =>
    atlas.paint([-radius - 4, -radius - 4, radius + 4, radius + 4], 2.6, (pen) => {
      const circle = `M0 ${radius}a${radius} ${radius} 0 1 1 .01 0`;
      pen.canvas.strokeStyle = cssOf(EDGE);
      pen.line(circle, 6.2).canvas.strokeStyle = "#fff";
      pen.line(circle, 3);
    }),
  );
  for (const ring of rings) ring.outline = round(1, 1 - 18 / ring.width);
  const painted = Object.entries(SHAPES).map(([name, [pixels, draw]]) => {
    const paint = (pen: Pen): void => {
      pen.canvas.scale(0.02, 0.02);
      draw(pen);
    };
    const outline = OUTLINES[name] ?? null;
    const picture =
      outline === "traced"
        ? cropped(atlas, BOX, pixels, (canvas) => paint(new Pen(canvas)))
        : Object.assign(atlas.paint(BOX, pixels, paint), { outline });
    return [name, picture];
  });
  atlas.trim();
  return { ...Object.fromEntries(painted), rings: rings.toReversed() } as Shapes;
}

let painted: Shapes | undefined;

/** The pictures that all VFX are made of. At scale 1 a shape's radius is one unit. */
export function shapes(): Shapes {
  return (painted ??= paintShapes());
}
