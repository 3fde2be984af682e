/** Milliseconds to wait for a lock, since a page that was just reloaded may not have let go yet. */
const GRACE = 400;

/** The locks that this tab holds, and how to let each go. */
const held = new Map<string, () => void>();

function request(name: string, options: LockOptions, lost: () => void): Promise<boolean> {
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

/**
 * False if another tab has the lock and keeps it. `lost` is called if another takes it later.
 * Where there are no locks, as over plain http, it is always granted.
 */
export async function holdLock(name: string, steal: boolean, lost: () => void): Promise<boolean> {
  if (held.has(name) || !navigator.locks) return true;
  if (steal) return request(name, { steal }, lost);
  return (
    (await request(name, { ifAvailable: true }, lost)) ||
    request(name, { signal: AbortSignal.timeout(GRACE) }, lost)
  );
}

/** Like `holdLock`, but refused to this tab too while it is held. */
export async function tryLock(name: string): Promise<boolean> {
  return !held.has(name) && holdLock(name, false, () => {});
}

export function releaseLock(name: string): void {
  held.get(name)?.();
  held.delete(name);
}
