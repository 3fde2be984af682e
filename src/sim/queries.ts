// What screens and bots may ask of the rules. Nothing here changes a state or its dice.

export { actionsOf, braceOf, timesOf } from "./fight/act.ts";
export { companionIn, companionsOf } from "./fight/companions.ts";
export { fallGoldLoss } from "./fight/ending.ts";
export { faceValue, hitValue, neverFades, stacksByRound, withBonus } from "./fight/face-value.ts";
export { factorOf, livingFoes, statOf } from "./fight/fighter.ts";
export { type Forecast, forecast } from "./fight/forecast.ts";
export { type Intent, intentOf } from "./fight/intent.ts";
export { muster, wardenBoost } from "./fight/muster.ts";
export { bloodPrice, costOf, flameCostOf } from "./fight/price.ts";
export { plunderOf } from "./fight/theft.ts";
export { bountyStanding } from "./fight/winnings.ts";
export * from "./fixed.ts";
export { gainsOf } from "./gains.ts";
export { findItem, ownedItems } from "./growth/bag.ts";
export { evolutionMadeBy, nearEvolutions } from "./growth/evolutions.ts";
export { usesToFork } from "./growth/forks.ts";
export { keepChoices, lastingSlots } from "./growth/lasting.ts";
export { atRank, isPrice, rankIn, topRank } from "./growth/ranks.ts";
export { skillsOfBase, sparesInHand, spareSkills } from "./growth/skills.ts";
export { trophiesOf } from "./growth/trophies.ts";
export { atEase, xpToLevel } from "./growth/build.ts";
export { compare, type Comparison, isUpgrade } from "./growth/compare.ts";
export { itemStats, levelCap, statEntries } from "./growth/items.ts";
export { raised, raiseGain, tempered } from "./growth/raise.ts";
export { healthChange } from "./growth/reward.ts";
export { roomPlan, salePrice, saleTotal, whyPrecious } from "./growth/selling.ts";
export {
  activeBoons,
  setPieces,
  heroStatsOf,
  boonRank,
  perkAt,
  perksOf,
  unspentTalents,
  wornItems,
} from "./growth/hero-stats.ts";
export { foesOf } from "./habitats.ts";
export { choicesOf, legal } from "./legal.ts";
export { entry, nth, remembered, rhythmIn } from "./lookup.ts";
export { modeOf } from "./modes/table.ts";
export { isFighting } from "./phase.ts";
export { drawable, isMark } from "./pools.ts";
export { hasProgress, wearing } from "./profile.ts";
export { preview } from "./rehearsal.ts";
export { foeOf, rivalOf } from "./rivals/carried.ts";
export { bendOf, lanesInReach, rowsInSight } from "./road/bends.ts";
export type { Danger } from "./road/danger.ts";
export {
  type LanePreview,
  type OutcomePreview,
  previewLane,
  previewOutcome,
  previewReward,
  previewStakes,
} from "./road/preview.ts";
export { rerollPrice, restHeal } from "./road/stops.ts";
export { talePrice } from "./road/tale.ts";
export { isPower, twinsOf, upgradePrice, warePrice, widening } from "./road/trader.ts";
export { refusalOf } from "./step.ts";
export { travellerIn } from "./story/deal.ts";
export type { View } from "./turn.ts";
