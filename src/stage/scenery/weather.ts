import { Container, type Sprite } from "pixi.js";
import type { Frame } from "../frame.ts";
import { ramp, wrap } from "../maths.ts";
import { scatter } from "../noise.ts";
import { mix } from "../paint/colour.ts";
import { ambientTime, type Moment } from "../scene.ts";
import { addSprites, put } from "../sprites.ts";
import type { Fall } from "./art.ts";
import { KIT } from "./kit.ts";
import type { Land } from "./land.ts";

/** On High there is this many times as much of it. */
const RICH = 1.8;

/** Petals, snow, rain or embers. Where each one is depends on the time alone. */
export class Weather {
  readonly view = new Container();
  readonly #falls: { fall: Fall; specks: Sprite[] }[];

  constructor({ art, tints }: Land) {
    this.#falls = art.weather.map((fall) => {
      const tint = mix(tints[fall.colour], 0xffffff, fall.shape === "mote" ? 0.25 : 0);
      return {
        fall,
        specks: addSprites(Math.ceil(fall.count * RICH), this.view, KIT[fall.shape], tint),
      };
    });
  }

  update({ width, bottom, rich }: Frame, unit: number, moment: Moment): void {
    const seconds = ambientTime(moment) / 1000;
    for (let kind = 0, entry; (entry = this.#falls[kind]); kind++) {
      const { shape, count, size, wind, fall, alpha = 0.9, blinks } = entry.fall;
      const margin = size * unit * 1.5;
      const across = width + 2 * margin;
      const down = bottom + 40;
      for (let index = 0, speck; (speck = entry.specks[index]); index++) {
        speck.visible = rich || index < count;
        if (!speck.visible) continue;
        const near = (0.45 + scatter(index, kind + 10) ** 2) * unit;
        const phase = seconds * (0.7 + scatter(index, 9)) + index;
        const flutter = shape === "streak" ? 0 : Math.sin(phase) * 12;
        const x = wrap(scatter(index, kind + 20) + ((seconds * wind + flutter) * near) / across);
        const y = wrap(scatter(index, kind + 30) + (seconds * fall * near) / down);
        const flat = shape === "leaf" ? Math.cos(phase * 2.3) : shape === "haze" ? 0.22 : 1;
        // Mist keeps near the horizon, where it veils neither the sky nor the hero.
        const height = shape === "haze" ? 0.36 + y * 0.42 : y;
        put(speck, x * across - margin, height * down, size * near, size * near * flat);
        speck.rotation = shape === "leaf" ? phase : shape === "streak" ? Math.atan2(fall, wind) : 0;
        const blink = blinks ? ramp(-0.7, 0.6, Math.sin(phase * 1.4)) : 1;
        speck.alpha = alpha * blink * ramp(0, 0.2, y) * ramp(1, 0.9, y);
      }
    }
  }
}
