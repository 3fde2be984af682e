import type { DailyPlan } from "../../sim/types/index.ts";
import { ids } from "../shorthand.ts";
import { roads } from "./daily-roads.ts";

// Everything that a day can hold is named here or in `daily-pool.ts`, in a fixed order, so that new content moves no road.

export const daily: DailyPlan = {
  /** Goes into every shared link. Raise it whenever a change to rules or content would alter a run. */
  rulesVersion: 2,
  pools: ["daily"],
  /** Each of these five lists is stepped through, a day at a time. A Warden brings its land. */
  walkers: ids("wayfarer duellist houndkeeper lampwright magpie bell-bearer"),
  wardens: ids(`
    antlered-warden rose-widow hourglass-king mother-root winter-bear gale-roc lighthouse-keeper
    headless-rider ferryman bell-mourner deep-smith unlit-one moth-queen night-sphinx mire-hydra
    glacier-giant kite-dragon leviathan cinder-phoenix first-walker
  `),
  twists: ids(`
    glass surge duel wildfire siege blood-moon brittle thunder fog avalanche bright powder
  `),
  weaponKinds: ids(`
    sword dagger axe hammer spear scythe bow staff wand chakram
  `),
  sets: ids(`
    wolfpack ironbound ember tide void dawn
  `),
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
  /** The days come round in a cycle. Each has one of its roads, and a percent on its foes' strength. */
  roads,
  /** Percents of the usual. */
  xpPay: 200,
  wardenHealth: 152,
  supplies: { potion: 2 },
  /** Banked for each day's first attempt. */
  streakReward: { gems: 3, supply: "potion" },
};
