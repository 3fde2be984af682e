import type { Text } from "../text/text.ts";

/** It needs the `places` area. */
export function placeName(text: Text, { biome, late }: { biome: string; late: boolean }): string {
  return text.say(late ? `biome-${biome}.late` : `biome-${biome}`);
}
