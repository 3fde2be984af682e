import type { WordSource } from "./text.ts";

const files = import.meta.glob<string>(["./*/*.ftl", "!./*/last-resort.ftl"], {
  query: "?raw",
  import: "default",
});

/** Fetches one area of words in one language. */
export const bundledWords: WordSource = (language, area) => {
  const load = files[`./${language}/${area}.ftl`] ?? files[`./en/${area}.ftl`];
  if (!load) throw new Error(`There are no words for "${area}".`);
  return load();
};
