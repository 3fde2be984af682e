import type { Rule, Table } from "../sim/types/index.ts";
import {
  apply,
  atLeast,
  barred,
  below,
  bonus,
  CLEANSE,
  damage,
  energy,
  every,
  flame,
  FLAME,
  gain,
  heal,
  HEALTH,
  maxHealth,
  MISSED,
  multiply,
  ofDamage,
  on,
  once,
  own,
  per,
  PERFECT,
  power,
  remove,
  REPEATED,
  ROUND,
  share,
  stacks,
  stagger,
  trait,
  type TraitPart,
  using,
} from "./shorthand.ts";

const forHero = (...parts: TraitPart[]): Rule => ({ hero: trait(...parts) });
const forFoes = (...parts: TraitPart[]): Rule => ({ foes: trait(...parts) });
const forAll = (...parts: TraitPart[]): Rule => ({ ...forHero(...parts), ...forFoes(...parts) });

const LINGERING = on(
  "roundEnd",
  atLeast(1, stacks("poison")),
  gain("poison", share(25, stacks("poison"))),
);

const OF_BIOMES: Table<Rule> = {
  greenway: forHero(on("break", energy(2))),
  bloomvale: {
    ...forHero(on("act", using("brace"), heal(maxHealth(3)))),
    ...forFoes(on("roundEnd", heal(power(8)))),
  },
  sunsands: forHero(
    bonus(30, using("skill")),
    on("act", using("skill"), gain("burn", maxHealth(2))),
  ),
  mirewood: {
    ...forHero(on("hit", using("strike"), apply("poison", power(15))), LINGERING),
    ...forFoes(LINGERING),
  },
  frostmarch: forHero(on("roundEnd", gain("chill", 2)), on("act", using("skill"), remove("chill"))),
  skyreach: { ...forHero(on("roundStart", energy(1))), ...forFoes({ damage: 15 }) },
  stormcoast: forHero(on("roundStart", every(2), gain("spark"))),
  duskvale: forHero(on("kill", gain("rage"), energy(1))),
  gloomfen: { ...forHero(bonus(per(6, FLAME))), ...forFoes(bonus(25, below(3, FLAME))) },
  ashfall: forAll(bonus(35, below(50, HEALTH))),
  emberdeep: forAll(on("hit", apply("burn", ofDamage(10)))),
  voidreach: forHero({ cost: -1, healing: -50 }),
};

/** Each rank after the first adds the next. */
const OF_RANKS: Table<Rule> = {
  desperate: forFoes(bonus(25, below(35, HEALTH))),
  prepared: forFoes(on("fightStart", gain("veil"))),
  cruel: forFoes(on("hit", MISSED, apply("bleed", power(10)))),
  unbowed: forFoes(on("break", CLEANSE, gain("rage", 2))),
  vengeful: forFoes(on("death", apply("rage", 2, "allies"))),
  tireless: forFoes(bonus(per(3, ROUND))),
};

const OF_ELITES: Table<Rule> = {
  thorned: forFoes(on("struck", damage(power(10)))),
  armoured: forFoes(on("fightStart", gain("shell")), on("struck", stagger(8, "self"))),
  vampiric: forFoes(on("hit", heal(ofDamage(70)))),
  frenzied: forFoes(on("roundEnd", gain("rage"))),
  venomous: forFoes(on("hit", MISSED, apply("poison", power(15)))),
  shrouded: forFoes(on("roundStart", every(3), gain("veil"))),
  smouldering: forFoes(on("roundStart", every(2), apply("burn", power(12)))),
  draining: forFoes(on("roundStart", every(2), energy(-1))),
};

const OF_DAYS: Table<Rule> = {
  glass: forAll({ damage: 40 }),
  surge: { ...forHero({ startEnergy: 7 }), ...forFoes({ defence: 20 }) },
  duel: { ...forHero(on("parry", PERFECT, damage(power(50)))), ...forFoes({ damage: 20 }) },
  wildfire: forAll(on("hit", apply("burn", ofDamage(25)))),
  siege: {
    ...forHero(on("act", using("brace"), damage(share(120, own("shield"))))),
    ...forFoes({ damage: 20 }),
  },
  "blood-moon": forAll(on("hit", heal(ofDamage(20)))),
  brittle: { ...forHero({ stagger: 100 }), ...forFoes(on("fightStart", gain("shell"))) },
  thunder: { ...forHero(on("roundStart", gain("spark"))), ...forFoes({ defence: 25 }) },
  fog: forAll(on("roundStart", every(3), gain("veil"))),
  avalanche: forAll(bonus(per(10, ROUND))),
  bright: forAll(bonus(per(8, FLAME))),
  powder: forFoes({ damage: 10 }, on("death", damage(maxHealth(60), "allies"))),
};

/** The handicaps that the edges of a Warden's row offer. */
const OF_TERMS: Table<Rule> = {
  enraged: forFoes({ damage: 30 }),
  winded: forHero({ cost: 1 }),
  "empty-pouch": forHero(barred("supply")),
  rising: forFoes(bonus(per(6, ROUND))),
  plated: forFoes(on("fightStart", gain("shell"))),
  bloodied: forHero(on("fightStart", damage(share(25, own("health")), "self"))),
  unshielded: forHero(barred("brace")),
};

/** Each is hard on some builds and nothing to others, so that a crossroads has no one right way. */
const OF_OMENS: Table<Rule> = {
  "omen-thorns": forFoes(once("round", on("struck", damage(power(14))))),
  "omen-embers": forHero(on("roundStart", every(3), gain("burn", maxHealth(3)))),
  "omen-wrath": forFoes(bonus(per(5, ROUND))),
  "omen-iron": forFoes(on("fightStart", gain("shell")), on("break", CLEANSE)),
  "omen-mist": forFoes(on("roundStart", every(3), gain("veil"))),
  "omen-weariness": forHero(on("roundStart", every(2), energy(-1))),
  "omen-roots": forFoes(on("roundEnd", heal(maxHealth(2)))),
  "omen-blight": forHero({ healing: -40, shield: -25 }),
};

const OF_NIGHTS: Table<Rule> = {
  wary: forHero(multiply(-50, REPEATED)),
  "bitter-draughts": forHero({ healing: -25 }, on("act", using("supply"), gain("weaken", 3))),
  guttering: forHero(on("roundStart", every(4), flame(-1))),
};

export const rules: Table<Rule> = {
  ...OF_BIOMES,
  ...OF_RANKS,
  ...OF_ELITES,
  ...OF_DAYS,
  ...OF_TERMS,
  ...OF_OMENS,
  ...OF_NIGHTS,
};
export const ranks = Object.keys(OF_RANKS);
export const marks = Object.keys(OF_ELITES);
