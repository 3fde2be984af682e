import type { Screen } from "../flow/screens.ts";
import type { Text } from "../text/text.ts";

/** A screen's file defines its element, and exports the areas of words that it says. */
const files = import.meta.glob<{ words: readonly string[] }>("./screens/*.ts");

/** What the game's screen does without in the demo and a duel, by the area that otherwise brings it. */
const BRINGS: Readonly<Record<string, readonly string[]>> = {
  rules: ["far", "powers", "walkers"],
  foes: ["far"],
  boons: ["far", "powers"],
  walkers: ["powers"],
};

/** Fetches a screen's code and its words, the first time that it is asked for. */
export async function loadScreen(
  { component }: Screen,
  text: Text,
  simplified = false,
): Promise<void> {
  const load = files[`./screens/${component}.ts`];
  if (!load) throw new Error(`There is no component "${component}".`);
  const { words } = await load();
  const brought = simplified ? [] : words.flatMap((area) => BRINGS[area] ?? []);
  await text.need(["common", ...words, ...brought]);
}
