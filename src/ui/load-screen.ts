import type { Screen } from "../flow/screens.ts";
import type { Text } from "../text/text.ts";

/** A screen's file defines its element, and exports the areas of words that it says. */
const files = import.meta.glob<{ words: readonly string[] }>("./screens/*.ts");

export async function loadScreen(screen: Screen, text: Text): Promise<void> {
  const load = files[`./screens/${screen.component}.ts`];
  if (!load) throw new Error(`There is no component "${screen.component}".`);
  await text.need((await load()).words);
}
