import type { Content, Pool } from "../sim/types/index.ts";
import { achievements } from "./achievements.ts";
import { boons } from "./boons.ts";
import { farFoes } from "./foes/far.ts";
import { firstWardens } from "./foes/first-wardens.ts";
import { lastWardens } from "./foes/last-wardens.ts";
import { nearFoes } from "./foes/near.ts";
import { affixes } from "./gear/affixes.ts";
import { sets } from "./gear/sets.ts";
import { weapons } from "./gear/weapons.ts";
import { worn } from "./gear/worn.ts";
import { legacies, relics } from "./growth.ts";
import { daily, dailyPool } from "./modes/daily.ts";
import { demo, demoPool } from "./modes/demo.ts";
import { rhythms } from "./rhythms.ts";
import { biomes, route } from "./route.ts";
import { marks, ranks, rules } from "./rules.ts";
import { skills, supplies, weaponSkills } from "./skills.ts";
import { statuses } from "./statuses.ts";
import { tales } from "./tales.ts";
import { tunables } from "./tunables.ts";
import { walkers } from "./walkers.ts";

const foes = { ...nearFoes, ...farFoes, ...firstWardens, ...lastWardens };
const bases = { ...weapons, ...worn };

/** What a journey draws from. It takes whole tables, so whatever is added to one can be met. */
const common: Pool = {
  boons: Object.keys(boons),
  bases: Object.keys(bases),
  affixes: Object.keys(affixes),
  foes: Object.keys(foes),
  marks,
  tales: Object.keys(tales),
};

export const content: Content = {
  tunables,
  route,
  biomes,
  rules,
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
  legacies,
  tales,
  relics,
  achievements,
  walkers,
  firstWalker: "wayfarer",
  pools: { common, demo: demoPool, daily: dailyPool },
  commonPools: ["common"],
  demo,
  daily,
};
