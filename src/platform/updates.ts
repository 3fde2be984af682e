import { Workbox } from "workbox-window";

/** Switches to the new version and calls `then`. No other tab is reloaded. */
export type Apply = (then: () => void) => void;

export interface UpdateWatcher {
  /** The whole game is stored. */
  readyOffline(): void;
  /** A new version is stored. */
  waiting(apply: Apply): void;
}

/** Installs the service worker, and looks for a new one now and whenever the page comes back. */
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
  void navigator.serviceWorker.ready.then(watcher.readyOffline);

  const check = (): void => {
    if (document.hidden) return;
    // Workbox stops listening after the first update that it didn't start itself.
    if (registration?.waiting && registration.active) offer();
    workbox.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", check);
  check();
}
