import { between, magnitude } from "../maths.ts";

const STEP = 1000 / 60;
/** After a long gap, only the last second is simulated. */
const MOST_STEPS = 60;

/** How far the neck may move in one frame before the whole scarf is moved with it. */
const SLACK = 7;

interface ScarfPoint {
  x: number;
  y: number;
  lastX: number;
  lastY: number;
}

/** One tail of the scarf: a verlet rope, drawn on by a wind that ripples along it. */
export class Scarf {
  readonly points: readonly ScarfPoint[];
  readonly #link: number;
  readonly #droop: number;
  #time = -Infinity;

  constructor(links: number, link: number, droop: number) {
    this.points = Array.from({ length: links + 1 }, () => ({ x: 0, y: 0, lastX: 0, lastY: 0 }));
    this.#link = link;
    this.#droop = droop;
  }

  /** `heading` is where the wind blows to, in radians from the right; `gust` runs from 0 to 1. */
  blow(time: number, x: number, y: number, heading: number, gust: number): void {
    this.#carry(x, y);
    if (time < this.#time || time - this.#time > MOST_STEPS * STEP)
      this.#time = time - MOST_STEPS * STEP;
    for (; this.#time + STEP <= time; this.#time += STEP) this.#step(x, y, heading, gust);
  }

  /** Moves most of the scarf along with a leap, which would otherwise stretch it into a straight line. */
  #carry(x: number, y: number): void {
    const root = this.points[0];
    if (!root) return;
    const carried = Math.max(0, 1 - SLACK / magnitude(x - root.x, y - root.y));
    const dx = (x - root.x) * carried;
    const dy = (y - root.y) * carried;
    for (const point of this.points) {
      point.x += dx;
      point.lastX += dx;
      point.y += dy;
      point.lastY += dy;
    }
    root.x = x;
    root.y = y;
  }

  #step(x: number, y: number, heading: number, gust: number): void {
    const { points } = this;
    const time = this.#time;
    for (let i = 1; i < points.length; i++) {
      const point = points[i];
      if (!point) return;
      const ripple =
        between(0.5, 0.2, gust) * Math.sin(time / 210 - i * 0.62 + this.#droop * 5) +
        0.55 * gust * Math.sin(time / 75 - i * 0.7 + this.#droop * 5);
      const angle = heading + Math.cos(heading) * this.#droop + ripple * Math.min(1, i / 3);
      const pullX = x + Math.cos(angle) * this.#link;
      const pullY = y + Math.sin(angle) * this.#link;
      const freeX = between(point.x + (point.x - point.lastX) * 0.3, pullX, 0.6) - x;
      const freeY = between(point.y + (point.y - point.lastY) * 0.3, pullY, 0.6) - y;
      // It gives a little when pulled, which is what makes a dash look fast.
      const length = magnitude(freeX, freeY) || 1;
      const kept = Math.min(length, this.#link * 1.35) / length;
      point.lastX = point.x;
      point.lastY = point.y;
      point.x = x += freeX * kept;
      point.y = y += freeY * kept;
    }
  }
}
