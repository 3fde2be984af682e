import { Container } from "pixi.js";
import { between, settling, TURN } from "../maths.ts";
import { Sheet } from "../sheet.ts";
import { type Shape, shapes } from "./shapes.ts";

const MOST = 420;
/** Whatever swells past this radius is a big sweep, which reduced motion leaves out. */
const SWEEP = 170;

/** A light is big if it ever has this radius. */
const BIG = 55;
/** In square units: the most of a phone's window that one light covers, and that all may on Balanced. */
const WINDOW = 240_000;
const BIG_LIGHTS = 3.4 * WINDOW;

/** How a handful of particles behave. Lengths are in units, times in milliseconds, angles in radians. */
export interface Spray {
  /** With more than one, each gets its own size, speed and life. */
  readonly count?: number;
  readonly life?: number;
  readonly size: number;
  /** Its size at the end, as a share of that at the start. */
  readonly grow?: number;
  /** Its height as a share of its length. */
  readonly thin?: number;
  /** How far it flies. Negative flies inward, to end where it was aimed. */
  readonly travel?: number;
  readonly heading?: number;
  /** The width of the fan about `heading`: a whole turn, unless a heading is given. */
  readonly spread?: number;
  /** How far from the given point it may start. */
  readonly scatter?: number;
  /** How far gravity takes it. Negative rises. */
  readonly fall?: number;
  /** Which way it points, if not the way that it flies. */
  readonly turn?: number;
  readonly spin?: number;
  readonly alpha?: number;
  /** Adds light, where the rest cover what is behind them. */
  readonly lit?: boolean;
  /** Lies behind the fighters, who stand against it as shadows. */
  readonly behind?: boolean;
  /** Bright and sudden, so it is left out unless the limiter allows it. */
  readonly flash?: boolean;
  readonly delay?: number;
  /** The time over which they set off. */
  readonly over?: number;
}

interface Particle {
  shape: Shape;
  spray: Spray;
  sheet: Sheet;
  tint: number;
  born: number;
  life: number;
  x: number;
  y: number;
  size: number;
  heading: number;
  travel: number;
  fall: number;
}

/** Pooled particles. Each is a function of the time, so they stop with the game and need no stepping. */
export class Sparks {
  readonly view = new Container();
  /** Others may draw on these three before `draw` ends the frame. */
  readonly behind = new Sheet();
  readonly glow = new Sheet("add");
  readonly solid = new Sheet();
  /** The time from which new particles count. */
  now = 0;
  /** Scales every length of new particles. */
  might = 1;
  /** Sends all new particles behind the fighters. */
  backdrop = false;
  /** Graphics on High, where big lights may pile up. */
  rich = true;
  mayFlash: (time: number) => boolean = () => false;

  readonly #pool: Particle[] = [];
  #next = 0;

  /** `fighters` go between what lies behind and what lies in front. */
  constructor(...fighters: Container[]) {
    this.view.addChild(this.behind.view, ...fighters, this.glow.view, this.solid.view);
  }

  emit(shape: Shape, x: number, y: number, tint: number, spray: Spray): void {
    if (spray.flash && !this.mayFlash(this.now)) return;
    const big = this.might * spray.size * Math.max(1, spray.grow ?? 0) > BIG;
    // A wave is nearly all clear pixels, and other light always goes with it.
    if (big && shape === "wave" && !this.rich) return;
    const { count = 1, life = 400, heading, scatter = 0, delay = 0, over = 0 } = spray;
    const spread = spray.spread ?? (heading === undefined && count > 1 ? TURN : 0);
    const { might } = this;
    const sheet = spray.behind || this.backdrop ? this.behind : spray.lit ? this.glow : this.solid;
    const varied = (least: number): number => (count > 1 ? between(least, 1.15, Math.random()) : 1);
    for (let i = 0; i < count; i++) {
      const particle = (this.#pool[this.#next++ % MOST] ??= {} as Particle);
      particle.shape = shape;
      particle.spray = spray;
      particle.sheet = sheet;
      particle.tint = tint;
      particle.born = this.now + delay + over * Math.random();
      particle.life = life * varied(0.6);
      particle.x = x + might * scatter * (2 * Math.random() - 1);
      particle.y = y + might * scatter * (2 * Math.random() - 1);
      particle.size = might * spray.size * varied(0.5);
      particle.heading = (heading ?? 0) + spread * ((i + Math.random()) / count - 0.5);
      particle.travel = might * (spray.travel ?? 0) * varied(0.4);
      particle.fall = might * (spray.fall ?? 0);
    }
    if (big && !this.rich) this.#makeRoom();
  }

  clear(): void {
    for (const particle of this.#pool) particle.born = -Infinity;
  }

  /** `calm` is reduced motion. */
  draw(time: number, calm: boolean): void {
    const textures = shapes();
    for (const particle of this.#pool) {
      const age = (time - particle.born) / particle.life;
      if (!(age >= 0 && age < 1)) continue;
      const { spray, heading, travel } = particle;
      const grow = spray.grow ?? 0.3;
      if (calm && grow > 1 && particle.size * grow > SWEEP) continue;
      const eased = settling(age);
      const out = travel * (travel < 0 ? 1 - age * age : eased);
      const size = particle.size * between(1, grow, grow > 1 ? eased : age * age);
      particle.sheet.put(
        textures[particle.shape],
        particle.x + Math.cos(heading) * out,
        particle.y + Math.sin(heading) * out + particle.fall * age * age,
        size,
        size * (spray.thin ?? 1),
        particle.tint,
        (spray.alpha ?? 1) * Math.min(1, 2 * (1 - age)) ** 1.5,
        (spray.turn ?? heading) + (calm ? 0 : (spray.spin ?? 0) * eased),
      );
    }
    this.behind.end();
    this.glow.end();
    this.solid.end();
  }

  /** Puts out the oldest big lights, under cover of the newest, as each costs up to a window of pixels. */
  #makeRoom(): void {
    let area = 0;
    for (let back = 1; back <= this.#pool.length; back++) {
      const particle = this.#pool[(this.#next - back) % MOST];
      if (!particle || particle.born + particle.life < this.now) continue;
      const { grow = 0, thin = 1 } = particle.spray;
      const radius = particle.size * Math.max(1, grow);
      if (radius <= BIG) continue;
      const cover = Math.min(WINDOW, 4 * radius * radius * thin);
      if (area + cover > BIG_LIGHTS) particle.born = -Infinity;
      else area += cover;
    }
  }
}
