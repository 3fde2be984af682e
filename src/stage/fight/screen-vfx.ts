import type { Light } from "../figure.ts";
import type { Point } from "../maths.ts";
import { Envelope } from "./envelope.ts";

/** Hit-stops, in milliseconds. */
export const HIT_STOP = { light: 40, heavy: 70, perfect: 100, final: 160 };
const MOST_SHAKE = 8;
/** Black over a yellow sky makes mud, so the dark is violet. */
const DUSK = 0x26044a;

/**
 * Hit-stop, shake, zoom, the darkened sky and the colour wash: the VFX that touch the whole
 * picture.
 */
export class ScreenVfx {
  /** Shake in CSS pixels, and zoom about a point. The stage applies them to the arena. */
  readonly camera = { x: 0, y: 0, zoom: 1, focusX: 0, focusY: 0 };
  readonly shake = new Envelope(0, 260);
  /** Darkens the sky behind the fighters. */
  readonly gloom = new Envelope(40, 520);
  /** Washes the whole stage with `washTint`. Only the flash limiter may allow it. */
  readonly wash = new Envelope(0, 180);
  washTint = 0;
  gloomTint = 0;
  light: Light = { ink: 0, rim: 0, accent: 0, toSun: { x: 1, y: -1 } };

  readonly #zoom = new Envelope(45, 380);
  readonly #limiter: () => boolean;
  #flashedAt = -Infinity;
  #focusX = 0;
  #focusY = 0;
  #stopUntil = -Infinity;
  #time = 0;
  /**
   * The clock for idle motion and springs, which stands still during a hit-stop. Blows use the
   * game's clock, so their timing never shifts.
   */
  animationTime = 0;

  constructor(limiter: () => boolean) {
    this.#limiter = limiter;
  }

  /** Asks the flash limiter. VFX that start at the same instant count as one flash. */
  mayFlash(time: number): boolean {
    if (time !== this.#flashedAt && !this.#limiter()) return false;
    this.#flashedAt = time;
    return true;
  }

  /** A sudden dark counts as a flash, but keeping the sky dark does not. */
  darken(time: number, depth: number, hold: number, tint = DUSK): void {
    const dark = this.gloom.at(time) > 0.25;
    if (!dark && !this.mayFlash(time)) return;
    if (this.gloom.set(time, depth, hold) && !dark) this.gloomTint = tint;
  }

  zoom(start: number, by: number, { x, y }: Point, hold = 60): void {
    if (!this.#zoom.set(start, by, hold)) return;
    this.#focusX = x;
    this.#focusY = y;
  }

  /** Hit-stop, shake and zoom together. */
  jolt(time: number, stop: number, shake: number, zoom: number, at: Point): void {
    this.reach(time);
    this.#stopUntil = Math.max(this.#stopUntil, time + stop);
    this.shake.set(time, shake, stop / 2);
    this.zoom(time, zoom, at, stop);
  }

  /** Advances `animationTime` to this game time, leaving out any hit-stop. */
  reach(time: number): void {
    if (this.#time > -Infinity)
      this.animationTime += Math.max(0, time - Math.max(this.#time, this.#stopUntil));
    this.#time = Math.max(this.#time, time);
  }

  /** Updates `camera`. `origin` and `unit` turn the fight's units into pixels. */
  aim(time: number, origin: Point, unit: number, reducedMotion: boolean): void {
    const { camera } = this;
    const shake = reducedMotion ? 0 : Math.min(MOST_SHAKE, this.shake.at(time));
    camera.x = 0.8 * shake * Math.cos(time / 11);
    camera.y = 0.6 * shake * Math.sin(time / 8.3);
    camera.zoom = reducedMotion ? 1 : 1 + this.#zoom.at(time);
    camera.focusX = origin.x + this.#focusX * unit;
    camera.focusY = origin.y + this.#focusY * unit;
  }

  clear(): void {
    for (const envelope of [this.shake, this.gloom, this.wash, this.#zoom]) envelope.clear();
    this.#time = this.#stopUntil = this.#flashedAt = -Infinity;
  }
}
