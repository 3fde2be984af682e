/** A screen's file defines its element, and exports the areas of words that it says. */
const files = import.meta.glob<{ words: readonly string[] }>([
  "./screens/*.ts",
  "!./screens/title-screen.ts",
]);

export async function defineScreen(component: string): Promise<readonly string[]> {
  const load = files[`./screens/${component}.ts`];
  if (!load) throw new Error(`There is no component "${component}".`);
  return (await load()).words;
}
