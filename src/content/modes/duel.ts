import type { DuelKit, DuelPlan } from "../../sim/types/index.ts";

/** Each turns a Miss to some good, which helps a first-time player most. */
const FORGIVING = ["owl-eyes", "hard-lessons"];

/**
 * `strength` is the percent of its usual health and power that a Warden has against this kit. Its
 * health is then raised, by a base and for each blow of its rhythms, so that the fight lasts about
 * two minutes: more blows take longer, but give more counters and finishers.
 */
function kit(weapon: string, boon: string, strength: number, ...wardenHealth: DuelKit["wardenHealth"]): DuelKit {
  const gear = [weapon, "travel-cloak"];
  return { gear, supplies: { potion: 1 }, boons: [boon, ...FORGIVING], strength, wardenHealth };
}

export const duel: DuelPlan = {
  walker: "wayfarer",
  tier: 2,
  level: 20,
  /** A link picks its kit by the length of this list, so marks already sent depend on it staying. */
  kits: [
    kit("road-sword", "forked-lightning", 56, 320, 62),
    kit("ash-spear", "kindling", 62, 315, 62),
    kit("fence-mallet", "whirling-steel", 60, 485, 7),
    kit("hazel-wand", "ghost-wolf", 72, 450, 1),
  ],
};
