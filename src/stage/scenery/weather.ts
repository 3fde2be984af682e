import type { Layer } from "../layer.ts";
import { ramp, wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { ambientTime, type Moment } from "../scene.ts";
import type { Viewport } from "../viewport.ts";
import { COMMON } from "./common-pictures.ts";
import type { Land } from "./land.ts";

/** On High there is this many times as much of it. */
const HIGH_QUALITY_FACTOR = 1.8;

/** Fills a layer with petals, snow, rain or embers. Where each one is depends on the time alone. */
export function drawWeather(
  layer: Layer,
  { art, tints }: Land,
  { width, bottom, highQuality }: Viewport,
  unit: number,
  moment: Moment,
): void {
  const seconds = ambientTime(moment) / 1000;
  art.weather.forEach(({ shape, colour, count, size, wind, fall, alpha = 0.9, blinks }, kind) => {
    const picture = COMMON[shape];
    const tint = mix(tints[colour], 0xffffff, shape === "mote" ? 0.25 : 0);
    const slant = shape === "streak" ? Math.atan2(fall, wind) : 0;
    const margin = size * unit * 1.5;
    const across = width + 2 * margin;
    const down = bottom + 40;
    for (let index = 0; index < count * (highQuality ? HIGH_QUALITY_FACTOR : 1); index++) {
      const near = (0.45 + scatter(index, kind + 10) ** 2) * unit;
      const phase = seconds * (0.7 + scatter(index, 9)) + index;
      const flutter = shape === "streak" ? 0 : Math.sin(phase) * 12;
      const x = wrap(scatter(index, kind + 20) + ((seconds * wind + flutter) * near) / across);
      const y = wrap(scatter(index, kind + 30) + (seconds * fall * near) / down);
      const flat = shape === "leaf" ? Math.cos(phase * 2.3) : shape === "haze" ? 0.22 : 1;
      // Mist keeps near the horizon, where it veils neither the sky nor the hero.
      const height = shape === "haze" ? 0.36 + y * 0.42 : y;
      const blink = blinks ? ramp(-0.7, 0.6, Math.sin(phase * 1.4)) : 1;
      layer.put(
        picture,
        x * across - margin,
        height * down,
        size * near,
        size * near * flat,
        tint,
        alpha * blink * ramp(0, 0.2, y) * ramp(1, 0.9, y),
        shape === "leaf" ? phase : slant,
      );
    }
  });
  layer.end();
}
