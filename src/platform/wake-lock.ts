import { effect, type ReadonlySignal } from "@preact/signals-core";

/** Keeps the screen lit while `wanted`. A hidden page loses its lock, so `wanted` must then be false. */
export function stayAwake(wanted: ReadonlySignal<boolean>): void {
  if (!("wakeLock" in navigator)) return;
  effect(() => {
    if (!wanted.value) return undefined;
    // A phone that is low on power refuses, and then dims as it usually does.
    const lock = navigator.wakeLock.request("screen").catch(() => null);
    return () => void lock.then((held) => held?.release());
  });
}
