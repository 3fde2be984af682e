import { Pen } from "../paint/pen.ts";
import type { Pattern } from "./wardrobe.ts";

type Finish = (canvas: CanvasRenderingContext2D, draw: Pattern["draw"]) => void;

/**
 * Each stamp uses a new pen with the same seed, so that random tatters fall in the same places
 * every time.
 */
function stamp(
  canvas: CanvasRenderingContext2D,
  draw: Pattern["draw"],
  colour: string,
  x = 0,
  y = 0,
): void {
  canvas.save();
  canvas.translate(x, y);
  canvas.fillStyle = colour;
  draw(new Pen(canvas));
  canvas.restore();
}

function edge(canvas: CanvasRenderingContext2D, draw: Pattern["draw"], colour: string): void {
  for (let i = 0; i < 6; i++) stamp(canvas, draw, colour, 0.9 * Math.cos(i), 0.9 * Math.sin(i));
}

/** Paints over what is already there, and nowhere else. */
function coat(canvas: CanvasRenderingContext2D, fill: string | CanvasGradient, path: string): void {
  canvas.globalCompositeOperation = "source-atop";
  canvas.fillStyle = fill;
  canvas.fill(new Path2D(path));
}

const ALL = "M-99-99H99V99H-99Z";

function stripes(gap: number, thickness: number, slope: number): string {
  return Array.from(
    { length: 260 / gap },
    (_, i) =>
      `M-50 ${i * gap - 130 - slope * 50}l100 ${slope * 100}v${thickness}l-100 ${-slope * 100}Z`,
  ).join("");
}

/** Repeats the colours every `period` units along a slant. */
function bands(
  canvas: CanvasRenderingContext2D,
  colours: string,
  period: number,
  shift = 0,
): CanvasGradient {
  const list = colours.split(" ");
  const gradient = canvas.createLinearGradient(-80, -80, 80, 80);
  const count = Math.round((226 / period) * list.length);
  for (let i = 0; i <= count; i++)
    gradient.addColorStop(i / count, `#${list[(i + shift) % list.length]}`);
  return gradient;
}

const OIL = "140a48 4a1ee0 ff3cd0 ffd070 28f0c8 1258e0";

export const plain: Finish = (canvas, draw) => stamp(canvas, draw, "#fff");

/** The coats that each skin lays over a part. The holo-film fades from one of its three to the next. */
export const FINISHES: Readonly<Record<string, readonly Finish[]>> = {
  beta: [0, 2, 4].map((shift) => (canvas, draw) => {
    plain(canvas, draw);
    coat(canvas, bands(canvas, OIL, 46, shift), ALL);
    coat(canvas, "#ffffff24", stripes(13, 1.6, -1.4));
  }),
  wireframe: [
    (canvas, draw) => {
      edge(canvas, draw, "#4ff4ff");
      stamp(canvas, draw, "#03121a");
      coat(canvas, "#4ff4ff70", stripes(9, 0.6, 0.7) + stripes(9, 0.6, -0.7));
    },
  ],
  glitch: [
    (canvas, draw) => {
      stamp(canvas, draw, "#0c0818");
      coat(canvas, "#ffffff28", stripes(3, 0.8, 0));
      coat(canvas, "#20ffd0", stripes(37, 1, 0));
    },
  ],
  "void-chrome": [
    (canvas, draw) => {
      plain(canvas, draw);
      coat(canvas, bands(canvas, "000 000 05020c 1c1236 57468c 000 000 0c0620", 30), ALL);
    },
  ],
};
