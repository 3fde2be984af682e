import { passesThroughOwnCode } from "../platform/own-code.ts";
import { lastCrash } from "../ui/crash.ts";
import type { App } from "./app.ts";
import { reloadOnce, sayLastResort, showLastResort, storedCode } from "./last-resort.ts";
import { SITE } from "./page.ts";

/** Where the app's scripts are served from. */
const SCRIPTS = SITE + (import.meta.env.DEV ? "" : "assets/");

/** What a reload will do to the player's progress, or nothing if there is none. */
function describeProgress(app: App): string {
  const game = app.game.peek();
  if (app.saves.unsaved.peek()) return sayLastResort(app.settings, "crash-unsaved");
  if (game?.mode.saved === "never") return sayLastResort(app.settings, "crash-never-saved");
  return game || app.flow.holds("can_continue") ? sayLastResort(app.settings, "crash-saved") : "";
}

/** Progress that storage refused is only in memory, where only the usual export can reach it. */
async function exportCode(app: App): Promise<string | null> {
  return app.saves.unsaved.peek()
    ? (await app.saves.manager()).exportCode()
    : storedCode(app.settings);
}

/** Turns an uncaught error in the game's own code into the crash screen. */
export function catchCrashes(app: App): void {
  const unfetched = new Set<unknown>();
  let opening = false;
  const isShown = (): boolean => app.flow.stack.peek().some(({ id }) => id === "crash");

  /** `thrownAt` is a stack frame, since not everything that is thrown has a stack. */
  async function crash(thrown: unknown, thrownAt = ""): Promise<void> {
    const message = String(thrown);
    const error = `${message}\n${Object(thrown).stack ?? ""}`;
    const missing = unfetched.has(thrown);
    // A browser's own notices, such as ResizeObserver's, come with no error.
    if (!thrown || opening || isShown()) return;
    if (!missing && !passesThroughOwnCode(`${error}\n${thrownAt}`, SCRIPTS)) return;
    opening = true;
    const game = app.game.peek();
    const report = {
      version: APP_VERSION,
      browser: navigator.userAgent,
      screen: app.flow.top.peek()?.id,
      error,
      commands: game?.trail.map(({ command }) => command) ?? [],
      state: game?.trail[0]?.before ?? game?.state.peek(),
    };
    lastCrash.value = { missing, report, progress: describeProgress(app) };
    if (missing && !game && !app.saves.unsaved.peek() && (await reloadOnce())) return;
    try {
      await app.flow.show("crash");
      await new Promise((resolve) => setTimeout(resolve));
      opening = isShown() && document.documentElement.dataset["screen"] !== "crash";
    } catch {
      // The screen could not be fetched, so `opening` stays true and the last resort is shown.
    }
    if (opening) showLastResort(app.settings, describeProgress(app), message, exportCode(app));
  }

  addEventListener("vite:preloadError", ({ payload }) => unfetched.add(payload));
  addEventListener("error", ({ error, filename, lineno, colno }) => {
    void crash(error, `${filename}:${lineno}:${colno}`);
  });
  addEventListener("unhandledrejection", ({ reason }) => void crash(reason));
}
