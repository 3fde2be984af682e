import type { DuelKit, DuelPlan } from "../../sim/types/index.ts";
import { ids } from "../shorthand.ts";

/**
 * `strength` is the percent of its usual health and power that a Warden has against this kit. Its
 * health is then raised, by a base and for each blow of its rhythms, so that the fight lasts about
 * two minutes: more blows take longer, but give more counters and finishers.
 */
function kit(weapon: string, boons: string, strength: number, ...wardenHealth: DuelKit["wardenHealth"]): DuelKit {
  const gear = [weapon, "travel-cloak"];
  return { gear, supplies: { potion: 1 }, boons: ids(boons), strength, wardenHealth };
}

export const duel: DuelPlan = {
  walker: "wayfarer",
  tier: 2,
  level: 20,
  /** A link picks its kit by the length of this list, so marks already sent depend on it staying. */
  kits: [
    kit("road-sword", "forked-lightning kindling", 45, 440, 56),
    kit("ash-spear", "ghost-wolf kindling", 49, 365, 57),
    kit("fence-mallet", "hailstorm whirling-steel", 52, 530, 3),
    kit("hazel-wand", "miasma ghost-wolf", 59, 545, 0),
  ],
};
