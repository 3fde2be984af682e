import { effect, type ReadonlySignal } from "@preact/signals-core";
import { messageSW, Workbox } from "workbox-window";
import type { Language } from "../settings/languages.ts";
import type { WorkerMessage } from "./sw.ts";

/** Switches to the new version and calls `then`. No other tab is reloaded. */
export type Apply = (then: () => void) => void;

export interface UpdateWatcher {
  /** The language in use, which is the only one stored. */
  readonly language: ReadonlySignal<Language>;
  /** Told after each check whether every file of the game is stored. */
  readyOffline(ready: boolean): void;
  /** A new version is stored. */
  waiting(apply: Apply): void;
}

/** Has the active worker store again whatever has gone from its cache. True if nothing is missing. */
async function repairCache(language: Language): Promise<boolean> {
  const { active, waiting } = await navigator.serviceWorker.ready;
  const message: WorkerMessage = { type: "REPAIR", language };
  // A version that waits may have been stored before the language was changed.
  if (waiting) void messageSW(waiting, message);
  return !!active && messageSW(active, message);
}

/**
 * Installs the service worker. Now, and whenever the language changes or the page or the network
 * comes back, it checks that the game is still stored and looks for a new version.
 */
export async function watchForUpdates(worker: URL, watcher: UpdateWatcher): Promise<void> {
  const workbox = new Workbox(worker.href);
  const offer = (): void =>
    watcher.waiting((then) => {
      // Another tab may have switched already.
      if (!registration?.waiting) return then();
      workbox.addEventListener("controlling", then);
      workbox.messageSkipWaiting();
    });
  workbox.addEventListener("waiting", offer);
  const registration = await workbox.register();

  const check = (): void => {
    void repairCache(watcher.language.value).then(watcher.readyOffline);
    if (document.hidden) return;
    // Workbox stops listening after the first update that it didn't start itself.
    if (registration?.waiting && registration.active) offer();
    workbox.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  effect(check);
}
