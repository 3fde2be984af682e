import { computed, effect, signal, untracked } from "@preact/signals-core";
import { type Apply, watchForUpdates } from "../platform/updates.ts";
import { isFighting } from "../sim/phase.ts";
import { loadScreen } from "../ui/load-screen.ts";
import type { App } from "./app.ts";
import { offerImport } from "./import-offer.ts";

/** The worker sits at the site's root, and this code is one folder down. */
const WORKER = "../sw.js";

function offerBetweenFights(app: App): (apply: Apply) => void {
  const waiting = signal<Apply | null>(null);
  const fighting = computed(() => {
    const game = app.game.value;
    return [game?.state.value.phase, game?.shown.value.phase].some(isFighting);
  });
  const onceSaved = (then: () => void): void =>
    void app.saves
      .manager()
      .then((store) => store.flushOrWarn())
      .then((written) => written && then());
  let postponed = false;
  let shown = false;
  effect(() => {
    const apply = waiting.value;
    const offered = !!apply && !fighting.value;
    untracked(() => {
      // A player who has closed the offer isn't asked again after every fight.
      postponed ||= shown && !app.notices.toasts.value.some(({ text }) => text === "saving-update");
      shown = offered && !postponed;
      if (!apply || !shown) return app.notices.dismiss("saving-update");
      const run = (): void => onceSaved(() => apply(() => onceSaved(() => location.reload())));
      app.notices.toast({ text: "saving-update", button: { text: "saving-update-now", run } });
    });
  });
  return (apply) =>
    void app.text.need(["saving"]).then(() => {
      postponed = shown = false;
      waiting.value = apply;
    });
}

/** Fetches what a crash or an export needs as soon as play starts, because an update removes this version's files. */
function preloadRecoveryScreens(app: App): void {
  effect(function once(this: { dispose(): void }) {
    if (!app.game.value) return;
    this.dispose();
    const screens = app.flow.config.screens.filter(({ id }) =>
      ["crash", "other_tab", "transfer"].includes(id),
    );
    void Promise.allSettled([
      app.saves.manager(),
      app.text.need(["saving"]),
      ...screens.map((screen) => loadScreen(screen, app.text)),
    ]);
  });
}

/** Offers an import in a newly installed app, stores the game for offline play, and offers each new version at a safe moment. */
export function startUpdates(app: App): void {
  void offerImport(app);
  preloadRecoveryScreens(app);
  if (import.meta.env.DEV || location.protocol === "file:" || !("serviceWorker" in navigator))
    return;
  watchForUpdates(new URL(WORKER, import.meta.url), {
    language: app.text.language,
    readyOffline: (ready) => (app.readyOffline.value = ready),
    waiting: offerBetweenFights(app),
  }).catch(() => {
    // A browser may refuse a worker, as in a private window. The game then needs the network.
  });
}
