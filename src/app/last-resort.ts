import { encode } from "../save/encode.ts";
import { PLACES } from "../save/format.ts";
import { glance } from "../save/glance.ts";
import { plainPhrasebook } from "../text/phrasebook.ts";
import { downloadCode } from "../ui/download.ts";
import type { App } from "./app.ts";
import { chosenLanguage } from "./language.ts";
import { unsaved } from "./saved.ts";

// All of this is in the first script, so it works when no other file can be fetched.

const WORDS = import.meta.glob<string>("../text/*/last-resort.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function sayLastResort(app: App, id: string): string {
  const language = chosenLanguage(app.settings);
  const source = WORDS[`../text/${language}/last-resort.ftl`] ?? "";
  return plainPhrasebook(language, [source])(id)?.() ?? id;
}

/** A transfer code of the records as they are stored, which import checks. Null if there are none. */
async function storedCode(app: App): Promise<string | null> {
  const [profile, ...runs] = await glance(PLACES);
  if (!profile) return null;
  return encode({
    runs: Object.fromEntries(PLACES.map((place, index) => [place, runs[index]])),
    profile,
    settings: app.settings.values.peek(),
  });
}

/** Progress that storage refused is only in memory, where only the usual export can reach it. */
async function exportCode(app: App): Promise<string | null> {
  return unsaved.peek() ? (await app.saves.shelf()).exportCode() : storedCode(app);
}

/** A plain dialog, for when the crash screen can't be fetched or drawn. */
export function showLastResort(app: App, progress: string, error: string): void {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.style.cssText =
    "background:#150a1c;color:#f6ecd6;font:1.1rem system-ui;overflow-wrap:anywhere";
  const add = (tag: string, textContent: string): HTMLElement =>
    dialog.appendChild(Object.assign(document.createElement(tag), { textContent }));
  const addButton = (id: string): HTMLElement => {
    const button = add("button", sayLastResort(app, id));
    button.style.cssText = "font:inherit;padding:.8rem 1.5rem;margin:0 .5rem .5rem 0";
    return button;
  };

  dialog.ariaLabel = add("p", sayLastResort(app, "last-resort")).textContent;
  add("p", progress);
  addButton("last-resort-reload").onclick = () => location.reload();
  const exportButton = Object.assign(addButton("last-resort-export"), { hidden: true });
  const detail = add("p", error);
  // The code is made now, so that Export is offered only if it has something to give.
  exportCode(app).then(
    (code) => {
      if (!code) return;
      exportButton.onclick = () => downloadCode(code);
      exportButton.hidden = false;
    },
    () => detail.prepend(sayLastResort(app, "last-resort-no-export"), " "),
  );
  // Escape would otherwise leave a dead game with no way on.
  dialog.onclose = () => dialog.showModal();
  dialog.showModal();
}
