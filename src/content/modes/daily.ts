import type { DailyPlan } from "../../sim/types/index.ts";

export const daily: DailyPlan = {
  /** Goes into every shared link. Raise it whenever a change to rules or content would alter a run. */
  rulesVersion: 1,
  /** Rows before the Warden. */
  rows: 12,
  /** Each row is one of these, either way round. The last has a campfire in reach of every lane. */
  firstRow: ["monster", "monster", "shrine"],
  middleRows: [
    ["elite", "monster", "campfire"],
    ["elite", "monster", "campfire"],
    ["elite", "monster", "monster"],
    ["elite", "monster", "shrine"],
    ["campfire", "monster", "monster"],
    ["campfire", "monster", "shrine"],
    ["shrine", "monster", "monster"],
  ],
  lastRow: ["elite", "campfire", "shrine"],
  /** The hero's level at the start, and the leg whose strength the foes have. */
  level: 6,
  tier: 2,
  /** Levels added for a day's Warden, twist and weapon kind, so that no day is hopeless or a stroll. */
  handicaps: {
    axe: 4,
    staff: 1,
    spear: -1,
    scythe: -1,
    bright: 2,
    wildfire: 2,
    powder: 2,
    fog: 4,
    surge: 1,
    siege: 1,
    thunder: -3,
    "blood-moon": -5,
    "headless-rider": 5,
    "deep-smith": 3,
    "winter-bear": 3,
    "cinder-phoenix": 2,
    "bell-mourner": 2,
    "mother-root": 2,
    ferryman: -3,
    "night-sphinx": -2,
    "lighthouse-keeper": -2,
  },
  /** Percents of the usual. */
  xpPay: 200,
  wardenHealth: 152,
  supplies: { potion: 2 },
  /** Banked for each day's first attempt. */
  streakReward: { gems: 3, supply: "potion" },
};
