// What screens and bots may ask of the rules. Nothing here changes a state or its dice.

export { actionsOf, costOf } from "./fight/act.ts";
export { fallGoldLoss } from "./fight/ending.ts";
export { factorOf, livingFoes, statOf } from "./fight/fighter.ts";
export { type Forecast, forecast } from "./fight/forecast.ts";
export { type Intent, intentOf } from "./fight/intent.ts";
export { wardenBoost } from "./fight/muster.ts";
export * from "./fixed.ts";
export { gainsOf } from "./gains.ts";
export { findItem, ownedItems } from "./growth/bag.ts";
export { evolutionsWokenBy } from "./growth/boons.ts";
export { atEase, xpToLevel } from "./growth/build.ts";
export { compare, type Comparison, isUpgrade } from "./growth/compare.ts";
export { itemStats, levelCap, statEntries } from "./growth/items.ts";
export { raised, raiseGain } from "./growth/raise.ts";
export { healthChange } from "./growth/reward.ts";
export { roomPlan, salePrice, saleTotal, whyPrecious } from "./growth/selling.ts";
export {
  activeBoons,
  setPieces,
  heroStatsOf,
  skillsOfBase,
  unspentTalents,
  wornItems,
} from "./growth/hero-stats.ts";
export { foesOf } from "./habitats.ts";
export { choicesOf, legal } from "./legal.ts";
export { entry, nth } from "./lookup.ts";
export { modeOf } from "./modes/table.ts";
export { isFighting } from "./phase.ts";
export { drawable, isMark } from "./pools.ts";
export { hasProgress, wearing } from "./profile.ts";
export { unclaimedOf } from "./rewards.ts";
export { achievementProgress, mostHunted } from "./records.ts";
export { preview } from "./rehearsal.ts";
export type { Danger } from "./road/danger.ts";
export { type LanePreview, previewLane, previewOutcome } from "./road/preview.ts";
export { keepSlots } from "./road/stops.ts";
export { talePrice } from "./road/tale.ts";
export { twinsOf, upgradePrice, warePrice, widening } from "./road/trader.ts";
export { refusalOf } from "./step.ts";
export type { View } from "./turn.ts";
