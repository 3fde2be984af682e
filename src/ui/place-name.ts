import type { Text } from "../text/text.ts";

/** Needs the `places` area. A stored journey may be `late` in a biome that has no second visit. */
export function placeName(text: Text, { biome, late }: { biome: string; late: boolean }): string {
  const id = `biome-${biome}`;
  return text.say(late && text.has(`${id}.late`) ? `${id}.late` : id);
}
