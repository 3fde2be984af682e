import { foesOf } from "../../sim/queries.ts";
import type { Content, Stretch } from "../../sim/types/index.ts";

/** A foe, and where it is first met. */
export interface Dweller {
  readonly foe: string;
  readonly place: Stretch;
}

/** Every foe once, by biome in the order of the road: its own foes, then its Wardens. */
export function habitats(content: Content): Map<string, Dweller[]> {
  const byBiome = new Map<string, Dweller[]>();
  const placed = new Set<string>();
  for (const place of content.route) {
    const dwellers = byBiome.get(place.biome) ?? [];
    for (const foe of foesOf(content, place)) {
      if (!placed.has(foe)) dwellers.push({ foe, place });
      placed.add(foe);
    }
    byBiome.set(place.biome, dwellers);
  }
  return byBiome;
}
