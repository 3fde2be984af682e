import { negotiateLanguages } from "@fluent/langneg";
import { type Language, LANGUAGES } from "../settings/languages.ts";
import type { ReadableSettings } from "../settings/settings.ts";

export function preferredLanguage(tags: readonly string[]): Language {
  // The library can't read a region given as a number, such as Latin America's in `es-419`.
  const readable = tags.map((tag) => tag.replace(/-\d{3}$/, ""));
  const [language] = negotiateLanguages(readable, LANGUAGES, {
    strategy: "lookup",
    defaultLocale: "en",
  });
  return language as Language;
}

export function chosenLanguage(settings: ReadableSettings): Language {
  const { language } = settings.values.value;
  return language === "auto" ? preferredLanguage(navigator.languages) : language;
}
