import { Layer } from "../layer.ts";
import { between, settling, TURN } from "../maths.ts";
import type { Picture } from "../paint/picture.ts";
import { type Shape, shapes } from "./shapes.ts";

const MOST = 420;
/** Reduced motion leaves out any particle that grows past this radius. */
const SWEEP = 170;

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
  /** How far it flies. If negative, it starts that far out and flies in to the given point. */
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
  /** Blends additively, as light. */
  readonly lit?: boolean;
  /** Drawn behind the fighters, so that they stay readable as silhouettes. */
  readonly behind?: boolean;
  /** Bright and sudden, so it is left out unless the limiter allows it. */
  readonly flash?: boolean;
  readonly delay?: number;
  /** Their starts are spread over this much time. */
  readonly over?: number;
}

/** What the particles of one spray have in common. */
interface Motion {
  readonly picture: Picture;
  readonly layer: Layer;
  readonly tint: number;
  readonly grow: number;
  readonly thin: number;
  readonly inward: boolean;
  readonly fall: number;
  readonly spin: number;
  readonly alpha: number;
}

interface Particle {
  readonly motion: Motion;
  readonly born: number;
  readonly life: number;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** How far it flies, across and down. */
  readonly across: number;
  readonly down: number;
  readonly turn: number;
}

/** Particles. Each is a function of the time, so they stop with the game and need no stepping. */
export class Sparks {
  readonly view = new Layer();
  /** Other code may put pictures on these three layers, until `draw` ends them for the frame. */
  readonly behind = new Layer();
  readonly glow = Layer.glowing();
  readonly solid = new Layer();
  /** The time at which particles emitted now are born. */
  now = 0;
  /** Scales every length of new particles. */
  might = 1;
  /** Sends all new particles behind the fighters. */
  backdrop = false;
  mayFlash: (time: number) => boolean = () => false;

  /** Oldest first. */
  readonly #particles: Particle[] = [];

  /** `fighters` go between what lies behind and what lies in front. */
  constructor(...fighters: Layer[]) {
    this.view.children = [this.behind, ...fighters, this.glow, this.solid];
  }

  emit(shape: Shape, x: number, y: number, tint: number, spray: Spray): void {
    if (spray.flash && !this.mayFlash(this.now)) return;
    const { count = 1, life = 400, travel = 0, scatter = 0, delay = 0, over = 0 } = spray;
    const { grow = 0.3, thin = 1, fall = 0, spin = 0, alpha = 1 } = spray;
    const spread = spray.spread ?? (spray.heading === undefined && count > 1 ? TURN : 0);
    const { might } = this;
    const motion: Motion = {
      picture: shapes()[shape],
      layer: spray.behind || this.backdrop ? this.behind : spray.lit ? this.glow : this.solid,
      tint,
      grow,
      thin,
      inward: travel < 0,
      fall: might * fall,
      spin,
      alpha,
    };
    const varied = (least: number): number => (count > 1 ? between(least, 1.15, Math.random()) : 1);
    for (let i = 0; i < count; i++) {
      const heading = (spray.heading ?? 0) + spread * ((i + Math.random()) / count - 0.5);
      const far = might * travel * varied(0.4);
      this.#particles.push({
        motion,
        born: this.now + delay + over * Math.random(),
        life: life * varied(0.6),
        x: x + might * scatter * (2 * Math.random() - 1),
        y: y + might * scatter * (2 * Math.random() - 1),
        size: might * spray.size * varied(0.5),
        across: far * Math.cos(heading),
        down: far * Math.sin(heading),
        turn: spray.turn ?? heading,
      });
    }
    this.#particles.splice(0, this.#particles.length - MOST);
  }

  clear(): void {
    this.#particles.length = 0;
  }

  draw(time: number, reducedMotion: boolean): void {
    const particles = this.#particles;
    let kept = 0;
    for (const particle of particles) {
      const age = (time - particle.born) / particle.life;
      if (age >= 1) continue;
      particles[kept++] = particle;
      const { picture, layer, tint, grow, thin, inward, fall, spin, alpha } = particle.motion;
      if (age < 0 || (reducedMotion && grow > 1 && particle.size * grow > SWEEP)) continue;
      const eased = settling(age);
      const flown = inward ? 1 - age * age : eased;
      const size = particle.size * between(1, grow, grow > 1 ? eased : age * age);
      const left = Math.min(1, 2 * (1 - age));
      layer.put(
        picture,
        particle.x + particle.across * flown,
        particle.y + particle.down * flown + fall * age * age,
        size,
        size * thin,
        tint,
        alpha * left * Math.sqrt(left),
        particle.turn + (reducedMotion ? 0 : spin * eased),
      );
    }
    particles.length = kept;
    this.behind.end();
    this.glow.end();
    this.solid.end();
  }
}
