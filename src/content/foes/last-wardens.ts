import type { Foe, Table } from "../../sim/types/index.ts";
import {
  apply,
  below,
  bonus,
  CLEANSE,
  flame,
  FOES,
  gain,
  heal,
  HEALTH,
  inStance,
  maxHealth,
  on,
  once,
  per,
  PERFECT,
  power,
  remove,
  shield,
  stagger,
  summon,
  trait,
  using,
} from "../shorthand.ts";
import { attack, call, cast, charge, charged, guard } from "./moves.ts";
import { phase, warden } from "./warden.ts";

/** The Wardens of legs 13 to 20. Above each is the question that it asks. */
export const lastWardens: Table<Foe> = {
  // Can you thin a crowd that keeps coming?
  "moth-queen": warden(
    { health: 99, power: 106 },
    trait(bonus(per(14, FOES))),
    {
      brood: call(summon("dusk-moth"), summon("dusk-moth")),
      "wing-beat": attack("double", 40),
      "moon-dust": cast("void", attack("feint", 75, apply("weaken", 2))),
      courtship: attack("masque", 28),
    },
    phase(100, "brood wing-beat moon-dust wing-beat"),
    phase(50, "courtship moon-dust brood wing-beat", summon("dusk-moth")),
  ),

  // Can you give a different answer each time?
  "night-sphinx": warden(
    { health: 85, power: 86 },
    trait(
      on("struck", using("strike"), gain("exposed", 2)),
      once("round", on("struck", using("skill"), gain("veil"))),
    ),
    {
      paw: attack("held", 105),
      riddle: cast("void", attack("feint", 95, apply("hex", 3))),
      "two-answers": attack("feint-double", 52),
      "three-ages": attack("toll", 38),
    },
    phase(100, "paw riddle"),
    phase(65, "two-answers paw/riddle"),
    phase(30, "three-ages two-answers/riddle"),
  ),

  // Can you stop a wound from closing?
  "mire-hydra": warden(
    { health: 92, power: 94, poise: 80 },
    trait(
      on("roundEnd", heal(maxHealth(4))),
      on("struck", using("heavy"), gain("rot", 2)),
      on("break", gain("rot", 5)),
    ),
    {
      "two-heads": attack("double", 45),
      "three-heads": attack("gallop", 35),
      "four-heads": attack("drumroll", 30),
      bile: cast("venom", attack("held", 80, apply("poison", power(20)))),
    },
    phase(100, "two-heads bile"),
    phase(66, "three-heads bile"),
    phase(33, "four-heads bile"),
  ),

  // What will you do about blows that can't be parried?
  "glacier-giant": warden(
    { health: 71, power: 78, poise: 70 },
    trait(on("struck", stagger(12, "self"))),
    {
      tread: attack("unparryable", 45, apply("chill", 2)),
      boulder: cast("frost", attack("held", 120)),
      "lift-the-ice": charge(),
      calving: charged(attack("unparryable", 130)),
    },
    phase(100, "tread boulder lift-the-ice calving"),
    phase(45, "lift-the-ice calving boulder tread", gain("rage", 2)),
  ),

  // Dare you leave your steady stance?
  "kite-dragon": warden(
    { health: 109, power: 77 },
    trait(bonus(50, inStance("steady"))),
    {
      loop: attack("feint", 80),
      streamers: attack("gallop", 27, apply("bleed", power(8))),
      "cut-string": attack("feint-double", 42),
      "festival-fire": cast("fire", attack("masque", 30)),
    },
    phase(100, "loop streamers"),
    phase(65, "cut-string loop/streamers"),
    phase(30, "festival-fire cut-string/streamers"),
  ),

  // Can you last without healing?
  leviathan: warden(
    { health: 115, power: 50 },
    trait(on("roundStart", apply("rot"))),
    {
      swell: cast("tide", attack("late-second", 58)),
      fluke: attack("held", 120),
      sound: charge(gain("veil", 2)),
      breach: charged(attack("held-double", 90)),
      "great-waves": cast("tide", attack("toll", 40)),
    },
    phase(100, "swell fluke"),
    phase(70, "sound breach swell fluke"),
    phase(30, "great-waves sound breach swell"),
  ),

  // Have you saved enough to stop it rising again?
  "cinder-phoenix": warden(
    { health: 93, power: 67, poise: 70 },
    trait(on("roundStart", below(45, HEALTH), apply("burn", power(10)))),
    {
      pinions: cast("fire", attack("gallop", 34, apply("burn", power(8)))),
      dive: attack("feint", 110),
      "burn-down": charge(),
      rebirth: charge(heal(maxHealth(25)), CLEANSE),
      "new-fire": charged(cast("fire", attack("drumroll", 50))),
    },
    phase(100, "pinions dive"),
    phase(45, "burn-down rebirth new-fire dive pinions dive pinions"),
  ),

  // It has walked as far as you. Can you do it all?
  "first-walker": warden(
    { health: 109, power: 44 },
    trait(on("parry", PERFECT, gain("rage")), on("break", remove("rage"))),
    {
      "old-strike": attack("held-double", 50),
      "old-brace": guard(shield(maxHealth(8)), gain("focus")),
      "old-trick": attack("masque", 32),
      "long-road": attack("stampede", 27),
      "raise-lantern": charge(flame(-1)),
      daybreak: charged(cast("dawn", attack("unparryable", 125))),
    },
    phase(100, "old-strike old-trick old-brace"),
    phase(66, "long-road old-trick/old-strike", summon("razor-swift"), summon("vesper-bat")),
    phase(33, "raise-lantern daybreak long-road old-trick", CLEANSE),
  ),
};
