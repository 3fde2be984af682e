import type { Boon, Element, Table } from "../../sim/types/index.ts";
import {
  AFFLICTIONS,
  AGAIN,
  apply,
  barred,
  below,
  bonus,
  BROKEN,
  clear,
  damage,
  echo,
  flame,
  FLAME,
  from,
  gain,
  heal,
  HEALTH,
  hit,
  lasts,
  maxHealth,
  MISSED,
  multiply,
  notch,
  notches,
  ofDamage,
  on,
  once,
  own,
  per,
  PERFECT,
  power,
  ROUND,
  share,
  stagger,
  their,
  type TraitPart,
  twice,
  using,
} from "../shorthand.ts";
import { boon } from "./boon.ts";

const wild = (element: Element, ...parts: TraitPart[]): Boon => ({
  ...boon(element, ...parts),
  wild: true,
});

/** Each multiplies, grows for the rest of the run, or rewrites a rule. Its price comes last. */
export const wildBoons: Table<Boon> = {
  // Those that multiply.
  "thin-ice": wild("frost", multiply(70), { frailty: 45 }),
  "open-door": wild("fire", multiply(80), { rule: "stance", stance: "open" }),
  "last-breath": wild("blood", multiply(140, below(40, HEALTH)), { healing: -40 }),
  "black-lantern": wild("void", multiply(75, below(3, FLAME)), on("fightStart", flame(-1))),
  beacon: wild("dawn", multiply(per(16, FLAME)), once("round", on("struck", MISSED, flame(-1)))),
  crescendo: wild("storm", multiply(per(16, ROUND)), multiply(-45, below(3, ROUND))),
  "plague-doctor": wild(
    "venom",
    multiply(per(28, their(AFFLICTIONS))),
    on("roundStart", gain("poison", maxHealth(1))),
  ),
  puppeteer: wild("void", multiply(130, from("boon")), multiply(-35, from("skill"))),
  "duel-to-death": wild(
    "fang",
    multiply(170, from("counter")),
    on("parry", PERFECT, hit(25)),
    barred("brace"),
  ),

  // Those that grow.
  "unbroken-thread": wild(
    "dawn",
    on("parry", PERFECT, notch("unbroken-thread")),
    multiply(per(9, notches("unbroken-thread"))),
    on("struck", MISSED, clear("unbroken-thread")),
  ),
  "tally-stick": wild(
    "blood",
    once("fight", on("kill", notch("tally-stick"))),
    multiply(per(2, notches("tally-stick"))),
    { vigor: -20 },
  ),
  "bell-collector": wild(
    "iron",
    once("fight", on("break", notch("bell-collector"))),
    multiply(per(6, notches("bell-collector")), BROKEN),
    { startEnergy: -2 },
  ),
  encore: wild(
    "dawn",
    on("finisher", notch("encore"), AGAIN),
    multiply(per(5, notches("encore"))),
    { defence: -12 },
  ),
  "scar-tissue": wild(
    "iron",
    once("fight", on("struck", below(40, HEALTH), notch("scar-tissue"))),
    multiply(per(6, notches("scar-tissue"))),
    { healing: -25 },
  ),
  overflow: wild(
    "tide",
    on("kill", notch("overflow", share(100, own("overkill")))),
    on("fightStart", damage(share(120, notches("overflow"))), clear("overflow")),
    { vigor: -8 },
  ),

  // Those that rewrite a rule.
  "hall-of-echoes": wild("void", echo("parry"), on("parry", damage(power(10))), {
    rule: "noGuard",
  }),
  "stuck-clock": wild(
    "iron",
    echo("roundStart"),
    echo("roundEnd"),
    on("roundEnd", damage(power(14))),
    { frailty: 20 },
  ),
  "undying-fire": wild(
    "fire",
    lasts("burn"),
    once("round", on("hit", apply("burn", power(18)))),
    on("act", using("heavy"), gain("burn", maxHealth(1))),
  ),
  "slow-rot": wild(
    "venom",
    lasts("poison"),
    once("round", on("parry", apply("poison", power(20), "enemies"))),
    { healing: -30 },
  ),
  dominoes: wild("storm", { rule: "boonsHit" }, on("act", damage(power(15))), { cost: 1 }),
  "second-hand": wild(
    "fang",
    twice("strike"),
    on("hit", using("strike"), stagger(5)),
    barred("brace"),
  ),
  "echoing-word": wild("dawn", twice("skill"), { cost: 2 }),
  "red-ledger": wild("blood", { rule: "bloodPays", percent: 2 }, bonus(25, using("skill")), {
    healing: -25,
  }),
  "living-wall": wild(
    "iron",
    { rule: "shieldLasts" },
    { shield: 30 },
    on("roundEnd", damage(share(22, own("shield")))),
    multiply(-25, from("skill")),
  ),
  "fools-grace": wild("dawn", { rule: "parryIsPerfect" }, { rule: "noGuard" }, { frailty: 50 }),
  "crimson-tide": wild(
    "blood",
    on("hit", heal(ofDamage(3))),
    on("heal", damage(share(220, own("healed")), "enemies")),
    barred("supply"),
  ),
};
