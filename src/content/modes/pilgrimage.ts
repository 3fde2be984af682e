import type { Might, PilgrimagePlan } from "../../sim/types/index.ts";
import { nights, omens } from "../nights.ts";
import { ids } from "../shorthand.ts";
import { unlocks } from "../unlocks.ts";

const might = (health: number, power: number): Might => ({ health, power });

export const pilgrimage: PilgrimagePlan = {
  /** What every Pilgrimage draws from. */
  pools: ["pilgrim"],
  /** What may be unlocked for it. A link has a bit for each, so add only to the end, up to forty. */
  linkPools: ids(`
    wild-risk wild-tally wild-rot wild-echo wild-blood wild-grace
    keepsakes-near keepsakes-high keepsakes-deep keepsakes-late keepsakes-last
    tales-graves tales-games
  `),
  /** Rows before each Warden, the tier of foes and loot, and the ramp that follows the growth of builds. */
  legs: [
    { rows: 6, tier: 2, ramp: might(34, 42) },
    { rows: 6, tier: 3, ramp: might(60, 60) },
    { rows: 7, tier: 4, ramp: might(95, 70) },
    { rows: 7, tier: 5, ramp: might(140, 80) },
    { rows: 7, tier: 6, ramp: might(200, 85) },
  ],
  /** Those that may be met. A body is made for its own leg of the journey, and these even them out. */
  wardens: {
    "antlered-warden": might(100, 70),
    "rose-widow": might(100, 100),
    "hourglass-king": might(100, 100),
    "mother-root": might(100, 100),
    "winter-bear": might(100, 100),
    "gale-roc": might(100, 100),
    "lighthouse-keeper": might(100, 100),
    "headless-rider": might(100, 100),
    ferryman: might(100, 100),
    "bell-mourner": might(100, 100),
    "deep-smith": might(100, 100),
    "unlit-one": might(100, 100),
    "moth-queen": might(100, 100),
    "night-sphinx": might(100, 100),
    "mire-hydra": might(100, 100),
    "glacier-giant": might(100, 100),
    "kite-dragon": might(100, 100),
    leviathan: might(100, 100),
    "cinder-phoenix": might(100, 100),
    "first-walker": might(100, 100),
  },
  lastWarden: "first-walker",
  /** Percents of the usual. */
  xpPay: 150,
  goldPay: 100,
  /** How many boons or keepsakes a trader has in place of relics, and a price, as a percent of a standard foe's gold. */
  powers: { stocked: 2, price: 700 },
  omens,
  nights,
  unlocks,
};
