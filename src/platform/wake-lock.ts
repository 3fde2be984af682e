import { effect, type ReadonlySignal } from "@preact/signals-core";

/** Holds a screen wake lock while `wanted`. A hidden page loses its lock, so `wanted` must then be false. */
export function stayAwake(wanted: ReadonlySignal<boolean>): void {
  if (!("wakeLock" in navigator)) return;
  effect(() => {
    if (!wanted.value) return undefined;
    /** Undefined when no lock is held or on its way. */
    let lock: Promise<WakeLockSentinel | void> | undefined;
    const forget = (): void => (lock = undefined);
    const request = (): void => {
      lock ??= navigator.wakeLock.request("screen").then((held) => {
        held.addEventListener("release", forget);
        return held;
      }, forget);
    };
    // WebKit refuses a lock unless a tap has just happened, and a phone that is low on power may
    // refuse one or take it back. So every gesture asks again if there is none.
    const listening = new AbortController();
    for (const gesture of ["pointerup", "keydown"])
      addEventListener(gesture, request, { capture: true, signal: listening.signal });
    request();
    return () => {
      listening.abort();
      void lock?.then((held) => held?.release());
    };
  });
}
