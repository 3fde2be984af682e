import type { Content, Pool } from "../sim/types/index.ts";
import { achievements } from "./achievements.ts";
import { core } from "./core.ts";
import { foes } from "./foes/index.ts";
import { affixes } from "./gear/affixes.ts";
import { legacies, relics } from "./growth.ts";
import { dailyPool } from "./modes/daily-pool.ts";
import { marks, ranks, rules } from "./rules.ts";
import { stolenMoves } from "./skills/stolen.ts";
import { story } from "./story/index.ts";
import { visitRules } from "./story/visits.ts";
import { tales } from "./tales/index.ts";
import { pilgrimPools, unlocks } from "./unlocks.ts";

/** What a journey draws from. It takes whole tables, so whatever is added to one can be met. */
const common: Pool = {
  boons: Object.keys(core.boons),
  bases: Object.keys(core.bases),
  affixes: Object.keys(affixes),
  foes: Object.keys(foes),
  marks,
  prizes: Object.keys(core.prizes),
  bounties: Object.keys(core.bounties),
  terms: Object.keys(core.terms),
  tales: Object.keys(tales),
};

export const content: Content = {
  ...core,
  rules: { ...rules, ...visitRules },
  ranks,
  foes,
  skills: { ...core.skills, ...stolenMoves },
  affixes,
  legacies,
  tales,
  story,
  relics,
  achievements,
  pilgrimage: { ...core.pilgrimage, unlocks },
  pools: { ...core.pools, common, daily: dailyPool, ...pilgrimPools(common) },
};
