// What screens may ask about the Pilgrimage. It is apart from `sim/queries.ts` so that the demo never loads it.

export { stretchOf } from "../habitats.ts";
export { roadOf } from "./begin.ts";
export { collectionOf, type Find, type Shelf } from "./collection.ts";
export { buildOfRun, pastRuns, summaryOf } from "./history.ts";
export { pilgrimageFragment, roadOfLink } from "./link.ts";
export { previewWay } from "./preview.ts";
export {
  highestWin,
  mayChoose,
  nightsOpen,
  openWalkers,
  roadFor,
  unlockHolding,
  unlockOfWalker,
  type UnlockProgress,
  unlocksOf,
} from "./unlocks.ts";
export { waysOf } from "./ways.ts";
