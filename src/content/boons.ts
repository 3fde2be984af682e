import type { Boon, Element, Table } from "../sim/types/index.ts";
import {
  apply,
  atLeast,
  below,
  bonus,
  BROKEN,
  CLEANSE,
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
  MISSED,
  ofBlow,
  ofDamage,
  on,
  once,
  own,
  per,
  PERFECT,
  power,
  ROUND,
  share,
  shield,
  stacks,
  stagger,
  STREAK,
  their,
  trait,
  type TraitPart,
  using,
} from "./shorthand.ts";

const boon = (element: Element, ...parts: TraitPart[]): Boon => ({ ...trait(...parts), element });
const evolution = (first: string, second: string, woken: Boon): Boon => ({
  ...woken,
  evolvesFrom: [first, second],
});

export const boons: Table<Boon> = {
  "forked-lightning": boon("storm", on("hit", damage(ofBlow(7)), damage(ofBlow(28), "rest"))),
  sunburst: boon("dawn", on("parry", PERFECT, damage(power(24), "enemies"))),
  kindling: boon("fire", once("round", on("hit", apply("burn", power(17), "enemies")))),
  pyre: boon("fire", on("kill", damage(power(110), "enemies"))),
  "ghost-wolf": boon("fang", on("roundEnd", damage(power(18)))),
  "whirling-steel": boon("iron", on("act", using("strike"), damage(power(58), "enemies"))),
  hailstorm: boon(
    "frost",
    on("roundStart", every(2), damage(power(24), "enemies"), apply("chill", 1, "enemies")),
  ),
  undertow: boon("tide", on("parry", damage(power(12), "enemies"))),
  "falling-star": boon("void", on("fightStart", damage(power(55), "enemies"))),
  miasma: boon("venom", on("roundStart", apply("poison", power(9), "enemies"))),

  // For those who Strike.
  "adder-tooth": boon("venom", on("hit", using("strike"), apply("poison", power(30)))),
  "heavy-hand": boon("iron", on("hit", using("strike"), stagger(35))),
  "war-drum": boon("blood", on("act", using("strike"), gain("rage", 2))),

  // For those who Brace.
  "iron-answer": boon("iron", on("act", using("brace"), damage(share(35, own("shield"))))),
  "coiled-spring": boon("fang", on("act", using("brace"), gain("focus"))),
  "soft-rain": boon("tide", on("act", using("brace"), CLEANSE, heal(maxHealth(3)))),
  "briar-coat": boon("venom", on("struck", inStance("braced"), damage(ofBlow(35)))),

  // For those who hoard energy, and those who spend it.
  "deep-roots": boon("iron", on("roundStart", atLeast(5, ENERGY), shield(maxHealth(5)))),
  "full-cup": boon("storm", bonus(per(4, ENERGY))),
  "empty-hands": boon("storm", on("act", using("skill"), below(2, ENERGY), energy(2))),
  "blood-ink": boon(
    "blood",
    { cost: -1, damage: 10 },
    on("act", using("skill"), damage(maxHealth(1), "self")),
  ),
  "open-veins": boon("blood", on("hit", using("skill"), apply("bleed", power(13)))),
  "cold-iron": boon(
    "frost",
    once("round", on("hit", using("skill"), apply("chill", 1))),
    bonus(per(3, their(stacks("chill")))),
  ),

  // For sure hands, and unsure ones.
  "steady-beat": boon("dawn", bonus(per(4, STREAK))),
  daredevil: boon("fire", on("parry", inStance("open"), damage(ofBlow(90)))),
  "fencing-master": boon("storm", { counter: 60 }, once("round", on("parry", PERFECT, energy(1)))),
  "winter-breath": boon("frost", on("parry", apply("chill", 2))),
  spite: boon("blood", on("struck", MISSED, gain("rage", 2), energy(1))),
  "owl-eyes": boon("dawn", { window: 35, damage: -10 }),
  "mist-step": boon("void", on("roundStart", every(4), gain("veil"))),

  // For those who break foes.
  "bell-ringer": boon("iron", { stagger: 20 }, on("break", damage(power(55), "enemies"))),
  "no-quarter": boon("fang", bonus(50, BROKEN), on("break", energy(1))),
  "crushing-weight": boon("iron", on("hit", using("heavy"), apply("weaken"), stagger(20))),

  // For those who mind the lantern.
  "high-wick": boon("fire", bonus(per(5, FLAME))),
  "night-eyes": boon("void", bonus(45, below(3, FLAME))),
  lamplighter: boon("dawn", once("fight", on("break", flame(1), heal(maxHealth(5))))),

  // For short fights, long ones and close ones.
  ambush: boon("fang", { startEnergy: 1 }, bonus(60, below(2, ROUND))),
  "slow-fuse": boon("fire", bonus(per(3, ROUND))),
  headsman: boon("blood", bonus(55, below(40, their(HEALTH)))),
  "last-stand": boon("blood", bonus(30, below(50, HEALTH))),
  "red-thirst": boon("blood", on("hit", heal(ofDamage(3)))),
  "glass-heart": boon("frost", { damage: 44, vigor: -20 }),
  "small-mercy": boon(
    "dawn",
    once("fight", on("struck", below(35, HEALTH), shield(maxHealth(30)), gain("blessing", 4))),
  ),

  // For the road.
  apothecary: boon("venom", on("act", using("supply"), energy(3), gain("blessing", 3))),
  "magpie-luck": boon("dawn", { gold: 50, luck: 60, defence: -8 }),
  "hard-lessons": boon("void", { xp: 60, defence: -8 }),

  tempest: evolution(
    "forked-lightning",
    "hailstorm",
    boon("storm", on("roundStart", damage(power(22), "enemies"), stagger(6, "enemies"))),
  ),
  supernova: evolution(
    "sunburst",
    "pyre",
    boon(
      "dawn",
      once(
        "round",
        on("parry", PERFECT, damage(power(45), "enemies"), apply("burn", power(10), "enemies")),
      ),
    ),
  ),
  firestorm: evolution(
    "kindling",
    "whirling-steel",
    boon("fire", on("act", damage(power(20), "enemies"), apply("burn", power(8), "enemies"))),
  ),
  "wild-hunt": evolution(
    "ghost-wolf",
    "falling-star",
    boon("fang", on("roundStart", damage(power(24), "enemies")), on("kill", gain("rage", 2))),
  ),
  maelstrom: evolution(
    "undertow",
    "forked-lightning",
    boon("tide", on("parry", damage(power(18), "enemies"), stagger(6, "enemies"))),
  ),
  "black-bloom": evolution(
    "miasma",
    "adder-tooth",
    boon(
      "venom",
      once(
        "round",
        on(
          "hit",
          atLeast(1, their(stacks("poison"))),
          damage(share(80, their(stacks("poison"))), "enemies"),
        ),
      ),
    ),
  ),
  "walking-keep": evolution(
    "iron-answer",
    "deep-roots",
    boon(
      "iron",
      on("roundStart", shield(maxHealth(3))),
      on("act", damage(share(15, own("shield")), "enemies")),
    ),
  ),
  "red-eclipse": evolution(
    "red-thirst",
    "last-stand",
    boon("blood", on("act", damage(share(12, own("missingHealth")), "enemies"))),
  ),
};
