/** An input event's timestamp older than this is taken to be wrong, as iOS has sent such. */
const OLDEST_STAMP = 2000;

/** The page's one frame loop, and the time that it runs on. It rests while nothing listens. */
export class Clock {
  /** A manual clock moves only by `step`. */
  readonly manual: boolean;
  readonly #listeners = new Set<() => void>();
  #stepped = 0;
  #requested = false;

  constructor(manual = false) {
    this.manual = manual;
  }

  now(): number {
    return this.manual ? this.#stepped : performance.now();
  }

  /** When an input event happened, on this clock. */
  timeOf(stamp: number): number {
    const now = this.now();
    const plausible = stamp > 0 && stamp <= now && now - stamp < OLDEST_STAMP;
    return plausible && !this.manual ? stamp : now;
  }

  /** Calls back once a frame, until the function returned is called. */
  onFrame(listener: () => void): () => void {
    this.#listeners.add(listener);
    this.#request();
    return () => this.#listeners.delete(listener);
  }

  /** Moves a manual clock on, and runs one frame. */
  step(milliseconds: number): void {
    this.#stepped += milliseconds;
    for (const listener of this.#listeners) listener();
  }

  #request(): void {
    if (this.manual || this.#requested || this.#listeners.size === 0) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      this.#request();
      this.step(0);
    });
  }
}
