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
import { attack, call, cast, charge, charged, guard, threat } from "./moves.ts";
import { phase, warden } from "./warden.ts";

/** The Wardens of legs 13 to 20. Above each is the question that it asks. */
export const lastWardens: Table<Foe> = {
  // Can you thin a crowd that keeps coming?
  "moth-queen": warden(
    { health: 188, power: 177 },
    trait(bonus(per(14, FOES))),
    {
      brood: call(summon("dusk-moth"), summon("dusk-moth")),
      "wing-beat": attack("double", 40),
      "moon-dust": cast("void", attack("feint", 75, apply("weaken", 2))),
      courtship: attack("masque", 28),
      "dust-storm": cast("void", threat(13, 80)),
    },
    phase(100, "brood dust-storm wing-beat moon-dust wing-beat"),
    phase(50, "courtship dust-storm moon-dust brood wing-beat", summon("dusk-moth")),
  ),

  // Can you give a different answer each time?
  "night-sphinx": warden(
    { health: 119, power: 139 },
    trait(
      on("struck", using("strike"), gain("exposed", 2)),
      once("round", on("struck", using("skill"), gain("veil"))),
    ),
    {
      paw: attack("held", 105),
      riddle: cast("void", attack("feint", 95, apply("hex", 3))),
      "two-answers": attack("feint-double", 52),
      "three-ages": attack("toll", 38),
      verdict: cast("dawn", threat(12, 85)),
    },
    phase(100, "paw verdict riddle"),
    phase(65, "two-answers verdict paw/riddle"),
    phase(30, "three-ages verdict two-answers/riddle"),
  ),

  // Can you stop a wound from closing?
  "mire-hydra": warden(
    { health: 192, power: 103, poise: 80 },
    trait(
      on("roundEnd", heal(maxHealth(4))),
      on("struck", using("heavy"), gain("rot", 2)),
      on("break", gain("rot", 5)),
    ),
    {
      "two-heads": attack("double", 45),
      "three-heads": attack("gallop", 35),
      "four-heads": attack("drumroll", 30),
      bile: cast("venom", attack("beam", 80, apply("poison", power(20)))),
      coil: threat(14, 75),
    },
    phase(100, "two-heads coil bile"),
    phase(66, "three-heads coil bile"),
    phase(33, "four-heads coil bile"),
  ),

  // What will you do about blows that can't be parried?
  "glacier-giant": warden(
    { health: 169, power: 156, poise: 70 },
    trait(on("struck", stagger(12, "self"))),
    {
      tread: attack("late-second", 45, apply("chill", 2)),
      boulder: cast("frost", attack("held", 120)),
      "lift-the-ice": charge(),
      calving: charged(threat(18, 130)),
    },
    phase(100, "tread boulder lift-the-ice calving"),
    phase(45, "lift-the-ice calving boulder tread", gain("rage", 2)),
  ),

  // Dare you leave your steady stance?
  "kite-dragon": warden(
    { health: 191, power: 125 },
    trait(bonus(50, inStance("steady"))),
    {
      loop: attack("feint", 80),
      streamers: attack("gallop", 27, apply("bleed", power(8))),
      "cut-string": attack("feint-double", 42),
      "festival-fire": cast("fire", attack("masque", 30)),
      tangle: threat(12, 70),
    },
    phase(100, "loop tangle streamers"),
    phase(65, "cut-string tangle loop/streamers"),
    phase(30, "festival-fire tangle cut-string/streamers"),
  ),

  // Can you last without healing?
  leviathan: warden(
    { health: 187, power: 98 },
    trait(on("roundStart", apply("rot"))),
    {
      swell: cast("tide", attack("quick-beam", 58)),
      fluke: attack("held", 120),
      sound: charge(gain("veil", 2)),
      breach: charged(attack("held-double", 90)),
      "great-waves": cast("tide", attack("toll", 40)),
      whirlpool: cast("tide", threat(12, 110)),
    },
    phase(100, "swell whirlpool fluke"),
    phase(70, "sound breach swell whirlpool fluke"),
    phase(30, "great-waves whirlpool sound breach swell"),
  ),

  // Have you saved enough to stop it rising again?
  "cinder-phoenix": warden(
    { health: 240, power: 112, poise: 70 },
    trait(on("roundStart", below(45, HEALTH), apply("burn", power(10)))),
    {
      pinions: cast("fire", attack("gallop", 34, apply("burn", power(8)))),
      dive: attack("feint", 110),
      "burn-down": charge(),
      rebirth: charge(heal(maxHealth(25)), CLEANSE),
      "new-fire": charged(cast("fire", attack("drumroll", 50))),
      "heat-wave": cast("fire", threat(13, 90)),
    },
    phase(100, "pinions heat-wave dive"),
    phase(45, "burn-down rebirth new-fire dive heat-wave pinions dive heat-wave pinions"),
  ),

  // It has walked as far as you. Can you do it all?
  "first-walker": warden(
    { health: 247, power: 101 },
    trait(on("parry", PERFECT, gain("rage")), on("break", remove("rage"))),
    {
      "old-strike": attack("beam-quick", 50),
      "old-brace": guard(shield(maxHealth(8)), gain("focus")),
      "old-trick": attack("masque", 32),
      "long-road": attack("stampede", 27),
      "raise-lantern": charge(flame(-1)),
      daybreak: charged(cast("dawn", threat(18, 110))),
      "old-weight": threat(12, 105),
    },
    phase(100, "old-strike old-weight old-trick old-brace"),
    phase(
      66,
      "long-road old-trick/old-strike old-weight",
      summon("razor-swift"),
      summon("vesper-bat"),
    ),
    phase(33, "raise-lantern daybreak long-road old-trick", CLEANSE),
  ),
};
