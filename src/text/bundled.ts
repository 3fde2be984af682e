import { groupOf, loaders } from "virtual:words";
import type { WordSource } from "./text.ts";

/** Fetches one area of words in one language. */
export const bundledWords: WordSource = async (language, area) => {
  const source = (await loaders[`${language}-${groupOf[area]}`]?.())?.default[area];
  if (source === undefined) throw new Error(`There are no words for "${area}".`);
  return source;
};
