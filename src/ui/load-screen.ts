import type { Screen } from "../flow/screens.ts";
import type { Text } from "../text/text.ts";

/** A screen's file defines its element, and exports the areas of words that it says. */
const files = import.meta.glob<{ words: readonly string[] }>("./screens/*.ts");

/**
 * Fetches a screen's code and its words, the first time that it is asked for. Whatever describes
 * the rules may have to describe a Walker's, except in the demo.
 */
export async function loadScreen({ component }: Screen, text: Text, isDemo = false): Promise<void> {
  const load = files[`./screens/${component}.ts`];
  if (!load) throw new Error(`There is no component "${component}".`);
  const { words } = await load();
  await text.need(["common", ...words, ...(words.includes("rules") && !isDemo ? ["walkers"] : [])]);
}
