import { entry, nth } from "../lookup.ts";
import { rollRow } from "../road/rows.ts";
import type { Content, Leg } from "../types/index.ts";
import type { ModeRules } from "./mode.ts";

/** The journey's leg of this number. Other modes start from one and change what they must. */
export function journeyLeg(content: Content, number: number, attempt = 1): Leg {
  const { route, ranks, biomes, tunables } = content;
  const { firstRows, mostRows, legsPerExtraRow } = tunables.road;
  const stretch = nth(route, (number - 1) % route.length);
  const rank = Math.ceil(number / route.length);
  const { repeatPay, weariness, leastStrength } = tunables.fall;
  const pay = attempt === 1 ? 100 : repeatPay;
  return {
    ...stretch,
    number,
    attempt,
    rank,
    tier: number,
    rows: Math.min(mostRows, firstRows + Math.floor((number - 1) / legsPerExtraRow)),
    rules: [entry(biomes, stretch.biome).rule, ...ranks.slice(0, rank - 1)],
    bend: entry(biomes, stretch.biome).bend ?? null,
    goldPay: pay,
    xpPay: pay,
    wardenHealth: 100,
    strength: Math.max(leastStrength, 100 - weariness * (attempt - 1)),
    paysGems: attempt === 1,
    dropsLoot: true,
  };
}

export const journey: ModeRules = {
  saved: "inSlot",
  keepsRecords: true,
  earnsGrowth: true,
  claimsRewards: true,
  hasCrossroads: false,
  followsRoute: true,
  hasPurse: true,
  hasGems: true,
  hasBag: true,
  hasTalents: true,
  growsHand: true,
  boonsFade: true,
  risesAgain: true,
  opensWithBoon: true,
  hasStory: true,
  hasGhosts: false,
  hasGuests: true,
  teaches: "byHints",
  simplified: false,
  leg: (content, _run, number, attempt) => journeyLeg(content, number, attempt),
  row: rollRow,
  endsWith: () => false,
};
