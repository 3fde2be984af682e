import { dayOf } from "../daily/day.ts";
import { POINTS } from "../daily/score.ts";
import { pick } from "../dice.ts";
import { entry } from "../lookup.ts";
import { fillRow, rowDie } from "../road/rows.ts";
import type { State } from "../types/index.ts";
import { journeyLeg } from "./journey.ts";
import type { ModeRules } from "./mode.ts";

/** The day's oil bounds a run, and so what its rounds can cost in score. A round burns two drops and a blow one. */
export const OIL = { drops: 240, perRound: 2 };

export function oilLeft({ tally }: State): number {
  return OIL.drops - OIL.perRound * tally.rounds - tally.blows;
}

/** One leg and its Warden, with nothing to buy, find or keep. */
export const daily: ModeRules = {
  saved: "apart",
  keepsRecords: true,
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
  opensWithBoon: true,
  hasStory: false,
  hasGhosts: true,
  hasGuests: false,
  teaches: "never",
  simplified: false,
  leg(content, { mode }) {
    if (!mode.date) throw new Error("A Daily Road needs a date.");
    const { biome, late, warden, twist, strength } = dayOf(content, mode.date);
    const { rows, tier, xpPay, wardenHealth } = content.daily;
    const rules = [entry(content.biomes, biome).rule, twist];
    const bare = { goldPay: 0, paysGems: false, dropsLoot: false };
    return {
      ...journeyLeg(content, 1),
      ...bare,
      biome,
      late,
      warden,
      rules,
      bend: entry(content.biomes, biome).bend ?? null,
      rows,
      tier,
      strength,
      xpPay,
      wardenHealth,
    };
  },
  row(view, index) {
    const { rows } = view.state.leg;
    const { firstRow, middleRows, lastRow } = view.content.daily;
    const die = rowDie(view, index);
    const choices = index === 0 ? [firstRow] : index === rows - 1 ? [lastRow] : middleRows;
    const [one, middle, other] = pick(die, choices);
    return fillRow(view, die, index, die(2) === 0 ? [one, middle, other] : [other, middle, one]);
  },
  endsWith: (fight) => fight === "warden",
  termsPoints: POINTS.terms,
  isSpent: ({ state }) => oilLeft(state) <= 0,
};
