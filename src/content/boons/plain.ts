import type { Boon, Table } from "../../sim/types/index.ts";
import {
  AFFLICTIONS,
  AGAIN,
  apply,
  atLeast,
  below,
  bonus,
  BROKEN,
  CLEANSE,
  damage,
  energy,
  ENERGY,
  every,
  flame,
  FLAME,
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
  REPEATED,
  ROUND,
  share,
  shield,
  SPENT,
  stacks,
  stagger,
  STREAK,
  their,
  using,
  VARIED,
} from "../shorthand.ts";
import { boon } from "./boon.ts";

export const plainBoons: Table<Boon> = {
  // For crowds.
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
  "owl-eyes": boon("dawn", { window: 12 }, on("struck", MISSED, gain("clarity", 3))),
  "mist-step": boon("void", on("roundStart", every(4), gain("veil"))),
  "last-word": boon("dawn", { finisher: 120 }, on("finisher", energy(2))),

  // For those who keep to one thing, and those who never do.
  drillmaster: boon("iron", bonus(45, REPEATED)),
  "quick-change": boon("storm", on("act", VARIED, damage(power(26)))),
  spendthrift: boon("fire", on("act", using("skill"), damage(per(power(11), SPENT)))),

  // For those who let other boons do the work.
  contagion: boon("venom", on("afflict", damage(power(12)))),
  "carrion-eye": boon("void", bonus(per(14, their(AFFLICTIONS)))),
  "bitter-cup": boon(
    "tide",
    once("round", on("parry", heal(maxHealth(1)))),
    on("heal", damage(power(16), "enemies")),
  ),
  "red-harvest": boon("blood", once("round", on("kill", AGAIN)), once("fight", on("break", AGAIN))),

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
  "glass-heart": boon("frost", { vigor: -12 }, bonus(55, atLeast(75, HEALTH))),
  "small-mercy": boon(
    "dawn",
    once("fight", on("struck", below(35, HEALTH), shield(maxHealth(30)), gain("blessing", 4))),
  ),

  // For the road.
  apothecary: boon("venom", on("act", using("supply"), energy(3), gain("blessing", 3))),
  "magpie-luck": boon(
    "dawn",
    { gold: 40, luck: 50 },
    once("round", on("parry", PERFECT, apply("exposed", 2))),
  ),
  "hard-lessons": boon("void", { xp: 35 }, once("round", on("struck", MISSED, gain("focus")))),
};
