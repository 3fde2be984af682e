import { journey } from "./journey.ts";
import type { ModeRules } from "./mode.ts";

/** One fight with nothing at stake. */
export const practice: ModeRules = {
  saved: "never",
  keepsRecords: false,
  earnsGrowth: false,
  claimsRewards: false,
  hasCrossroads: false,
  followsRoute: false,
  hasPurse: false,
  hasGems: false,
  hasBag: false,
  hasTalents: false,
  growsHand: false,
  boonsFade: false,
  risesAgain: false,
  opensWithBoon: false,
  hasStory: false,
  hasGhosts: false,
  hasGuests: false,
  teaches: "never",
  simplified: false,
  leg: journey.leg,
  row: journey.row,
  endsWith: () => true,
};
