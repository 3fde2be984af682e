/** An input event's timestamp older than this is taken to be wrong, as iOS has sent such. */
const OLDEST_STAMP = 2000;

/** The page's one frame loop, and the time that it runs on. It rests while nothing listens. */
export class Clock {
  /** A manual clock moves only by `step`. */
  readonly manual: boolean;
  readonly #players = new Set<() => void>();
  readonly #drawers = new Set<() => void>();
  /** The time of the frame in progress, so that all that it plays and draws agrees. */
  #frameTime: number | null = null;
  #stepped = 0;
  #requested = false;

  constructor(manual = false) {
    this.manual = manual;
  }

  now(): number {
    return this.manual ? this.#stepped : (this.#frameTime ?? performance.now());
  }

  /** When an input event happened, on this clock. */
  timeOf(stamp: number): number {
    const now = this.now();
    const plausible = stamp > 0 && stamp <= now && now - stamp < OLDEST_STAMP;
    return plausible && !this.manual ? stamp : now;
  }

  /** Calls back once a frame, until the function returned is called. */
  onFrame(listener: () => void): () => void {
    return this.#add(this.#players, listener);
  }

  /** Like `onFrame`, but after all of those, so that a picture is never a beat behind. */
  onDraw(listener: () => void): () => void {
    return this.#add(this.#drawers, listener);
  }

  /** Moves a manual clock on, and runs one frame. */
  step(milliseconds: number): void {
    this.#stepped += milliseconds;
    this.#frameTime = this.now();
    try {
      for (const listener of this.#players) listener();
      for (const listener of this.#drawers) listener();
    } finally {
      this.#frameTime = null;
    }
  }

  #add(listeners: Set<() => void>, listener: () => void): () => void {
    listeners.add(listener);
    this.#request();
    return () => listeners.delete(listener);
  }

  #request(): void {
    if (this.manual || this.#requested || this.#players.size + this.#drawers.size === 0) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      this.#request();
      this.step(0);
    });
  }
}
