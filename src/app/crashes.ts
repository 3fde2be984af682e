import { passesThroughOwnCode } from "../platform/own-code.ts";
import { lastCrash } from "../ui/crash.ts";
import type { App } from "./app.ts";
import { sayLastResort, showLastResort } from "./last-resort.ts";
import { SITE } from "./page.ts";
import { filled, unsaved } from "./saved.ts";

/** Where every script but the first is served from. */
const SCRIPTS = SITE + (import.meta.env.DEV ? "" : "assets/");

/** What a reload will do to the player's progress, or nothing if there is none. */
function describeProgress(app: App): string {
  const game = app.game.peek();
  if (unsaved.peek()) return sayLastResort(app, "crash-unsaved");
  if (game?.mode.saved === "never") return sayLastResort(app, "crash-never-saved");
  return game || filled.peek().length > 0 ? sayLastResort(app, "crash-saved") : "";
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
    if (missing && (await reloadIfHarmless(app))) return;
    try {
      await app.flow.show("crash");
      await new Promise((resolve) => setTimeout(resolve));
      opening = isShown() && document.documentElement.dataset["screen"] !== "crash";
    } catch {
      // The screen could not be fetched, so `opening` stays true and the last resort is shown.
    }
    if (opening) showLastResort(app, describeProgress(app), message);
  }

  addEventListener("vite:preloadError", ({ payload }) => unfetched.add(payload));
  addEventListener("error", ({ error, filename, lineno, colno }) => {
    void crash(error, `${filename}:${lineno}:${colno}`);
  });
  addEventListener("unhandledrejection", ({ reason }) => void crash(reason));
}
