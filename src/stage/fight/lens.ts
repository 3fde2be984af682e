import { between, progress, pulse, settling } from "../effects/curves.ts";
import type { Point } from "../effects/elements.ts";

const MOST_SHAKE = 8;

/** Something that swells in `rise` milliseconds, holds, and dies away. A weaker one never cuts it short. */
export class Swell {
  readonly #rise: number;
  readonly #fade: number;
  #start = -Infinity;
  #hold = 0;
  #peak = 0;
  #from = 0;

  constructor(rise: number, fade: number) {
    this.#rise = rise;
    this.#fade = fade;
  }

  /** Says whether it took. */
  set(start: number, peak: number, hold = 0): boolean {
    const from = this.at(start);
    if (peak < from) return false;
    this.#from = from;
    this.#start = start;
    this.#peak = peak;
    this.#hold = hold;
    return true;
  }

  at(time: number): number {
    const risen = settling(progress(time, this.#start, this.#start + this.#rise));
    return (
      between(this.#from, this.#peak, risen) * pulse(time, this.#start, this.#hold, this.#fade)
    );
  }

  clear(): void {
    this.#from = this.#peak = 0;
  }
}

/** What a blow does to the whole picture. */
export class Lens {
  /** Shake in CSS pixels, and zoom about a point. The stage applies them to the arena. */
  readonly camera = { x: 0, y: 0, zoom: 1, focusX: 0, focusY: 0 };
  readonly shake = new Swell(0, 260);
  /** Darkens the sky behind the fighters. */
  readonly gloom = new Swell(40, 520);
  /** Washes the whole stage with `washTint`. Only the flash limiter may allow it. */
  readonly wash = new Swell(0, 180);
  washTint = 0;
  gloomTint = 0;

  readonly #zoom = new Swell(45, 380);
  #focusX = 0;
  #focusY = 0;
  #stopUntil = -Infinity;
  #time = 0;
  /** The time that bodies feel, which stands still in a hit-stop. Blows keep to the game's own. */
  felt = 0;

  zoom(start: number, by: number, { x, y }: Point, hold = 60): void {
    if (!this.#zoom.set(start, by, hold)) return;
    this.#focusX = x;
    this.#focusY = y;
  }

  stop(start: number, length: number): void {
    this.reach(start);
    this.#stopUntil = Math.max(this.#stopUntil, start + length);
  }

  /** Moves the felt time on. */
  reach(time: number): void {
    if (this.#time > -Infinity)
      this.felt += Math.max(0, time - Math.max(this.#time, this.#stopUntil));
    this.#time = Math.max(this.#time, time);
  }

  /** `origin` and `unit` turn the fight's units into pixels. */
  aim(time: number, origin: Point, unit: number, still: boolean): void {
    const { camera } = this;
    const shake = still ? 0 : Math.min(MOST_SHAKE, this.shake.at(time));
    camera.x = 0.8 * shake * Math.cos(time / 11);
    camera.y = 0.6 * shake * Math.sin(time / 8.3);
    camera.zoom = still ? 1 : 1 + this.#zoom.at(time);
    camera.focusX = origin.x + this.#focusX * unit;
    camera.focusY = origin.y + this.#focusY * unit;
  }

  clear(): void {
    for (const swell of [this.shake, this.gloom, this.wash, this.#zoom]) swell.clear();
    this.#time = this.#stopUntil = -Infinity;
  }
}
