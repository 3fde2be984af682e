import type { Night } from "../sim/types/index.ts";
import { ids } from "./shorthand.ts";

/** Each adds its hardship to all before it. A `rule` is in `rules.ts`. */
export const nights: readonly Night[] = [
  { id: "clear" },
  { id: "short-wick", startFlame: 1 },
  { id: "omens", omens: "local" },
  { id: "no-way-back", noFlight: true },
  { id: "old-wounds", mending: 25 },
  { id: "wary", rule: "wary" },
  { id: "low-cloud", sight: 2 },
  { id: "bitter-draughts", rule: "bitter-draughts" },
  { id: "thin-pickings", offers: 2 },
  { id: "cold-camps", campfireHeal: 35 },
  { id: "guttering", rule: "guttering" },
  { id: "ill-will", omens: "lasting" },
];

/** Rules that a land's foes may have. A road shows eight lands, and no omen twice. */
export const omens = ids(`
  omen-thorns omen-embers omen-wrath omen-iron omen-mist omen-weariness omen-roots omen-blight
`);
