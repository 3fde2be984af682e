import type { Kit, Table, Walker } from "../sim/types/index.ts";
import { usualPerks } from "./perks.ts";
import {
  apply,
  atLeast,
  below,
  bonus,
  call,
  damage,
  energy,
  ENERGY,
  flame,
  FLAME,
  gain,
  GUARDED,
  ids,
  MISSED,
  ofBlow,
  on,
  PERFECT,
  power,
  remove,
  shield,
  stacks,
  trait,
  using,
} from "./shorthand.ts";

const kit = (weapon: string): Kit => ({ gear: [weapon, "travel-cloak"], supplies: { potion: 2 } });

const usualTalents: Walker["talents"] = {
  might: { damage: 2 },
  guard: { defence: 2 },
  vigor: { vigor: 2 },
  precision: { stagger: 3, counter: 3 },
};
const usualHabits: Walker["habits"] = { talents: { might: 8, vigor: 5, guard: 5, precision: 2 } };

/** The energy that the Lampwright turns into a flame. */
const REFILL = 10;

/** Every blow is Guarded with no timing, so a trigger on a Guard is what keeps a Walker fit for that assist. */
export const walkers: Table<Walker> = {
  wayfarer: {
    kit: kit("road-sword"),
    basics: ["strike", "brace"],
    talents: usualTalents,
    perks: usualPerks,
    habits: usualHabits,
  },

  duellist: {
    kit: kit("court-rapier"),
    basics: ["thrust", "flourish"],
    trait: trait(
      { cost: 1 },
      on("fightStart", gain("tempo")),
      on("parry", PERFECT, gain("tempo")),
      on("struck", MISSED, atLeast(1, stacks("tempo")), remove("tempo")),
    ),
    meter: { shows: "status", status: "tempo" },
    talents: { ...usualTalents, precision: { stagger: 2, counter: 3, finisher: 5 } },
    perks: { ...usualPerks, guard: ["shrug-off", "standing-stone"] },
    shuns: {
      boons: ids("iron-answer coiled-spring soft-rain briar-coat walking-keep thorn-throne"),
      bases: ids("antler-staff plague-mask spiked-greaves"),
      bounties: ["patient"],
      terms: ["unshielded"],
      twists: ["siege"],
    },
    habits: usualHabits,
  },

  lampwright: {
    kit: kit("hazel-wand"),
    basics: ["glare", "shutter"],
    trait: trait(
      { rule: "flamePays", energy: 3 },
      bonus(130, using("skill")),
      on("roundStart", atLeast(REFILL, ENERGY), below(5, FLAME), energy(-REFILL), flame(1)),
      on("struck", GUARDED, apply("weaken", 2)),
    ),
    meter: { shows: "flame", refillsAt: REFILL },
    talents: { ...usualTalents, precision: { stagger: 3, luck: 3 } },
    perks: usualPerks,
    habits: usualHabits,
  },

  "bell-bearer": {
    kit: kit("fence-mallet"),
    basics: ["toll", "rampart"],
    trait: trait(
      { rule: "shieldLasts" },
      { rule: "sparesShield" },
      on("struck", GUARDED, shield(ofBlow(35))),
      { frailty: 30 },
    ),
    meter: { shows: "shield" },
    talents: { ...usualTalents, guard: { defence: 1, shield: 2 }, precision: { stagger: 5 } },
    perks: usualPerks,
    habits: usualHabits,
  },

  houndkeeper: {
    kit: kit("ash-spear"),
    basics: ["sic", "heel"],
    trait: trait(on("fightStart", call("hound")), { vigor: -20 }),
    meter: { shows: "companion", companion: "hound" },
    talents: { ...usualTalents, vigor: { vigor: 2, healing: 1 } },
    perks: usualPerks,
    habits: usualHabits,
  },

  magpie: {
    kit: kit("bread-knife"),
    basics: ["peck", "lure"],
    trait: trait({ rule: "steals" }, on("struck", GUARDED, damage(power(35)))),
    meter: { shows: "stolen" },
    talents: { ...usualTalents, precision: { stagger: 3, gold: 3 } },
    perks: usualPerks,
    habits: usualHabits,
  },
};
