import type { Content, Pool } from "../sim/types/index.ts";
import { achievements } from "./achievements.ts";
import { boons } from "./boons/index.ts";
import { companions } from "./companions.ts";
import { foes } from "./foes/index.ts";
import { affixes } from "./gear/affixes.ts";
import { sets } from "./gear/sets.ts";
import { weapons } from "./gear/weapons.ts";
import { worn } from "./gear/worn.ts";
import { legacies, relics } from "./growth.ts";
import { daily, dailyPool } from "./modes/daily.ts";
import { demo, demoPool } from "./modes/demo.ts";
import { duel } from "./modes/duel.ts";
import { pilgrimage } from "./modes/pilgrimage.ts";
import { perks } from "./perks.ts";
import { rhythms } from "./rhythms.ts";
import { rivals } from "./rivals.ts";
import { bends, biomes, route } from "./route.ts";
import { marks, ranks, rules } from "./rules.ts";
import { supplies, weaponSkills } from "./skills/gear.ts";
import { skills } from "./skills/index.ts";
import { bounties, prizes, terms } from "./stakes.ts";
import { statuses } from "./statuses.ts";
import { story } from "./story/index.ts";
import { visitRules } from "./story/visits.ts";
import { tales } from "./tales/index.ts";
import { keepsakes } from "./trophies.ts";
import { tunables } from "./tunables.ts";
import { pilgrimPools } from "./unlocks.ts";
import { walkers } from "./walkers.ts";

const bases = { ...weapons, ...worn };

/** What a journey draws from. It takes whole tables, so whatever is added to one can be met. */
const common: Pool = {
  boons: Object.keys(boons),
  bases: Object.keys(bases),
  affixes: Object.keys(affixes),
  foes: Object.keys(foes),
  marks,
  prizes: Object.keys(prizes),
  bounties: Object.keys(bounties),
  terms: Object.keys(terms),
  tales: Object.keys(tales),
};

export const content: Content = {
  tunables,
  route,
  biomes,
  rules: { ...rules, ...visitRules },
  ranks,
  foes,
  mimic: "mimic",
  rhythms,
  statuses,
  skills,
  weaponSkills,
  supplies,
  bases,
  affixes,
  sets,
  boons,
  keepsakes,
  perks,
  legacies,
  prizes,
  bounties,
  terms,
  bends,
  tales,
  story,
  relics,
  achievements,
  walkers,
  companions,
  firstWalker: "wayfarer",
  pools: { common, demo: demoPool, daily: dailyPool, ...pilgrimPools(common) },
  commonPools: ["common"],
  demo,
  daily,
  duel,
  rivals,
  pilgrimage,
};
