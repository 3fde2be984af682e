import type { Values } from "../settings/schema.ts";

/** Best first. `late` is the mean frame time, in milliseconds, at which Auto gives a level up. */
const HIGH = { density: 3, pixels: 5e6, late: 22 };
const LEVELS = [
  HIGH,
  // A phone that saves power draws 30 frames a second however little it is asked for.
  { density: 2, pixels: 2.2e6, late: 38 },
  { density: 1.4, pixels: 1.1e6, late: 38 },
  { density: 1, pixels: 0.55e6, late: Infinity },
];
const BALANCED = 1;
/** Frames are judged over this many milliseconds. */
const SPELL = 2000;
/** A longer gap is a pause or a load, and says nothing of how fast frames are drawn. */
const LONGEST_FRAME = 400;

/** Decides how many pixels to draw, and on Auto gives some up while frames run late. */
export class Quality {
  setting: Values["graphics"] = "auto";
  #auto: number;
  #frames = 0;
  #spent = 0;

  constructor(touchScreen: boolean) {
    this.#auto = touchScreen ? BALANCED : 0;
  }

  get highQuality(): boolean {
    return this.#level === HIGH;
  }

  /** Canvas pixels to a CSS pixel. */
  resolution(width: number, height: number, deviceRatio: number): number {
    const { density, pixels } = this.#level;
    return Math.min(deviceRatio, density, Math.sqrt(pixels / (width * height)));
  }

  /** Notes the time between two frames. True means that it has just stepped down. */
  note(elapsed: number): boolean {
    if (this.setting !== "auto" || elapsed > LONGEST_FRAME) return false;
    this.#frames++;
    this.#spent += elapsed;
    if (this.#spent < SPELL) return false;
    const late = this.#spent / this.#frames > this.#level.late;
    this.#frames = this.#spent = 0;
    if (late) this.#auto++;
    return late;
  }

  get #level(): typeof HIGH {
    if (this.setting === "high") return HIGH;
    return LEVELS[this.setting === "auto" ? this.#auto : BALANCED] ?? HIGH;
  }
}
