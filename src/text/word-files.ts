import type { WordSource } from "./text.ts";

const files = import.meta.glob<string>(["./*/*.ftl", "!./*/{common,last-resort}.ftl"], {
  query: "?raw",
  import: "default",
});

export const wordFile: WordSource = (language, area) => {
  const load = files[`./${language}/${area}.ftl`];
  if (!load) throw new Error(`There are no ${language} words for "${area}".`);
  return load();
};
