import { plainPhrasebook } from "../text/phrasebook.ts";
import { mishap } from "../ui/mishap.ts";
import type { App } from "./app.ts";
import { chosenLanguage } from "./language.ts";
import { unsaved } from "./saved.ts";

const LAST_WORDS = import.meta.glob<string>("../text/*/last-resort.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** For when the crash screen can't be fetched or drawn. It needs nothing that isn't already here. */
function lastResort(app: App, error: string): void {
  const spoken = chosenLanguage(app.settings);
  const find = plainPhrasebook(spoken, [LAST_WORDS[`../text/${spoken}/last-resort.ftl`] ?? ""]);
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const add = (tag: string, textContent = ""): HTMLElement =>
    dialog.appendChild(Object.assign(document.createElement(tag), { textContent }));
  dialog.style.cssText =
    "background:#150a1c;color:#f6ecd6;font:1.1rem system-ui;overflow-wrap:anywhere";
  add("p", find("last-resort")?.());
  const reload = add("button", find("last-resort-reload")?.());
  reload.style.cssText = "font:inherit;padding:.8rem 2rem";
  reload.onclick = () => location.reload();
  add("p", error);
  dialog.showModal();
}

/** A missing chunk usually means a new version, which one reload fetches, if the site answers. */
async function reloadIfHarmless(app: App): Promise<boolean> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (app.game.peek() || unsaved.peek() || visit?.type === "reload") return false;
  const answer = await fetch("", { method: "HEAD", signal: AbortSignal.timeout(3000) }).catch(
    () => null,
  );
  if (answer?.ok) location.reload();
  return !!answer?.ok;
}

/** Turns any uncaught error into the crash screen. */
export function catchCrashes(app: App): void {
  const unfetched = new Set<unknown>();
  let opening = false;
  const isShown = (): boolean => app.flow.stack.peek().some(({ id }) => id === "crash");

  async function crash(thrown: unknown): Promise<void> {
    const message = String(thrown);
    const error = `${message}\n${Object(thrown).stack ?? ""}`;
    // A browser's own notices come with no error, and an extension's are not the game's.
    if (!thrown || opening || isShown() || error.includes("-extension://")) return;
    opening = true;
    const game = app.game.peek();
    const missing = unfetched.has(thrown);
    const report = {
      version: APP_VERSION,
      browser: navigator.userAgent,
      screen: app.flow.top.peek()?.id,
      error,
      commands: game?.trail.map(({ command }) => command) ?? [],
      state: game?.trail[0]?.before ?? game?.state.peek(),
    };
    mishap.value = { missing, report };
    if (missing && (await reloadIfHarmless(app))) return;
    try {
      await app.flow.show("crash");
      await new Promise((resolve) => setTimeout(resolve));
      opening = isShown() && document.documentElement.dataset["screen"] !== "crash";
    } catch {
      // The screen could not be fetched, so `opening` stays true and the last resort is shown.
    }
    if (opening) lastResort(app, message);
  }

  addEventListener("vite:preloadError", ({ payload }) => unfetched.add(payload));
  addEventListener("error", ({ error }) => void crash(error));
  addEventListener("unhandledrejection", ({ reason }) => void crash(reason));
}
