// Descriptions are made from the data that the rules run on, so the two can't drift apart.
// They need the `rules` area, and the area that names whatever they mention.

export {
  describeMove,
  describePhase,
  describeRule,
  describeSkill,
  describeStatus,
  explainStatuses,
} from "./fight.ts";
export { describeItem, describePrice, describeReward, itemName } from "./loot.ts";
export { describeAchievement } from "./achievements.ts";
export { describeOperations } from "./operations.ts";
export { describeStats, describeTrait } from "./traits.ts";
