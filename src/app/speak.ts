import { computed, effect } from "@preact/signals-core";
import { type Language, LANGUAGE_NAMES, LANGUAGES } from "../settings/languages.ts";
import type { App } from "./app.ts";
import { chosenLanguage } from "./language.ts";

/** Only the language in use is stored. Offline, whichever that is stands in for one that can't be fetched. */
async function speak({ text, notices, settings }: App, chosen: Language): Promise<void> {
  const failures: unknown[] = [];
  // With no worker none is stored, and one lost request would open the game in whichever is next in the list.
  const mayBeStored = navigator.serviceWorker?.controller ? LANGUAGES : [];
  for (const language of new Set([chosen, text.language.peek(), ...mayBeStored])) {
    try {
      await Promise.all([text.speak(language), text.need(["common"])]);
    } catch (error) {
      failures.push(error);
      // The player has chosen again meanwhile.
      if (chosen !== chosenLanguage(settings)) return;
      continue;
    }
    if (language === chosen) return notices.dismiss("language-not-stored");
    const values = { language: LANGUAGE_NAMES[chosen] };
    return notices.toast({ text: "language-not-stored", values, stays: true });
  }
  throw failures[0];
}

/** Keeps the game in the player's language. It settles once the first words have come. */
export function followLanguage(app: App): Promise<void> {
  const chosen = computed(() => chosenLanguage(app.settings));
  return new Promise((resolve) => {
    effect(() => resolve(speak(app, chosen.value)));
  });
}
