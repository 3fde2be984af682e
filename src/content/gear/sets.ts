import type { GearSet, Table } from "../../sim/types/index.ts";
import {
  apply,
  atLeast,
  below,
  bonus,
  CLEANSE,
  damage,
  gain,
  heal,
  inStance,
  maxHealth,
  ofBlow,
  ofDamage,
  on,
  once,
  per,
  PERFECT,
  power,
  ROUND,
  stacks,
  stagger,
  STREAK,
  their,
  trait,
} from "../shorthand.ts";

export const sets: Table<GearSet> = {
  wolfpack: {
    element: "fang",
    two: trait({ startEnergy: 1 }, bonus(30, below(2, ROUND))),
    four: trait(
      on("fightStart", damage(power(45)), apply("exposed", 3)),
      on("break", damage(power(60))),
    ),
  },
  ironbound: {
    element: "iron",
    two: trait({ shield: 15, defence: 4 }),
    four: trait(on("struck", inStance("braced"), damage(ofBlow(25)), stagger(6))),
  },
  ember: {
    element: "fire",
    two: trait(on("hit", apply("burn", ofDamage(7)))),
    four: trait(
      bonus(20, atLeast(1, their(stacks("burn")))),
      on("kill", apply("burn", power(40), "enemies")),
    ),
  },
  tide: {
    element: "tide",
    two: trait(once("round", on("parry", heal(maxHealth(1))))),
    four: trait(on("parry", PERFECT, damage(power(22), "enemies"), CLEANSE)),
  },
  void: {
    element: "void",
    two: trait(once("round", on("hit", gain("hunger")))),
    four: trait(
      on(
        "roundEnd",
        atLeast(2, stacks("hunger")),
        damage(per(power(4), stacks("hunger"))),
        heal(maxHealth(1)),
      ),
    ),
  },
  dawn: {
    element: "dawn",
    two: trait(on("fightStart", gain("blessing", 2))),
    four: trait(
      once(
        "round",
        on("parry", atLeast(3, STREAK), gain("blessing", 2), damage(power(12), "enemies")),
      ),
    ),
  },
};
