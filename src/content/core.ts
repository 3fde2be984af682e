import type { Content, Story } from "../sim/types/index.ts";
import { boons } from "./boons/index.ts";
import { companions } from "./companions.ts";
import { equipped } from "./foes/equipped.ts";
import { greenwayFoes, greenwayWarden } from "./foes/greenway.ts";
import { sets } from "./gear/sets.ts";
import { weapons } from "./gear/weapons.ts";
import { worn } from "./gear/worn.ts";
import { daily } from "./modes/daily.ts";
import { demo, demoPool } from "./modes/demo.ts";
import { duel } from "./modes/duel.ts";
import { pilgrimage } from "./modes/pilgrimage.ts";
import { perks } from "./perks.ts";
import { rhythms } from "./rhythms.ts";
import { rivals } from "./rivals.ts";
import { bends, biomes, route } from "./route.ts";
import { supplies, weaponSkills } from "./skills/gear.ts";
import { skills } from "./skills/index.ts";
import { bounties, prizes, terms } from "./stakes.ts";
import { statuses } from "./statuses.ts";
import { keepsakes } from "./trophies.ts";
import { tunables } from "./tunables.ts";
import { walkers } from "./walkers.ts";

const NO_STORY: Story = {
  lastWarden: "",
  travellers: {},
  waitingOdds: 0,
  visits: {},
  lines: [],
  chapters: [],
  keeper: { health: 100, power: 100 },
  prelude: [],
  endings: {},
};

/**
 * What the demo and a duel are played with, so that their pages fetch no more. It has all that a link
 * can show of a hero. `index.ts` adds the long road: its foes, loot, rules and story.
 */
export const core: Content = {
  tunables,
  route,
  biomes,
  rules: {},
  ranks: [],
  foes: equipped({ ...greenwayFoes, ...greenwayWarden }),
  mimic: "mimic",
  rhythms,
  statuses,
  skills,
  weaponSkills,
  supplies,
  bases: { ...weapons, ...worn },
  affixes: {},
  sets,
  boons,
  keepsakes,
  perks,
  legacies: {},
  prizes,
  bounties,
  terms,
  bends,
  tales: {},
  story: NO_STORY,
  relics: {},
  achievements: {},
  walkers,
  companions,
  firstWalker: "wayfarer",
  pools: { common: {}, demo: demoPool },
  commonPools: ["common"],
  demo,
  daily,
  duel,
  rivals,
  pilgrimage: { ...pilgrimage, unlocks: {} },
};
