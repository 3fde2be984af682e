import type { Element, Status, Table } from "../sim/types/index.ts";
import {
  atLeast,
  boost,
  damage,
  gain,
  heal,
  maxHealth,
  on,
  per,
  PERFECT,
  power,
  remove,
  stacks,
  trait,
  type TraitPart,
} from "./shorthand.ts";

function kind(harmful: boolean) {
  return (element: Element, fade: Status["fade"], ...parts: TraitPart[]): Status => ({
    harmful,
    element,
    fade,
    ...trait(...parts),
  });
}
const affliction = kind(true);
const favour = kind(false);

// Statuses fade as the round ends, so one that a foe's blow leaves needs two stacks to be felt.
export const statuses: Table<Status> = {
  burn: affliction("fire", "half", on("roundEnd", damage(per(1, stacks("burn")), "self"))),
  poison: affliction("venom", "third", on("roundEnd", damage(per(1, stacks("poison")), "self"))),
  bleed: affliction("blood", "half", on("struck", damage(per(1, stacks("bleed")), "self"))),
  chill: { ...affliction("frost", "one", { damage: -7 }), perStack: true, most: 5 },
  weaken: { ...affliction("void", "one", { damage: -25 }), most: 4 },
  exposed: { ...affliction("fang", "one", { defence: -20 }), most: 4 },
  stun: { ...affliction("storm", "one"), stuns: true, most: 2 },
  hex: { ...affliction("void", "one", { cost: 1 }), most: 4 },
  rot: { ...affliction("venom", "one", { healing: -75 }), most: 5 },
  doom: affliction(
    "void",
    "never",
    on("roundEnd", atLeast(3, stacks("doom")), damage(maxHealth(20), "self"), remove("doom")),
  ),

  regen: favour("tide", "third", on("roundEnd", heal(per(1, stacks("regen"))))),
  rage: { ...favour("blood", "never", { damage: 7 }), perStack: true, most: 8 },
  shell: { ...favour("iron", "never", { defence: 70 }, on("break", remove("shell"))), most: 1 },
  veil: { ...favour("void", "never", { defence: 150 }, on("struck", gain("veil", -1))), most: 3 },
  ward: { ...favour("iron", "all", { defence: 100 }), most: 1 },
  thorns: { ...favour("venom", "one", on("struck", damage(power(30)))), most: 4 },
  focus: { ...favour("fang", "never", on("aim", boost(100), remove("focus"))), most: 1 },
  spark: {
    ...favour(
      "storm",
      "never",
      on("parry", PERFECT, damage(power(80), "enemies"), remove("spark")),
    ),
    most: 1,
  },
  clarity: { ...favour("dawn", "one", { window: 40 }), most: 5 },
  blessing: { ...favour("dawn", "one", { damage: 20, defence: 20 }), most: 5 },
  tempo: { ...favour("storm", "never"), lingers: true, most: 6 },
  hunger: { ...favour("void", "never", { damage: 5, defence: -1 }), perStack: true, most: 6 },
};
