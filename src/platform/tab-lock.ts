/** Milliseconds to wait for a lock, since a page that was just reloaded may not have let go yet. */
const GRACE = 400;

/** Web Locks, held until they are released or another tab takes them. */
export class TabLocks {
  /** The locks that this tab holds, and how to release each. */
  readonly #held = new Map<string, () => void>();

  /**
   * False if another tab has the lock and keeps it. `lost` is called if another takes it later.
   * Where there are no locks, as over plain http, it is always granted.
   */
  async hold(name: string, steal: boolean, lost: () => void): Promise<boolean> {
    if (this.#held.has(name) || !navigator.locks) return true;
    if (steal) return this.#request(name, { steal }, lost);
    return (
      (await this.#request(name, { ifAvailable: true }, lost)) ||
      this.#request(name, { signal: AbortSignal.timeout(GRACE) }, lost)
    );
  }

  release(name: string): void {
    this.#held.get(name)?.();
    this.#held.delete(name);
  }

  #request(name: string, options: LockOptions, lost: () => void): Promise<boolean> {
    const held = this.#held;
    return new Promise((answer) => {
      let release: (() => void) | undefined;
      navigator.locks
        .request(`wardenroad-${name}`, options, (lock) => {
          answer(!!lock);
          return lock && new Promise<void>((resolve) => held.set(name, (release = resolve)));
        })
        .catch((error: Error) => {
          // Any error but an abort means that this page may not use locks at all.
          answer(!/Abort|Timeout/.test(error.name));
          if (!release || held.get(name) !== release) return;
          held.delete(name);
          lost();
        });
    });
  }
}
