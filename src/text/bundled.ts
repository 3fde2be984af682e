import type { WordSource } from "./text.ts";

const common = import.meta.glob<string>("./*/common.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The `common` area is all that the title says, so it comes with the page, in every language. */
export const bundledWords: WordSource = async (language, area) => {
  if (area === "common") return common[`./${language}/common.ftl`] ?? "";
  return (await import("./word-files.ts")).wordFile(language, area);
};
