import { content } from "../../src/content/index.ts";
import type { Challenge, Likeness } from "../../src/sim/types/index.ts";

export type Hero = Pick<Challenge, "likeness" | "land">;

function hero(walker: string, biome: string, gear: string, boons = "", skin?: string): Hero {
  const worn = gear.split(" ").map((id) => [content.bases[id]?.slot, id]);
  const likeness: Likeness = {
    walker,
    gear: Object.fromEntries(worn),
    skin: skin ?? null,
    skills: [],
    boons: boons.split(" ").filter(Boolean),
  };
  return { likeness, land: { biome, late: false } };
}

/** Between them they have every land, armour, kind of weapon, skin and Walker. */
export const HEROES: readonly Hero[] = [
  hero("wayfarer", "greenway", "road-sword travel-cloak", "kindling"),
  hero("duellist", "bloomvale", "court-rapier duelling-doublet", "fencing-master blood-ink"),
  hero("lampwright", "sunsands", "dawn-staff dawn-vestment", "high-wick sunburst pyre"),
  hero("houndkeeper", "mirewood", "boar-spear wolfpack-pelt", "miasma ghost-wolf"),
  hero("bell-bearer", "frostmarch", "quarry-maul bell-plate", "hailstorm cold-iron"),
  hero("magpie", "skyreach", "adder-kris beggars-rags", "forked-lightning magpie-luck"),
  hero("wayfarer", "stormcoast", "roc-wing tide-scale wreckers-tricorn", "undertow soft-rain"),
  hero("wayfarer", "duskvale", "void-reaper void-shroud plague-mask", "red-thirst spite headsman"),
  hero("wayfarer", "gloomfen", "seers-lens star-robe witchs-hat", "mist-step", "wireframe"),
  hero("wayfarer", "ashfall", "headsmans-moon ring-mail ram-helm", "heavy-hand", "void-chrome"),
  hero("wayfarer", "emberdeep", "greatsword travel-cloak ember-crown", "pyre slow-fuse", "beta"),
  hero("wayfarer", "voidreach", "mill-saw ironbound-plate pot-helm", "falling-star", "glitch"),
];
