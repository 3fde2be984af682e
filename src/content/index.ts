import type { Content } from "../sim/types/index.ts";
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
import { kit, legacies, relics, talents } from "./growth.ts";
import { daily } from "./modes/daily.ts";
import { demo } from "./modes/demo.ts";
import { rhythms } from "./rhythms.ts";
import { biomes, route } from "./route.ts";
import { marks, ranks, rules, twists } from "./rules.ts";
import { skills, supplies, weaponSkills } from "./skills.ts";
import { statuses } from "./statuses.ts";
import { tales } from "./tales.ts";
import { tunables } from "./tunables.ts";

export const content: Content = {
  tunables,
  route,
  biomes,
  rules,
  ranks,
  marks,
  twists,
  foes: { ...nearFoes, ...farFoes, ...firstWardens, ...lastWardens },
  mimic: "mimic",
  rhythms,
  statuses,
  skills,
  basics: ["strike", "brace"],
  weaponSkills,
  supplies,
  bases: { ...weapons, ...worn },
  affixes,
  sets,
  boons,
  legacies,
  talents,
  tales,
  relics,
  achievements,
  kit,
  demo,
  daily,
};
