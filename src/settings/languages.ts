/**
 * Each language by its tag, with its own name for itself. Its words are in the folder of `src/text/`
 * that has the same tag. Whatever one lacks is said in the first.
 */
export const LANGUAGE_NAMES = {
  en: "English",
  fr: "Français",
  de: "Deutsch",
  es: "Español",
  "pt-BR": "Português",
  ru: "Русский",
  ja: "日本語",
  "zh-Hans": "简体中文",
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The language that alone needs this built file, by the tag with which its name begins. */
export function languageOfFile(path: string): Language | undefined {
  return LANGUAGES.find((language) => path.startsWith(`assets/${language}-`));
}
