// What screens may ask of a profile's records. Apart from `queries.ts`, since the demo and a duel keep none.

export { unclaimedOf } from "./rewards.ts";
export { achievementProgress, mostHunted } from "./records.ts";
