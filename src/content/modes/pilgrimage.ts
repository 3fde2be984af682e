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
    { rows: 6, tier: 2, ramp: might(38, 46) },
    { rows: 7, tier: 3, ramp: might(80, 60) },
    { rows: 7, tier: 4, ramp: might(150, 72) },
    { rows: 7, tier: 5, ramp: might(240, 82) },
    { rows: 7, tier: 6, ramp: might(360, 90) },
  ],
  /** Those that may be met. A body is made for its own leg of the journey, and these even them out. */
  wardens: {
    "antlered-warden": might(133, 42),
    "rose-widow": might(110, 62),
    "hourglass-king": might(130, 44),
    "mother-root": might(109, 61),
    "winter-bear": might(135, 69),
    "gale-roc": might(96, 50),
    "lighthouse-keeper": might(96, 48),
    "headless-rider": might(141, 43),
    ferryman: might(130, 40),
    "bell-mourner": might(128, 59),
    "deep-smith": might(144, 56),
    "unlit-one": might(180, 61),
    "moth-queen": might(105, 47),
    "night-sphinx": might(135, 66),
    "mire-hydra": might(102, 78),
    "glacier-giant": might(95, 76),
    "kite-dragon": might(114, 64),
    leviathan: might(109, 75),
    "cinder-phoenix": might(95, 56),
    "first-walker": might(100, 100),
  },
  lastWarden: "first-walker",
  /** Percents of the usual. */
  xpPay: 150,
  goldPay: 100,
  wildness: 300,
  /** How many boons or keepsakes a trader has in place of relics, and a price, as a percent of a standard foe's gold. */
  powers: { stocked: 2, price: 700 },
  omens,
  nights,
  unlocks,
};
