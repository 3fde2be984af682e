import type { Table, Trait, Walker } from "../sim/types/index.ts";
import {
  AGAIN,
  atLeast,
  below,
  bonus,
  BROKEN,
  CLEANSE,
  energy,
  every,
  gain,
  heal,
  HEALTH,
  hit,
  inStance,
  maxHealth,
  MISSED,
  on,
  once,
  PERFECT,
  ROUND,
  shield,
  stagger,
  STREAK,
  trait,
  using,
} from "./shorthand.ts";

export const perks: Table<Trait> = {
  "first-blood": trait(bonus(35, below(2, ROUND))),
  "follow-through": trait(on("act", using("heavy"), hit(35, "rest"), stagger(10))),
  bloodlust: trait(on("kill", energy(1), gain("rage"))),
  overpower: trait(bonus(30, BROKEN)),

  "dug-in": trait(on("act", using("brace"), shield(maxHealth(4)))),
  "shrug-off": trait(once("fight", on("struck", MISSED, gain("veil")))),
  "hard-edges": trait(on("struck", inStance("braced"), stagger(12))),
  "standing-stone": trait(on("fightStart", shield(maxHealth(12)))),

  "deep-breath": trait(on("act", using("supply"), energy(2))),
  "clean-blood": trait(on("roundStart", every(4), CLEANSE, heal(maxHealth(2)))),
  "not-yet": trait(once("fight", on("struck", below(25, HEALTH), gain("regen", maxHealth(5))))),
  "well-fed": trait(bonus(20, atLeast(80, HEALTH))),

  "keen-edge": trait(on("parry", PERFECT, stagger(6))),
  "parting-shot": trait({ finisher: 80 }, on("finisher", energy(1))),
  "cold-read": trait(on("break", gain("focus"))),
  "in-the-gap": trait(once("fight", on("parry", PERFECT, atLeast(3, STREAK), AGAIN))),
};

/** What every tenth point gives a Walker that has no perks of its own. */
export const usualPerks: Walker["perks"] = {
  might: ["first-blood", "follow-through", "bloodlust", "overpower"],
  guard: ["dug-in", "shrug-off", "hard-edges", "standing-stone"],
  vigor: ["deep-breath", "clean-blood", "not-yet", "well-fed"],
  precision: ["keen-edge", "parting-shot", "cold-read", "in-the-gap"],
};
