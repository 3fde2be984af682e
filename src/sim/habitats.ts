import { entry, nth } from "./lookup.ts";
import type { Content, Stretch } from "./types/index.ts";

/** The land that a Warden keeps. */
export function stretchOf({ route }: Content, warden: string): Stretch {
  return nth(
    route.filter((stretch) => stretch.warden === warden),
    0,
  );
}

/** The foes that can be met on a stretch of the route: its biome's, the mimic, then its Warden. */
export function foesOf(content: Content, { biome, warden }: Stretch): string[] {
  const { packs, elites } = entry(content.biomes, biome);
  return [...[...packs, ...elites].flatMap(({ foes }) => foes), content.mimic, warden];
}

/** The first leg of a journey on which a foe can be met, or the first of all if there is none. */
export function homeLeg(content: Content, foe: string): number {
  const place = content.route.findIndex((stretch) => foesOf(content, stretch).includes(foe));
  return Math.max(0, place) + 1;
}
