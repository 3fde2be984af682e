/** Lets a few things through at once, and after them one every so often. Times are in milliseconds. */
export class RateLimiter {
  readonly #atOnce: number;
  readonly #every: number;
  /** When all that has been taken will have been earned back. */
  #fullAt = -Infinity;

  constructor(atOnce: number, every: number) {
    this.#atOnce = atOnce;
    this.#every = every;
  }

  take(time: number): boolean {
    const fullAt = Math.max(this.#fullAt, time) + this.#every;
    if (fullAt - time > this.#atOnce * this.#every + 1) return false;
    this.#fullAt = fullAt;
    return true;
  }

  refill(): void {
    this.#fullAt = -Infinity;
  }
}
