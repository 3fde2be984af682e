import type { Element, Foe, Keepsake, Skill, Table } from "../sim/types/index.ts";
import {
  AGAIN,
  apply,
  below,
  CLEANSE,
  damage,
  echo,
  energy,
  every,
  flame,
  FLAME,
  gain,
  giving,
  heal,
  HEALTH,
  inStance,
  lasts,
  maxHealth,
  multiply,
  on,
  once,
  per,
  PERFECT,
  power,
  REPEATED,
  shield,
  stagger,
  STREAK,
  trait,
  type TraitPart,
  twice,
  using,
  VARIED,
} from "./shorthand.ts";
import { braced, counter, heavy, skill } from "./skills/skill.ts";

const keepsake = (element: Element, ...parts: TraitPart[]): Keepsake => ({
  ...trait(...parts),
  element,
});

interface Trophies {
  /** It has the id of the Warden's own move, whose name and look it takes. */
  readonly move: readonly [id: string, Skill];
  readonly keepsake: readonly [id: string, Keepsake];
}

const OF_WARDENS: Table<Trophies> = {
  "antlered-warden": {
    move: ["wild-charge", heavy(skill(4, "fang", { percent: 250, stagger: 75 }))],
    keepsake: [
      "antler-crown",
      keepsake("fang", on("fightStart", stagger(35, "enemies")), on("break", heal(maxHealth(3)))),
    ],
  },
  "rose-widow": {
    move: [
      "last-dance",
      counter(170, skill(3, "blood", { percent: 55, times: 2 }, apply("bleed", power(40)))),
    ],
    keepsake: [
      "black-rose",
      keepsake("blood", lasts("bleed"), once("round", on("hit", apply("bleed", power(6))))),
    ],
  },
  "hourglass-king": {
    move: ["stolen-hour", skill(3, "dawn", { percent: 75 }, AGAIN)],
    keepsake: ["hourglass", keepsake("dawn", on("roundStart", every(4), AGAIN))],
  },
  "mother-root": {
    move: [
      "strangle",
      skill(3, "venom", { percent: 90 }, apply("poison", power(55)), apply("weaken", 2)),
    ],
    keepsake: [
      "root-cage",
      keepsake("venom", { rule: "shieldLasts" }, on("fightStart", shield(maxHealth(6)))),
    ],
  },
  "winter-bear": {
    move: [
      "slumber",
      braced(skill(2, "frost", null, heal(maxHealth(4)), shield(maxHealth(12)), gain("rage", 4))),
    ],
    keepsake: [
      "bear-pelt",
      keepsake("frost", once("round", on("struck", gain("rage", 2), apply("chill")))),
    ],
  },
  "gale-roc": {
    move: [
      "skyfall",
      heavy(skill(5, "storm", { percent: 160, times: 2, stagger: 20 }, gain("veil"))),
    ],
    keepsake: ["roc-feather", keepsake("storm", on("fightStart", AGAIN), { startEnergy: -1 })],
  },
  "lighthouse-keeper": {
    move: [
      "sweeping-beam",
      skill(
        4,
        "dawn",
        { percent: 160, all: true },
        apply("burn", power(35), "enemies"),
        apply("exposed", 2, "enemies"),
      ),
    ],
    keepsake: ["great-lens", keepsake("dawn", { rule: "flameLasts" })],
  },
  "headless-rider": {
    move: [
      "ride-down",
      skill(3, "fire", { percent: 45, times: 4 }, damage(per(power(12), STREAK))),
    ],
    keepsake: [
      "empty-bridle",
      keepsake("fire", { finisher: 150 }, on("finisher", stagger(40), energy(1))),
    ],
  },
  ferryman: {
    move: ["fare", skill(1, "tide", { percent: 130 }, energy(4), damage(maxHealth(3), "self"))],
    keepsake: ["obol", keepsake("tide", { rule: "bloodPays", percent: 3 })],
  },
  "bell-mourner": {
    move: ["knell", skill(3, "iron", { percent: 110, all: true, stagger: 60 })],
    keepsake: [
      "cracked-bell",
      keepsake("iron", echo("break"), on("break", damage(power(40), "enemies"))),
    ],
  },
  "deep-smith": {
    move: ["reforge", braced(skill(3, "fire", { percent: 70 }, gain("ward"), gain("rage", 4)))],
    keepsake: [
      "smiths-tongs",
      keepsake("iron", twice("brace"), on("act", using("brace"), gain("rage"))),
    ],
  },
  "unlit-one": {
    move: ["snuff", skill(2, "void", { percent: 140 }, damage(per(power(45), FLAME)), flame(-1))],
    keepsake: [
      "black-candle",
      keepsake(
        "void",
        multiply(40, below(3, FLAME)),
        once("fight", on("parry", PERFECT, apply("weaken", 3))),
      ),
    ],
  },
  "moth-queen": {
    move: [
      "moon-dust",
      skill(
        2,
        "void",
        { percent: 85, all: true },
        apply("weaken", 3, "enemies"),
        apply("poison", power(20), "enemies"),
      ),
    ],
    keepsake: [
      "silk-cocoon",
      keepsake(
        "void",
        once("fight", on("struck", below(30, HEALTH), CLEANSE, gain("veil", 3), AGAIN)),
      ),
    ],
  },
  "night-sphinx": {
    move: ["riddle", skill(2, "void", { percent: 100 }, gain("focus"), apply("exposed", 2))],
    keepsake: ["sphinx-mask", keepsake("dawn", multiply(35, VARIED), multiply(-20, REPEATED))],
  },
  "mire-hydra": {
    move: ["four-heads", skill(4, "venom", { percent: 62, times: 4 }, apply("poison", power(30)))],
    keepsake: [
      "hydra-tooth",
      keepsake(
        "venom",
        echo("afflict"),
        on("afflict", giving("poison"), heal(maxHealth(1))),
        once("round", on("hit", apply("poison", power(8)))),
      ),
    ],
  },
  "glacier-giant": {
    move: [
      "calving",
      heavy(
        skill(6, "frost", { percent: 340, all: true, stagger: 50 }, apply("chill", 3, "enemies")),
      ),
    ],
    keepsake: ["glacier-heart", keepsake("frost", { rule: "parriesAll" })],
  },
  "kite-dragon": {
    move: ["festival-fire", counter(190, skill(3, "fire", { percent: 42, times: 3, all: true }))],
    keepsake: [
      "kite-string",
      keepsake("storm", multiply(35, inStance("riposte")), multiply(35, inStance("open"))),
    ],
  },
  leviathan: {
    move: ["breach", heavy(skill(7, "tide", { percent: 300, stagger: 30 }, apply("stun")))],
    keepsake: [
      "drowned-pearl",
      keepsake("tide", twice("supply"), on("act", using("supply"), AGAIN)),
    ],
  },
  "cinder-phoenix": {
    move: [
      "rebirth",
      skill(
        4,
        "fire",
        null,
        CLEANSE,
        heal(maxHealth(6)),
        gain("blessing", 3),
        apply("burn", power(110), "enemies"),
      ),
    ],
    keepsake: [
      "phoenix-ember",
      keepsake("fire", echo("roundEnd"), on("roundEnd", apply("burn", power(7), "enemies"))),
    ],
  },
  "first-walker": {
    move: [
      "daybreak",
      skill(
        6,
        "dawn",
        { percent: 260, all: true, stagger: 40 },
        damage(per(power(30), FLAME), "enemies"),
        flame(1),
      ),
    ],
    keepsake: ["first-lantern", keepsake("dawn", { rule: "parryIsPerfect" })],
  },
};

const all = Object.values(OF_WARDENS);
export const wardenMoves: Table<Skill> = Object.fromEntries(all.map((it) => it.move));
export const keepsakes: Table<Keepsake> = Object.fromEntries(all.map((it) => it.keepsake));

export function withTrophies(id: string, foe: Foe): Foe {
  const given = OF_WARDENS[id];
  return given ? { ...foe, trophies: { move: given.move[0], keepsake: given.keepsake[0] } } : foe;
}
