import type { Screen } from "../flow/screens.ts";
import type { Text } from "../text/text.ts";

/** A screen's file defines its element, and exports the areas of words that it says. */
const files = import.meta.glob<{ words: readonly string[] }>("./screens/*.ts");

/** A second `import()` of a file still takes a new task, which would wait behind a frame. */
const wordsOf = new Map<string, readonly string[]>();

/** What the game's screen does without in the demo and a duel, by the area that otherwise brings it. */
const BRINGS: Readonly<Record<string, readonly string[]>> = {
  rules: ["far", "powers", "walkers"],
  foes: ["far"],
  boons: ["far", "powers"],
  walkers: ["powers"],
};

/** Most of what a saved run's first screen says, for fetching beside its code and not after it. */
export const RUN_WORDS = [...Object.keys(BRINGS), ...Object.values(BRINGS).flat()];

/** Fetches a screen's code and its words, the first time that it is asked for. */
export async function loadScreen(
  { component }: Screen,
  text: Text,
  simplified = false,
): Promise<void> {
  const load = files[`./screens/${component}.ts`];
  if (!load) throw new Error(`There is no component "${component}".`);
  const words = wordsOf.get(component) ?? (await load()).words;
  wordsOf.set(component, words);
  const brought = simplified ? [] : words.flatMap((area) => BRINGS[area] ?? []);
  await text.need(["common", ...words, ...brought]);
}
