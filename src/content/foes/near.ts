import type { Foe, Table } from "../../sim/types/index.ts";
import {
  apply,
  bonus,
  energy,
  gain,
  heal,
  maxHealth,
  ofDamage,
  on,
  per,
  power,
  ROUND,
  share,
  shield,
  stacks,
  stagger,
  summon,
  their,
  using,
} from "../shorthand.ts";
import { foe } from "./archetypes.ts";
import { attack, buff, call, cast, charge, charged, guard } from "./moves.ts";

/** The foes of the second to sixth biomes, three to each, and the mimic. */
export const nearFoes: Table<Foe> = {
  "orchid-mantis": foe(
    "trickster",
    {
      "false-bloom": attack("feint", 110),
      shears: attack("double", 42, apply("bleed", power(25))),
    },
    on("fightStart", gain("veil")),
  ),
  "thistle-boar": foe("bulwark", {
    gore: attack("held", 140),
    bristle: guard(shield(maxHealth(15)), gain("thorns", 2)),
    trample: attack("gallop", 50),
  }),
  "hive-keeper": foe("summoner", {
    "open-hive": call(summon("dusk-moth"), summon("dusk-moth")),
    smoke: cast("venom", attack("single", 90, apply("weaken", 2))),
    ladle: attack("held", 120),
  }),

  "glass-scorpion": {
    ...foe(
      "bulwark",
      {
        pincers: attack("double", 55),
        sting: attack("held", 80, apply("poison", power(30))),
      },
      on("fightStart", gain("shell")),
    ),
    health: 85,
    poise: 40,
  },
  "gilt-scarab": {
    ...foe("swarm", {
      nip: attack("single", 110),
      roll: attack("single", 150),
      gild: guard(shield(maxHealth(30), "allies")),
    }),
    health: 25,
    power: 44,
  },
  "dune-seer": foe("caster", {
    foretell: cast("dawn", attack("feint", 100, apply("exposed", 3))),
    mirage: buff(gain("veil")),
    sunlance: cast("fire", attack("held", 160, apply("burn", power(30)))),
  }),

  "bog-toad": foe(
    "brute",
    {
      tongue: attack("beam", 90, energy(-1)),
      swell: charge(),
      "belly-flop": charged(attack("held", 190, apply("stun", 2))),
    },
    on("struck", using("strike"), apply("poison", power(10))),
  ),
  "mire-lamprey": {
    ...foe("leech", {
      latch: attack("single", 100, heal(ofDamage(200))),
      coil: attack("double", 50, apply("rot", 3)),
    }),
    health: 45,
    power: 58,
    poise: 40,
  },
  "spore-crone": foe("summoner", {
    spores: cast("venom", attack("double", 55, apply("poison", power(25)))),
    stir: call(summon("mire-lamprey")),
    ripen: attack("held", 110, apply("poison", share(100, their(stacks("poison"))))),
  }),

  "rime-lynx": {
    ...foe(
      "stalker",
      {
        rake: attack("double", 40, apply("chill", 2)),
        pounce: attack("feint", 100),
      },
      bonus(per(10, their(stacks("chill")))),
    ),
    health: 82,
  },
  "old-tusker": {
    ...foe(
      "bulwark",
      {
        tusk: attack("held", 115),
        "dig-in": guard(shield(maxHealth(20))),
        snowplough: attack("gallop", 45),
      },
      on("struck", gain("rage")),
    ),
    health: 76,
  },
  "snow-wraith": foe("caster", {
    icicles: cast("frost", attack("gallop", 42)),
    lullaby: cast("frost", attack("unparryable", 55, apply("chill", 3), apply("hex", 2))),
  }),

  "cliff-harpy": foe("trickster", {
    snatch: attack("feint", 105, energy(-2)),
    talons: attack("double", 50),
    shriek: cast("storm", attack("single", 90, apply("stun", 2))),
  }),
  "cloud-ram": foe(
    "brute",
    {
      butt: attack("single", 85),
      "back-up": charge(),
      thunderhead: charged(attack("double", 80)),
    },
    bonus(per(10, ROUND)),
    on("parry", stagger(10, "self")),
  ),
  "razor-swift": {
    ...foe("swarm", {
      slice: attack("single", 95, apply("bleed", power(25))),
      stoop: attack("single", 95),
      wheel: buff(gain("focus")),
    }),
    health: 24,
    power: 45,
  },

  mimic: foe("trickster", {
    snap: attack("feint", 150),
    chatter: attack("gallop", 48),
    "slam-shut": guard(shield(maxHealth(25))),
  }),
};
