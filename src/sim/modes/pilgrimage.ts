import { entry, nth } from "../lookup.ts";
import { hardshipOf, nightsUpTo } from "../pilgrimage/nights.ts";
import { waysOf } from "../pilgrimage/ways.ts";
import { rollRow } from "../road/rows.ts";
import { journeyLeg } from "./journey.ts";
import type { ModeRules } from "./mode.ts";

/** One life and five legs, in which every boon lasts. */
export const pilgrimage: ModeRules = {
  saved: "apart",
  keepsRecords: true,
  earnsGrowth: true,
  claimsRewards: false,
  hasCrossroads: true,
  followsRoute: false,
  hasPurse: true,
  hasGems: false,
  hasBag: false,
  hasTalents: false,
  growsHand: true,
  boonsFade: false,
  risesAgain: false,
  opensWithBoon: true,
  hasStory: true,
  hasGhosts: false,
  hasGuests: false,
  teaches: "byHints",
  simplified: false,
  leg(content, { mode, seed, chronicle, rivals }, wanted) {
    const { night = 1 } = mode;
    const { legs, wardens, wardenHealth, xpPay, goldPay, wildness } = content.pilgrimage;
    const number = Math.min(wanted, legs.length);
    const route = waysOf(content, seed, night)
      .slice(0, number)
      .map((ways, index) => chronicle?.route[index] ?? nth(ways, 0));
    const { biome, warden, late } = nth(route, number - 1);
    const { rule, bend = null } = entry(content.biomes, biome);
    const haunting = hardshipOf(content, mode).omens === "lasting" ? route : route.slice(-1);
    const isKept = warden === content.story.lastWarden && rivals?.keeper;
    return {
      ...journeyLeg(content, 1),
      ...nth(legs, number - 1),
      number,
      biome,
      warden: isKept ? "keeper" : warden,
      late,
      bend,
      rules: [
        rule,
        ...haunting.flatMap(({ omen }) => omen ?? []),
        ...nightsUpTo(content, night).flatMap((each) => each.rule ?? []),
      ],
      xpPay,
      goldPay,
      wildness,
      wardenHealth,
      wardenMight: isKept ? content.story.keeper : entry(wardens, warden),
      paysGems: false,
    };
  },
  row: rollRow,
  endsWith: (fight, { content, state }) =>
    fight === "warden" && state.leg.number >= content.pilgrimage.legs.length,
};
