import { reloadOnce, sayLastResort, showLastResort, storedCode } from "../app/last-resort.ts";
import type { ReadableSettings } from "../settings/settings.ts";
import { canContinue } from "./can-continue.ts";
import { copyOf, TEMPLATES } from "./templates.ts";

/**
 * WebKit keeps a failed preload in its memory cache and doesn't ask for the file again, even after a
 * reload (https://bugs.webkit.org/show_bug.cgi?id=270357). A fetch that bypasses the cache evicts it,
 * whether or not that fetch succeeds.
 */
function forgetFailedPreload({ target }: Event): void {
  if (target instanceof HTMLLinkElement && target.rel.endsWith("preload"))
    fetch(target.href, { cache: "reload" }).catch(() => {});
}

async function explainFailure(settings: ReadableSettings): Promise<void> {
  if (await reloadOnce()) return;
  const progress = (await canContinue()) ? sayLastResort(settings, "crash-saved") : "";
  showLastResort(settings, progress, "", storedCode(settings));
}

/**
 * Files that are fetched together share the link, and none can run until nearly all have come. So a
 * wave holds the next in a template, and starts it when one file is left to fill the round trip.
 */
function fetchInWaves(wave: DocumentFragment): void {
  const next = wave.querySelector("template");
  const files = wave.querySelectorAll("script, link");
  let coming = files.length;
  for (const file of files)
    file.addEventListener("load", () => {
      if (--coming === 1 && next) fetchInWaves(document.importNode(next.content, true));
    });
  document.head.append(wave);
}

/** Fetches the app, with its first words in one language, and runs it. */
export function loadApp(settings: ReadableSettings, language: string): void {
  // An element's error doesn't bubble. This also hears the preloads that the app makes later.
  document.head.addEventListener("error", forgetFailedPreload, { capture: true });
  const files = copyOf(TEMPLATES.app);
  files.querySelector("script")?.addEventListener("error", () => void explainFailure(settings));
  files.append(copyOf(TEMPLATES.words(language)));
  fetchInWaves(files);
}
