import type { DuelKit, DuelPlan } from "../../sim/types/index.ts";
import { ids } from "../shorthand.ts";

/** `strength` is the percent of its usual health and power that a Warden has against this kit. */
const kit = (weapon: string, boons: string, strength: number): DuelKit => ({
  gear: [weapon, "travel-cloak"],
  supplies: { potion: 1 },
  boons: ids(boons),
  strength,
});

export const duel: DuelPlan = {
  walker: "wayfarer",
  tier: 2,
  level: 20,
  /** Percent of its usual health, which makes a fight of about two minutes. */
  wardenHealth: 200,
  /** A link picks its kit by the length of this list, so marks already sent depend on it staying. */
  kits: [kit("road-sword", "sunburst kindling", 100)],
};
