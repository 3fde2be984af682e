import type { Boon, Table } from "../../sim/types/index.ts";
import {
  AGAIN,
  apply,
  atLeast,
  below,
  bite,
  bonus,
  damage,
  energy,
  every,
  flame,
  FLAME,
  from,
  gain,
  inStance,
  maxHealth,
  MISSED,
  notch,
  notches,
  on,
  once,
  own,
  per,
  PERFECT,
  power,
  shield,
  stacks,
  stagger,
  taking,
  tend,
  using,
  VARIED,
  WALL,
} from "../shorthand.ts";
import { boon } from "./boon.ts";

const onlyFor = (walker: string, boons: Table<Boon>): Table<Boon> =>
  Object.fromEntries(Object.entries(boons).map(([id, given]) => [id, { ...given, walker }]));

const TEMPO = stacks("tempo");

/** Four for each Walker. Of each four, some favour one answer to its question and some the other. */
export const walkersBoons: Table<Boon> = {
  ...onlyFor("wayfarer", {
    "change-of-step": boon("iron", on("act", VARIED, shield(maxHealth(2)), stagger(8))),
    "walking-song": boon("dawn", on("roundStart", every(3), gain("blessing", 2), energy(1))),
    "sure-footing": boon("fang", on("parry", inStance("braced"), damage(power(45)))),
    "well-packed": boon("venom", on("act", using("supply"), damage(power(80), "enemies"), AGAIN)),
  }),
  ...onlyFor("duellist", {
    "held-breath": boon("frost", bonus(per(9, TEMPO))),
    "second-intention": boon("storm", on("act", taking("flourish"), gain("tempo"))),
    "spilt-wine": boon(
      "blood",
      on("struck", MISSED, atLeast(1, TEMPO), damage(per(power(55), TEMPO), "enemies")),
    ),
    "open-line": boon("fang", on("break", gain("tempo", 2))),
  }),
  ...onlyFor("lampwright", {
    tallow: boon("blood", once("fight", on("kill", flame(1), damage(power(40), "enemies")))),
    afterglow: boon("dawn", on("act", using("skill"), shield(maxHealth(7)), energy(1))),
    "last-drop": boon("void", bonus(70, using("skill"), below(2, FLAME))),
    "moth-light": boon(
      "fire",
      on("roundStart", atLeast(4, FLAME), apply("burn", power(20), "enemies")),
    ),
  }),
  ...onlyFor("bell-bearer", {
    overtone: boon("storm", on("act", taking("toll"), shield(maxHealth(4)))),
    mortar: boon("iron", on("act", using("skill"), shield(maxHealth(5)))),
    "sounding-wall": boon(
      "tide",
      on("struck", atLeast(1, own("shield")), damage(power(25)), stagger(8)),
    ),
    "high-belfry": boon("dawn", bonus(per(2, WALL))),
  }),
  ...onlyFor("houndkeeper", {
    "slipped-leash": boon("storm", on("parry", PERFECT, bite("hound", 30))),
    hackles: boon("blood", on("cover", damage(power(45)), gain("rage"))),
    "marrow-bone": boon("tide", on("hit", from("companion"), tend("hound", maxHealth(3)))),
    "locked-jaw": boon("fang", on("hit", from("companion"), apply("bleed", power(8)), stagger(6))),
  }),
  ...onlyFor("magpie", {
    "one-for-sorrow": boon("void", on("steal", damage(power(35)))),
    "two-for-joy": boon("dawn", once("fight", on("act", using("stolen"), energy(1), AGAIN))),
    "light-fingers": boon("venom", on("steal", apply("weaken", 2), stagger(6))),
    "bright-hoard": boon(
      "storm",
      once("fight", on("steal", notch("bright-hoard"))),
      bonus(per(6, notches("bright-hoard")), using("stolen")),
    ),
  }),
};
