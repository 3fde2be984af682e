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
    tales-graves tales-games tales-night
    gear-far gear-further gear-furthest
  `),
  /** Rows before each Warden, the tier of foes and loot, and the ramp that follows the growth of builds. */
  legs: [
    { rows: 7, tier: 2, ramp: might(40, 32) },
    { rows: 7, tier: 3, ramp: might(94, 40) },
    { rows: 7, tier: 4, ramp: might(198, 49) },
    { rows: 7, tier: 5, ramp: might(385, 64) },
    { rows: 7, tier: 6, ramp: might(660, 84) },
  ],
  /** Those that may be met. A body is made for its own leg of the journey, and these even them out. */
  wardens: {
    "antlered-warden": might(151, 41),
    "rose-widow": might(136, 54),
    "hourglass-king": might(143, 34),
    "mother-root": might(141, 45),
    "winter-bear": might(142, 54),
    "gale-roc": might(115, 43),
    "lighthouse-keeper": might(103, 51),
    "headless-rider": might(161, 40),
    ferryman: might(146, 34),
    "bell-mourner": might(137, 53),
    "deep-smith": might(177, 48),
    "unlit-one": might(202, 51),
    "moth-queen": might(114, 48),
    "night-sphinx": might(163, 52),
    "mire-hydra": might(119, 70),
    "glacier-giant": might(113, 75),
    "kite-dragon": might(134, 53),
    leviathan: might(123, 67),
    "cinder-phoenix": might(106, 56),
    "first-walker": might(64, 100),
  },
  lastWarden: "first-walker",
  /** Percents of the usual. */
  xpPay: 150,
  goldPay: 100,
  wildness: 400,
  /** How many boons or keepsakes a trader has in place of relics, and a price, as a percent of a standard foe's gold. */
  powers: { stocked: 2, price: 700 },
  omens,
  nights,
  unlocks,
};
