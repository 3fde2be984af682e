import type { Beat } from "../../play/cue.ts";
import { Heat, isRepeated } from "../../play/heat.ts";
import { RateLimiter } from "../../play/rate-limiter.ts";
import { between } from "../maths.ts";
import { mix } from "../paint/colour.ts";
import { elementTint, GOLD, WHITE } from "../paint/tints.ts";
import { shockwave, UP } from "../vfx/forces.ts";
import type { Sparks } from "../vfx/sparks.ts";
import type { Actors } from "./actors.ts";
import { woundOf } from "./attacks.ts";
import type { ScreenVfx } from "./screen-vfx.ts";

/**
 * A long chain of triggers. Only so many of its events get their whole VFX. In place of the rest
 * the sky darkens, the hero blazes, and darts stream from the hero to whoever is hurt.
 */
export class Cascade {
  readonly #actors: Actors;
  readonly #sparks: Sparks;
  readonly #screen: ScreenVfx;
  readonly #vfx = new RateLimiter(7, 100);
  readonly #darts = new RateLimiter(2, 22);
  readonly #surges = new RateLimiter(1, 170);
  #heat = new Heat();
  #tint = GOLD;

  constructor(actors: Actors, sparks: Sparks, screen: ScreenVfx) {
    this.#actors = actors;
    this.#sparks = sparks;
    this.#screen = screen;
  }

  /** How much larger than usual a trigger's VFX is by now. */
  get might(): number {
    return 1 + 0.45 * this.#heat.level;
  }

  clear(): void {
    this.#heat = new Heat();
    for (const limiter of [this.#vfx, this.#darts, this.#surges]) limiter.refill();
  }

  /** Hears every beat, and says whether there is room for its own VFX. */
  admits(beat: Beat): boolean {
    const { event, start } = beat;
    this.#heat.hear(beat);
    if (event.type === "fired") {
      if (event.element) this.#tint = elementTint(event.element);
      if (this.#heat.level > 0.1 && this.#surges.take(start)) this.#surge(start);
      return true;
    }
    if (!isRepeated(event) || !("who" in event)) return true;
    const isBlow = event.type === "hurt" && ["move", "finisher"].includes(event.source.kind);
    if (isBlow || this.#vfx.take(start)) return true;
    if (event.type === "hurt" && event.who > 0 && this.#darts.take(start))
      this.#dart(event.who, start);
    return false;
  }

  #surge(time: number): void {
    const { x, y } = this.#actors.hero;
    const { level } = this.#heat;
    const [sparks, tint] = [this.#sparks, this.#tint];
    this.#screen.darken(time, between(0.3, 0.82, level), 260);
    this.#screen.shake.set(time, 1 + 4 * level, 120);
    // Its light keeps one colour and overlaps the last, so that it burns and doesn't strobe.
    sparks.emit("rays", x, y, GOLD, {
      size: between(50, 120, level),
      grow: 1.4,
      turn: time,
      spin: 0.4,
      alpha: 0.6,
      life: 520,
      behind: true,
    });
    sparks.emit("flame", x, y + 24, mix(tint, WHITE, 0.3), {
      count: 6,
      size: between(14, 34, level),
      scatter: 24,
      heading: UP,
      spread: 0.7,
      travel: between(60, 150, level),
      grow: 0,
      life: 520,
      over: 170,
      behind: true,
    });
    shockwave(sparks, x, 0, tint, between(60, 170, level), 0.14);
  }

  #dart(who: number, time: number): void {
    const { hero, foes } = this.#actors;
    const foe = foes[who - 1];
    if (!foe) return;
    const wound = woundOf(foe);
    const [x, y] = [wound.x + 30 * (Math.random() - 0.5), wound.y + 70 * (Math.random() - 0.6)];
    const heading = Math.atan2(hero.y - 20 - y, hero.x - x);
    const travel = -Math.hypot(hero.x - x, hero.y - 20 - y);
    this.#sparks.emit("streak", x, y, this.#tint, {
      size: 30,
      thin: 0.09,
      heading,
      travel,
      grow: 1,
      life: 170,
    });
    this.#sparks.emit("star", x, y, WHITE, { size: 20, turn: time, delay: 130, life: 200 });
    foe.recoil.set(time, 9);
  }
}
