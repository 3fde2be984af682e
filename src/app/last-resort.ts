import words from "virtual:words/last-resort";
import { encode } from "../save/encode.ts";
import { readRaw } from "../save/raw-read.ts";
import type { ReadableSettings } from "../settings/settings.ts";
import { downloadCode } from "../ui/download.ts";
import { chosenLanguage } from "./language.ts";

// The boot script has a copy of all this, so it works when no file at all can be fetched.

export function sayLastResort(settings: ReadableSettings, id: string): string {
  return words[chosenLanguage(settings)]?.[id] ?? id;
}

/** A transfer code of the records as they are stored, which import checks. Null if there are none. */
export async function storedCode(settings: ReadableSettings): Promise<string | null> {
  const records = await readRaw();
  const profile = records.get("profile");
  if (!profile) return null;
  return encode({
    runs: Object.fromEntries([...records].filter(([, record]) => "state" in Object(record))),
    profile,
    settings: settings.values.value,
  });
}

/** A missing file usually means a new version, which one reload fetches. True if the page is reloading. */
export async function reloadOnce(): Promise<boolean> {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "reload") return false;
  const answer = await fetch("", { method: "HEAD", signal: AbortSignal.timeout(3000) }).catch(
    () => null,
  );
  if (answer?.ok) location.reload();
  return !!answer?.ok;
}

/** A plain dialog, for when the app or its crash screen can't be fetched or drawn. */
export function showLastResort(
  settings: ReadableSettings,
  progress: string,
  error: string,
  transferCode: Promise<string | null>,
): void {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.style.cssText =
    "background:#150a1c;color:#f6ecd6;font:1.1rem system-ui;overflow-wrap:anywhere";
  const add = (tag: string, textContent: string): HTMLElement =>
    dialog.appendChild(Object.assign(document.createElement(tag), { textContent }));
  const addButton = (id: string): HTMLElement => {
    const button = add("button", sayLastResort(settings, id));
    button.style.cssText = "font:inherit;padding:.8rem 1.5rem;margin:0 .5rem .5rem 0";
    return button;
  };

  dialog.ariaLabel = add("p", sayLastResort(settings, "last-resort")).textContent;
  add("p", progress);
  addButton("last-resort-reload").onclick = () => location.reload();
  const exportButton = Object.assign(addButton("last-resort-export"), { hidden: true });
  const detail = add("p", error);
  // Export is offered only if it has something to give.
  transferCode.then(
    (code) => {
      if (!code) return;
      exportButton.onclick = () => downloadCode(code);
      exportButton.hidden = false;
    },
    () => detail.prepend(sayLastResort(settings, "last-resort-no-export"), " "),
  );
  // Escape would otherwise leave a dead game with no way on.
  dialog.onclose = () => dialog.showModal();
  dialog.showModal();
}
