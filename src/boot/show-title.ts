import { focusHovered, stepWithArrows } from "../ui/parts/menu-input.ts";
import { choicesOf } from "../ui/title/prerendered.ts";
import { canContinue } from "./can-continue.ts";
import { noteVisit } from "./first-visit.ts";
import { copyOf, TEMPLATES } from "./templates.ts";

/** Marks the button that was pressed last. `takeOver` presses it again once the app is running. */
function listen(title: ShadowRoot): void {
  const choices = choicesOf(title);
  title.querySelector("nav")?.addEventListener("keydown", stepWithArrows);
  for (const choice of choices) {
    choice.addEventListener("pointermove", focusHovered);
    choice.addEventListener("click", () => {
      for (const other of choices) other.removeAttribute("aria-busy");
      choice.setAttribute("aria-busy", "true");
    });
  }
  choices.find((choice) => choice.autofocus)?.focus({ preventScroll: true });
}

/** Shows the prerendered title that fits the player's language and saves, and makes it take input. */
export async function showTitle(title: ShadowRoot, language: string): Promise<void> {
  // A newcomer has nothing to continue, so the title doesn't wait for IndexedDB.
  const hasSave = noteVisit() === "later" && (await canContinue());
  // The app may have taken over meanwhile.
  if (!title.isConnected) return;
  title.querySelector("main")?.replaceChildren(copyOf(TEMPLATES.title(language, hasSave)));
  title.host.removeAttribute("hidden");
  listen(title);
  // With `?debug`, this attribute also promises the debug hooks, so the app sets it.
  if (!new URLSearchParams(location.search).has("debug"))
    document.documentElement.dataset["screen"] = "title";
}
