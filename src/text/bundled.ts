import english from "./en/common.ftl?raw";
import type { WordSource } from "./text.ts";

const common = import.meta.glob<string>(["./*/common.ftl", "!./en/*"], {
  query: "?raw",
  import: "default",
});

/** The `common` area is all that the title says, so it doesn't wait for the list of the others. */
export const bundledWords: WordSource = async (language, area) => {
  if (area !== "common") return (await import("./word-files.ts")).wordFile(language, area);
  return common[`./${language}/common.ftl`]?.() ?? english;
};
