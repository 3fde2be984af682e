import { negotiateLanguages } from "@fluent/langneg";
import { type Language, LANGUAGES } from "../settings/languages.ts";
import type { ReadableSettings } from "../settings/settings.ts";

export function preferredLanguage(tags: readonly string[]): Language {
  const [language] = negotiateLanguages(tags, LANGUAGES, {
    strategy: "lookup",
    defaultLocale: "en",
  });
  return language as Language;
}

export function chosenLanguage(settings: ReadableSettings): Language {
  const { language } = settings.values.value;
  return language === "auto" ? preferredLanguage(navigator.languages) : language;
}
