import { between } from "../maths.ts";
import type { Atlas } from "./atlas.ts";
import { cssOf } from "./colour.ts";
import { type Box, hardEdged, type Picture } from "./picture.ts";

/** Each from 0 to 255. */
interface Pixel {
  red: number;
  green: number;
  blue: number;
  alpha: number;
}

/** Sets the pixel at a point whose coordinates run from 0 to 1. It starts as opaque white. */
type PixelFunction = (pixel: Pixel, across: number, down: number) => void;

/** Paints a gradient pixel by pixel, with a little noise to hide colour banding. */
export function dithered(atlas: Atlas, box: Box, side: number, shade: PixelFunction): Picture {
  const image = new ImageData(side, side);
  const { data } = image;
  // White lies past 255, so that no noise darkens it.
  const pixel = { red: 256, green: 256, blue: 256, alpha: 256 };
  const picture = atlas.paint(box, side / (box[2] - box[0]), ({ random }) => {
    for (let at = 0; at < side * side; at++) {
      shade(pixel, (at % side) / (side - 1), Math.floor(at / side) / (side - 1));
      const noise = random() - 0.5;
      data[4 * at] = pixel.red + noise;
      data[4 * at + 1] = pixel.green + noise;
      data[4 * at + 2] = pixel.blue + noise;
      data[4 * at + 3] = pixel.alpha + noise;
    }
  });
  const [x, y] = picture.region;
  const page: HTMLCanvasElement = picture.page.resource;
  page.getContext("2d")?.putImageData(image, x, y);
  return hardEdged(picture);
}

/** Opaque colours, evenly spaced from top to bottom. */
export function bands(stops: readonly number[]): PixelFunction {
  return (pixel, _, down) => {
    const place = down * (stops.length - 1);
    const index = Math.floor(place);
    const from = stops[index] ?? 0;
    const to = stops[index + 1] ?? 0;
    pixel.red = between(from >> 16, to >> 16, place - index);
    pixel.green = between((from >> 8) & 255, (to >> 8) & 255, place - index);
    pixel.blue = between(from & 255, to & 255, place - index);
  };
}

/** White, as opaque as `cover` says, from 0 to 1. */
export function veil(cover: (across: number, down: number) => number): PixelFunction {
  return (pixel, across, down) => {
    pixel.alpha = 255 * cover(across, down);
  };
}

/** Recolours the part painted so far: `top` at height `from`, shading to `foot` at the ground. */
export function shadeDown(
  canvas: CanvasRenderingContext2D,
  from: number,
  top: number,
  foot: number,
): void {
  const gradient = canvas.createLinearGradient(0, from, 0, 0);
  gradient.addColorStop(0, cssOf(top));
  gradient.addColorStop(1, cssOf(foot));
  canvas.fillStyle = gradient;
  canvas.globalCompositeOperation = "source-atop";
  canvas.fillRect(-1000, -1000, 2000, 2000);
  canvas.globalCompositeOperation = "source-over";
}
