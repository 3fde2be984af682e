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
  FOES,
  gain,
  heal,
  maxHealth,
  MISSED,
  on,
  once,
  per,
  PERFECT,
  power,
  remove,
  ROUND,
  STREAK,
  summon,
  trait,
} from "../shorthand.ts";
import { attack, buff, call, cast, charge, charged, guard, hex } from "./moves.ts";
import { phase, warden } from "./warden.ts";

/** The Wardens of legs 1 to 12. Above each is the question that it asks. */
export const firstWardens: Table<Foe> = {
  // Have you learnt the road: to parry, to clear a crowd, and to break a charge?
  "antlered-warden": warden(
    { health: 104, power: 74, poise: 80 },
    trait(on("roundEnd", atLeast(2, FOES), heal(maxHealth(2)))),
    {
      reap: attack("single", 95),
      "high-swing": attack("held", 115),
      harvest: attack("gallop", 38),
      "lower-antlers": charge(),
      "wild-charge": charged(attack("unparryable", 150)),
    },
    phase(100, "reap high-swing"),
    phase(70, "harvest reap high-swing", summon("dusk-moth"), summon("dusk-moth")),
    phase(35, "lower-antlers wild-charge harvest high-swing"),
  ),

  // Can you make every hit count, when each one costs you?
  "rose-widow": warden(
    { health: 100, power: 87 },
    trait(on("struck", damage(power(9)))),
    {
      curtsy: attack("feint", 100),
      needlework: attack("double", 42, apply("bleed", power(12))),
      "full-bloom": guard(gain("thorns", 2)),
      "last-dance": attack("feint-double", 62),
    },
    phase(100, "curtsy needlework"),
    phase(55, "full-bloom last-dance needlework curtsy/last-dance"),
  ),

  // Can you be quick?
  "hourglass-king": warden(
    { health: 118, power: 72 },
    trait(bonus(per(10, ROUND))),
    {
      sceptre: attack("held", 75),
      "running-sand": cast("dawn", attack("gallop", 25)),
      "stolen-hour": attack("late-second", 40, energy(-1)),
      "turn-the-glass": hex(apply("doom", 2)),
    },
    phase(100, "sceptre running-sand"),
    phase(60, "stolen-hour turn-the-glass running-sand sceptre"),
    phase(25, "stolen-hour running-sand", apply("doom")),
  ),

  // Will you turn from her to kill what shields her?
  "mother-root": warden(
    { health: 97, power: 80 },
    trait(on("roundStart", atLeast(2, FOES), gain("ward"))),
    {
      bough: attack("held", 120),
      "open-cage": call(summon("mire-lamprey")),
      creepers: attack("double", 45, apply("poison", power(12))),
      strangle: attack("held-double", 60, apply("rot", 2)),
    },
    phase(100, "bough open-cage creepers bough creepers"),
    phase(45, "strangle creepers strangle open-cage bough"),
  ),

  // Will you make ready before you wake him?
  "winter-bear": warden(
    { health: 92, power: 114 },
    trait(once("round", on("struck", gain("rage")))),
    {
      slumber: buff(heal(maxHealth(3))),
      "turn-over": attack("held", 60),
      maul: attack("double", 42, apply("chill", 2)),
      "rear-up": charge(),
      icefall: charged(attack("unparryable", 120)),
      rampage: attack("drumroll", 25),
    },
    phase(100, "slumber slumber turn-over"),
    phase(88, "maul rampage rear-up icefall"),
    phase(35, "rampage maul"),
  ),

  // Can you spend small hits to land the great one?
  "gale-roc": warden(
    { health: 66, power: 106 },
    trait(on("roundStart", every(2), gain("veil"))),
    {
      buffet: cast("storm", attack("double", 55)),
      talon: attack("feint", 115),
      soar: charge(gain("veil")),
      skyfall: charged(attack("held-double", 90)),
    },
    phase(100, "buffet talon"),
    phase(60, "soar skyfall buffet talon"),
  ),

  // Can you hide while the lamp faces you, and strike while it turns away?
  "lighthouse-keeper": warden(
    { health: 90, power: 95 },
    trait(on("roundStart", every(2), gain("ward"), gain("focus"))),
    {
      "boat-hook": attack("single", 65),
      beam: cast("dawn", attack("held", 70, apply("burn", power(15)))),
      "sweeping-beam": cast("dawn", attack("late-second", 38)),
      breakers: cast("tide", attack("gallop", 24)),
    },
    phase(100, "boat-hook beam"),
    phase(50, "breakers sweeping-beam boat-hook beam"),
  ),

  // How long can you go without a miss?
  "headless-rider": warden(
    { health: 117, power: 99 },
    trait(
      on("hit", MISSED, gain("rage")),
      on("parry", atLeast(4, STREAK), damage(maxHealth(1), "self")),
    ),
    {
      canter: attack("gallop", 30),
      "ride-by": attack("double", 45),
      "ride-down": attack("stampede", 25),
      "thrown-head": cast("fire", attack("feint", 100)),
    },
    phase(100, "canter ride-by"),
    phase(65, "ride-down canter thrown-head"),
    phase(30, "ride-down canter/thrown-head"),
  ),

  // Can you keep something back for the fare?
  ferryman: warden(
    { health: 92, power: 85 },
    trait(bonus(60, below(3, ENERGY))),
    {
      pole: attack("held", 95),
      fare: hex(energy(-2), heal(maxHealth(3))),
      "cold-wake": cast("tide", attack("double", 52, energy(-1))),
      crossing: attack("late-second", 60),
    },
    phase(100, "pole cold-wake fare crossing"),
    phase(45, "crossing cold-wake pole", apply("hex", 3)),
  ),

  // Can you silence the bell before the third stroke?
  "bell-mourner": warden(
    { health: 110, power: 78, poise: 60 },
    trait(on("roundStart", every(2), apply("doom")), on("break", remove("doom", "other"))),
    {
      clapper: attack("held", 90),
      peal: cast("iron", attack("double", 42)),
      knell: cast("void", attack("toll", 30, apply("doom"))),
      keening: cast("void", attack("unparryable", 45, apply("weaken", 2))),
    },
    phase(100, "clapper peal"),
    phase(60, "knell peal keening clapper"),
  ),

  // Can you crack armour faster than he mends it?
  "deep-smith": warden(
    { health: 97, power: 74, poise: 60 },
    trait(on("fightStart", gain("shell")), on("break", gain("exposed", 3))),
    {
      hammer: attack("held", 120),
      "four-hands": attack("drumroll", 30),
      reforge: guard(gain("shell"), gain("rage")),
      quench: cast("fire", attack("held-double", 55, apply("burn", power(15)))),
    },
    phase(100, "hammer four-hands"),
    phase(55, "quench four-hands hammer reforge", gain("shell")),
  ),

  // Can you keep the lantern lit?
  "unlit-one": warden(
    { health: 93, power: 51 },
    trait(
      on("roundStart", below(2, FLAME), gain("ward")),
      once("round", on("parry", PERFECT, flame(1))),
      on("break", flame(2)),
    ),
    {
      pinch: attack("feint", 115, flame(-1)),
      snuff: hex(flame(-2)),
      corona: cast("void", attack("gallop", 45)),
      totality: cast("void", attack("masque", 45, flame(-1))),
    },
    phase(100, "pinch corona snuff corona"),
    phase(60, "totality pinch snuff corona"),
    phase(25, "totality corona/pinch", flame(-2)),
  ),
};
