import type { Screen } from "../flow/screens.ts";
import type { Text } from "../text/text.ts";

/** A screen's file defines its element, and exports the areas of words that it says. */
const files = import.meta.glob<{ words: readonly string[] }>("./screens/*.ts");

/** Every screen has the `common` words, which the shared parts say. */
export async function loadScreen(screen: Screen, text: Text): Promise<void> {
  const load = files[`./screens/${screen.component}.ts`];
  if (!load) throw new Error(`There is no component "${screen.component}".`);
  const [{ words }] = await Promise.all([load(), text.need(["common"])]);
  await text.need(words);
}
