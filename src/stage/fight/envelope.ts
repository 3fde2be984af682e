import { between, progress, pulse, settling } from "../maths.ts";

/**
 * A value that rises over `rise` milliseconds, holds, and fades over `fade`. A weaker trigger never
 * cuts a stronger one short.
 */
export class Envelope {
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

  /** Triggers it. Returns false, and changes nothing, if it is already above `peak`. */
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
