import type { Values } from "../settings/schema.ts";

/**
 * Each level caps the canvas pixels per CSS pixel (`density`) and in all (`pixels`). A frame that takes
 * more than `late` milliseconds is late. Below High that allows for 30 frames a second, to which a phone
 * that is saving power keeps however little it draws.
 */
const LEVELS = {
  high: { density: 3, pixels: 5e6, late: 22, below: "balanced" },
  balanced: { density: 2, pixels: 2.2e6, late: 38, below: "low" },
  low: { density: 1.4, pixels: 1.1e6, late: 38, below: "lowest" },
  lowest: { density: 1, pixels: 0.55e6, late: 38, below: "lowest" },
} as const;

export type GraphicsLevel = keyof typeof LEVELS;

/** Frame times are averaged over this many milliseconds. */
const SAMPLE_LENGTH = 2000;
/** A longer gap is a pause or a load, and says nothing of how fast frames are drawn. */
const LONGEST_FRAME = 400;
/** This many late frames in a row is more than a hiccup, and switches the low-resolution pass on. */
const LATE_IN_A_ROW = 6;

/** Measures frame times, and from them and the player's setting decides how many pixels to draw. */
export class Quality {
  setting: Values["graphics"] = "auto";
  /** Frames a second over the last full sample. Null until there has been one. */
  frameRate: number | null = null;
  #auto: GraphicsLevel;
  #frames = 0;
  #spent = 0;
  #lateInARow = 0;
  #ranLate = false;

  constructor(touchScreen: boolean) {
    this.#auto = touchScreen ? "balanced" : "high";
  }

  get level(): GraphicsLevel {
    return this.setting === "auto" ? this.#auto : this.setting;
  }

  /** Once on, it stays on until the scene changes, so that the background doesn't flicker between the two. */
  get lowRes(): boolean {
    return this.#ranLate && this.level !== "high";
  }

  /** Canvas pixels per CSS pixel. */
  resolution(width: number, height: number, deviceRatio: number): number {
    const { density, pixels } = LEVELS[this.level];
    return Math.min(deviceRatio, density, Math.sqrt(pixels / (width * height)));
  }

  /** Every scene starts at full resolution. */
  startScene(): void {
    this.#ranLate = false;
    this.#lateInARow = 0;
  }

  /** Records the time between two frames. Returns true if that has lowered the level. */
  record(elapsed: number): boolean {
    if (elapsed > LONGEST_FRAME) return false;
    const { level } = this;
    const { late, below } = LEVELS[level];
    this.#lateInARow = elapsed > late && level !== "high" ? this.#lateInARow + 1 : 0;
    if (this.#lateInARow >= LATE_IN_A_ROW) this.#ranLate = true;

    this.#frames++;
    this.#spent += elapsed;
    if (this.#spent < SAMPLE_LENGTH) return false;
    const mean = this.#spent / this.#frames;
    this.#frames = this.#spent = 0;
    this.frameRate = Math.round(1000 / mean);
    if (this.setting === "auto" && mean > late) this.#auto = below;
    return this.level !== level;
  }
}
