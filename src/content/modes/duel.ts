import type { DuelKit, DuelPlan } from "../../sim/types/index.ts";

/** Each turns a Miss to some good, which helps a first-time player most. */
const FORGIVING = ["owl-eyes", "hard-lessons"];

function kit(
  weapon: string,
  boon: string,
  fit: Omit<DuelKit, "gear" | "supplies" | "boons">,
): DuelKit {
  return {
    gear: [weapon, "travel-cloak"],
    supplies: { potion: 1 },
    boons: [boon, ...FORGIVING],
    ...fit,
  };
}

export const duel: DuelPlan = {
  walker: "wayfarer",
  tier: 2,
  level: 20,
  /**
   * `strength` is the percent of its usual health and power that a Warden has against the kit. The
   * other two are a base, and a step for each blow of its rhythms: a weapon that counters gains by
   * many blows, and needs few Perfects. A link picks its kit by the length of this list, so the marks
   * already sent depend on it.
   */
  kits: [
    kit("road-sword", "forked-lightning", {
      strength: 56,
      wardenHealth: [365, 54],
      chosenPerfects: [10, 2],
    }),
    kit("ash-spear", "kindling", {
      strength: 62,
      wardenHealth: [330, 59],
      chosenPerfects: [12, 2],
    }),
    kit("fence-mallet", "whirling-steel", {
      strength: 60,
      wardenHealth: [485, 7],
      chosenPerfects: [7, 4],
    }),
    kit("hazel-wand", "ghost-wolf", {
      strength: 72,
      wardenHealth: [450, 1],
      chosenPerfects: [4, 4],
    }),
  ],
};
