import type { Atlas } from "./atlas.ts";
import { cssOf } from "./colour.ts";
import { type Box, hardEdged, type Picture } from "./picture.ts";

/**
 * Returns the value, from 0 to 255, of one channel (0 to 3: red, green, blue, alpha) at a point
 * whose coordinates run from 0 to 1.
 */
type PixelFunction = (across: number, down: number, channel: number) => number;

/** Paints a gradient pixel by pixel, with a little noise to hide colour banding. */
export function dithered(atlas: Atlas, box: Box, side: number, shade: PixelFunction): Picture {
  const image = new ImageData(side, side);
  const picture = atlas.paint(box, side / (box[2] - box[0]), ({ random }) => {
    for (let pixel = 0; pixel < side * side; pixel++) {
      const across = (pixel % side) / (side - 1);
      const down = Math.floor(pixel / side) / (side - 1);
      const noise = random() - 0.5;
      for (let channel = 0; channel < 4; channel++)
        image.data[pixel * 4 + channel] = shade(across, down, channel) + noise;
    }
  });
  const [x, y] = picture.region;
  const page: HTMLCanvasElement = picture.page.resource;
  page.getContext("2d")?.putImageData(image, x, y);
  return hardEdged(picture);
}

/** Opaque colours, evenly spaced from top to bottom. */
export function bands(stops: readonly number[]): PixelFunction {
  return (_, down, channel) => {
    if (channel === 3) return 255;
    const place = down * (stops.length - 1);
    const index = Math.floor(place);
    const shift = 16 - 8 * channel;
    const from = ((stops[index] ?? 0) >> shift) & 255;
    return from + ((((stops[index + 1] ?? 0) >> shift) & 255) - from) * (place - index);
  };
}

/** White, as opaque as `cover` says, from 0 to 1. */
export function veil(cover: (across: number, down: number) => number): PixelFunction {
  return (across, down, channel) => (channel === 3 ? 255 * cover(across, down) : 256);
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
