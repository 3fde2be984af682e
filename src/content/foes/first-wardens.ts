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
import { attack, buff, call, cast, charge, charged, guard, hex, threat } from "./moves.ts";
import { phase, warden } from "./warden.ts";

/** The Wardens of legs 2 to 12. Above each is the question that it asks. */
export const firstWardens: Table<Foe> = {
  // Can you make every hit count, when each one costs you?
  "rose-widow": warden(
    { health: 128, power: 122 },
    trait(on("struck", damage(power(9)))),
    {
      curtsy: attack("feint", 100),
      needlework: attack("double", 42, apply("bleed", power(12))),
      "full-bloom": guard(gain("thorns", 2)),
      "last-dance": attack("feint-double", 62),
      embrace: threat(13, 80, apply("bleed", power(8))),
    },
    phase(100, "curtsy embrace needlework"),
    phase(55, "full-bloom embrace last-dance needlework curtsy/last-dance"),
  ),

  // Can you be quick?
  "hourglass-king": warden(
    { health: 178, power: 132 },
    trait(bonus(per(10, ROUND))),
    {
      sceptre: attack("held", 75),
      "running-sand": cast("dawn", attack("gallop", 25)),
      "stolen-hour": attack("late-second", 40, energy(-1)),
      "turn-the-glass": hex(apply("doom", 2)),
      sandstorm: cast("dawn", threat(12, 65)),
    },
    phase(100, "sceptre sandstorm running-sand"),
    phase(60, "stolen-hour sandstorm turn-the-glass running-sand sceptre"),
    phase(25, "stolen-hour sandstorm running-sand", apply("doom")),
  ),

  // Will you turn from her to kill what shields her?
  "mother-root": warden(
    { health: 133, power: 144 },
    trait(on("roundStart", atLeast(2, FOES), gain("ward"))),
    {
      bough: attack("held", 120),
      "open-cage": call(summon("mire-lamprey")),
      creepers: attack("double", 45, apply("poison", power(12))),
      strangle: attack("beam", 120, apply("rot", 2)),
      upheaval: threat(13, 110),
    },
    phase(100, "bough upheaval open-cage strangle creepers"),
    phase(45, "strangle upheaval creepers open-cage bough"),
  ),

  // Will you make ready before you wake him?
  "winter-bear": warden(
    { health: 161, power: 245 },
    trait(once("round", on("struck", gain("rage")))),
    {
      slumber: buff(heal(maxHealth(3))),
      "turn-over": attack("held", 60),
      maul: attack("double", 42, apply("chill", 2)),
      "rear-up": charge(),
      icefall: charged(threat(20, 95)),
      rampage: attack("drumroll", 25),
    },
    phase(100, "slumber slumber turn-over"),
    phase(88, "maul rampage rear-up icefall"),
    phase(35, "rampage maul rampage rear-up icefall"),
  ),

  // Can you spend small hits to land the great one?
  "gale-roc": warden(
    { health: 149, power: 148 },
    trait(on("roundStart", every(2), gain("veil"))),
    {
      buffet: cast("storm", attack("beam-quick", 55)),
      talon: attack("feint", 115),
      soar: charge(gain("veil")),
      skyfall: charged(attack("held-double", 90)),
      downdraught: cast("storm", threat(12, 90)),
    },
    phase(100, "buffet downdraught talon"),
    phase(60, "soar skyfall buffet downdraught talon"),
  ),

  // Can you hide while the lamp faces you, and strike while it turns away?
  "lighthouse-keeper": warden(
    { health: 168, power: 133 },
    trait(on("roundStart", every(2), gain("ward"), gain("focus"))),
    {
      "boat-hook": attack("single", 65),
      beam: cast("dawn", attack("beam", 70, apply("burn", power(15)))),
      "sweeping-beam": cast("dawn", attack("two-beams", 38)),
      breakers: cast("tide", attack("gallop", 24)),
      foghorn: cast("tide", threat(13, 55, apply("weaken", 2))),
    },
    phase(100, "boat-hook foghorn beam beam"),
    phase(50, "breakers foghorn sweeping-beam beam"),
  ),

  // How long can you go without a miss?
  "headless-rider": warden(
    { health: 193, power: 217 },
    trait(
      on("hit", MISSED, gain("rage")),
      on("parry", atLeast(4, STREAK), damage(maxHealth(1), "self")),
    ),
    {
      canter: attack("gallop", 30),
      "ride-by": attack("double", 45),
      "ride-down": attack("stampede", 25),
      "thrown-head": cast("fire", attack("feint", 100)),
      trample: threat(12, 85),
    },
    phase(100, "canter trample ride-by"),
    phase(65, "ride-down trample canter thrown-head"),
    phase(30, "ride-down trample canter/thrown-head"),
  ),

  // Can you keep something back for the fare?
  ferryman: warden(
    { health: 145, power: 174 },
    trait(bonus(60, below(3, ENERGY))),
    {
      pole: attack("held", 95),
      fare: hex(energy(-2), heal(maxHealth(3))),
      "cold-wake": cast("tide", attack("double", 52, energy(-1))),
      crossing: attack("quick-beam", 60),
      undertow: cast("tide", threat(13, 105)),
    },
    phase(100, "pole undertow cold-wake fare crossing"),
    phase(45, "crossing undertow cold-wake pole", apply("hex", 3)),
  ),

  // Can you silence the bell before the third stroke?
  "bell-mourner": warden(
    { health: 170, power: 138, poise: 60 },
    trait(on("roundStart", every(2), apply("doom")), on("break", remove("doom", "other"))),
    {
      clapper: attack("held", 90),
      peal: cast("iron", attack("double", 42)),
      knell: cast("void", attack("toll", 30, apply("doom"))),
      keening: cast("void", threat(13, 75, apply("weaken", 2))),
    },
    phase(100, "clapper keening peal"),
    phase(60, "knell keening peal clapper"),
  ),

  // Can you crack armour faster than he mends it?
  "deep-smith": warden(
    { health: 148, power: 131, poise: 60 },
    trait(on("fightStart", gain("shell")), on("break", gain("exposed", 3))),
    {
      hammer: attack("held", 120),
      "four-hands": attack("drumroll", 30),
      reforge: guard(gain("shell"), gain("rage")),
      quench: cast("fire", attack("beam-quick", 55, apply("burn", power(15)))),
      "anvil-drop": threat(10, 105),
    },
    phase(100, "hammer anvil-drop four-hands"),
    phase(55, "quench anvil-drop four-hands hammer reforge", gain("shell")),
  ),

  // Can you keep the lantern lit?
  "unlit-one": warden(
    { health: 115, power: 128 },
    trait(
      on("roundStart", below(2, FLAME), gain("ward")),
      once("round", on("parry", PERFECT, flame(1))),
      on("break", flame(2)),
    ),
    {
      pinch: attack("feint", 115, flame(-1)),
      snuff: hex(flame(-2)),
      corona: cast("void", attack("beam-quick", 66)),
      totality: cast("void", attack("masque", 45, flame(-1))),
      smother: cast("void", threat(12, 125)),
    },
    phase(100, "pinch smother corona snuff corona"),
    phase(60, "totality smother pinch snuff corona"),
    phase(25, "totality smother corona/pinch", flame(-2)),
  ),
};
