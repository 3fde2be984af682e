import type { Foe, Table } from "../../sim/types/index.ts";
import {
  apply,
  atLeast,
  below,
  bonus,
  damage,
  ENERGY,
  energy,
  every,
  FLAME,
  flame,
  gain,
  heal,
  HEALTH,
  inStance,
  maxHealth,
  ofDamage,
  on,
  once,
  own,
  per,
  PERFECT,
  power,
  remove,
  ROUND,
  share,
  shield,
  stacks,
  summon,
  their,
  using,
} from "../shorthand.ts";
import { foe } from "./archetypes.ts";
import { attack, buff, call, cast, guard } from "./moves.ts";

/** The foes of the last six biomes, three to each. */
export const farFoes: Table<Foe> = {
  "wreck-crab": foe(
    "bulwark",
    {
      claw: attack("held", 110),
      broadside: cast("iron", attack("gallop", 32)),
    },
    on("roundStart", every(2), gain("ward")),
  ),
  "storm-eel": foe(
    "caster",
    {
      jolt: cast("storm", attack("double", 42, apply("stun", 2))),
      arc: cast("storm", attack("beam", 90)),
    },
    once("round", on("struck", using("skill"), damage(power(20)))),
  ),
  "drowned-sailor": {
    ...foe(
      "leech",
      {
        anchor: attack("held", 130, heal(ofDamage(70))),
        "drag-under": attack("unparryable", 50, energy(-1)),
      },
      once("fight", on("struck", below(35, HEALTH), heal(maxHealth(30)))),
    ),
    health: 68,
  },

  scarecrow: {
    ...foe(
      "trickster",
      {
        sickle: attack("feint", 125),
        "play-dead": guard(gain("thorns", 2)),
        flail: attack("gallop", 52),
      },
      bonus(50, inStance("braced")),
      on("roundEnd", atLeast(1, stacks("burn")), damage(share(100, stacks("burn")), "self")),
    ),
    health: 100,
  },
  "vesper-bat": {
    ...foe("swarm", {
      sip: attack("single", 105, heal(ofDamage(200))),
      screech: attack("single", 90, apply("exposed", 2)),
    }),
    health: 23,
    power: 45,
  },
  "grave-hound": foe(
    "stalker",
    {
      maul: attack("double", 45, apply("doom")),
      "drag-down": attack("held", 90, apply("doom", 2)),
    },
    bonus(30, below(50, their(HEALTH))),
  ),

  "false-lantern": foe(
    "trickster",
    {
      lure: attack("feint", 75, flame(-1)),
      gulp: attack("beam", 95),
    },
    bonus(per(7, FLAME)),
  ),
  "stilt-heron": foe(
    "stalker",
    {
      wade: attack("double", 42),
      stillness: buff(gain("focus")),
      spearfish: attack("held", 95),
    },
    bonus(40, inStance("open")),
  ),
  "reed-piper": foe("summoner", {
    "low-note": call(summon("vesper-bat"), summon("vesper-bat")),
    reel: buff(apply("rage", 6, "allies")),
    "high-note": cast("void", attack("beam", 170)),
  }),

  "cinder-knight": foe(
    "bulwark",
    {
      brand: attack("held", 100, apply("burn", power(30))),
      bash: attack("single", 90, apply("stun", 2)),
    },
    on("roundStart", shield(maxHealth(6))),
  ),
  "ash-vulture": foe("leech", {
    "pick-over": attack("gallop", 42, apply("rot", 2)),
    swoop: attack("feint", 140),
    feast: buff(heal(share(40, their(own("missingHealth"))))),
  }),
  "urn-bearer": foe(
    "summoner",
    {
      ashes: cast("fire", attack("double", 60, apply("weaken", 2))),
      pour: call(summon("forge-imp")),
      lid: attack("held", 130),
    },
    once("round", on("struck", using("skill"), summon("forge-imp"))),
  ),

  "slag-golem": {
    ...foe(
      "brute",
      {
        "molten-fist": attack("held", 85, apply("burn", power(25))),
        spatter: cast("fire", attack("double", 42)),
      },
      bonus(25, below(3, ROUND)),
      once("fight", on("roundStart", atLeast(3, ROUND), gain("shell"))),
    ),
    health: 105,
    power: 85,
  },
  "forge-imp": {
    ...foe(
      "swarm",
      {
        tongs: attack("single", 100),
        "hot-rivet": attack("single", 75, apply("burn", power(20))),
      },
      on("death", damage(power(25), "allies"), apply("burn", power(10))),
    ),
    health: 22,
    power: 42,
  },
  salamander: {
    ...foe(
      "caster",
      {
        spit: cast("fire", attack("double", 40, apply("burn", power(25)))),
        "tail-lash": attack("feint", 95),
      },
      on("roundStart", atLeast(1, stacks("burn")), remove("burn"), gain("rage", 2)),
    ),
    health: 108,
    power: 85,
  },

  "star-eater": foe(
    "leech",
    {
      swallow: attack("beam", 90, energy(-3), heal(maxHealth(10))),
      "spit-stars": cast("dawn", attack("gallop", 26)),
    },
    bonus(per(7, ENERGY)),
  ),
  "hollow-twin": foe(
    "trickster",
    {
      "your-strike": attack("feint", 110),
      "your-brace": guard(shield(maxHealth(15))),
      "your-cleave": attack("held", 150, apply("burn", power(25))),
    },
    on("parry", PERFECT, gain("rage", 2)),
  ),
  watcher: foe(
    "caster",
    {
      blink: cast("void", attack("gallop", 36)),
      stare: cast("void", attack("unparryable", 45, apply("doom"))),
    },
    once("round", on("struck", using("skill"), apply("doom"))),
  ),
};
