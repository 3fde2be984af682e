import type { Might, PilgrimagePlan } from "../../sim/types/index.ts";
import { nights, omens } from "../nights.ts";
import { ids } from "../shorthand.ts";

const might = (health: number, power: number): Might => ({ health, power });

export const pilgrimage: Omit<PilgrimagePlan, "unlocks"> = {
  /** What every Pilgrimage draws from. */
  pools: ["pilgrim"],
  /** What may be unlocked for it. A link has a bit for each, so add only to the end, up to forty. */
  linkPools: ids(`
    wild-risk wild-tally wild-rot wild-echo wild-blood wild-grace
    keepsakes-near keepsakes-high keepsakes-deep keepsakes-late keepsakes-last
    tales-graves tales-games tales-night
    gear-far gear-further gear-furthest
  `),
  /** Rows before each Warden, the tier of foes and loot, and the ramp that follows the growth of builds. */
  legs: [
    { rows: 7, tier: 2, ramp: might(46, 30) },
    { rows: 7, tier: 3, ramp: might(108, 37) },
    { rows: 7, tier: 4, ramp: might(225, 46) },
    { rows: 8, tier: 5, ramp: might(445, 60) },
    { rows: 8, tier: 6, ramp: might(810, 78) },
  ],
  /** Those that may be met. A body is made for its own leg of the journey, and these even them out. */
  wardens: {
    "antlered-warden": might(96, 41),
    "rose-widow": might(86, 54),
    "hourglass-king": might(91, 34),
    "mother-root": might(89, 45),
    "winter-bear": might(90, 54),
    "gale-roc": might(73, 43),
    "lighthouse-keeper": might(65, 51),
    "headless-rider": might(102, 40),
    ferryman: might(92, 34),
    "bell-mourner": might(87, 53),
    "deep-smith": might(112, 48),
    "unlit-one": might(128, 51),
    "moth-queen": might(72, 48),
    "night-sphinx": might(103, 52),
    "mire-hydra": might(75, 70),
    "glacier-giant": might(72, 75),
    "kite-dragon": might(85, 53),
    leviathan: might(78, 67),
    "cinder-phoenix": might(67, 56),
    "first-walker": might(41, 100),
  },
  /** Percents of the usual. */
  wardenHealth: 135,
  xpPay: 150,
  goldPay: 100,
  wildness: 400,
  /** How many boons or keepsakes a trader has in place of relics, and a price, as a percent of a standard foe's gold. */
  powers: { stocked: 2, price: 700 },
  omens,
  nights,
};
