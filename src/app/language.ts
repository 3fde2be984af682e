import type { ReadableSettings } from "../settings/settings.ts";
import { type Language, preferredLanguage } from "../text/text.ts";

export function chosenLanguage(settings: ReadableSettings): Language {
  const { language } = settings.values.value;
  return language === "auto" ? preferredLanguage(navigator.languages) : language;
}
