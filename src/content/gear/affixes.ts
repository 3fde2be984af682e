import type { Affix, Element, Rarity, GearSlot, Table, Trigger } from "../../sim/types/index.ts";
import {
  apply,
  below,
  damage,
  energy,
  gain,
  heal,
  HEALTH,
  maxHealth,
  ofBlow,
  ofDamage,
  on,
  once,
  PERFECT,
  power,
  shield,
  trait,
  using,
} from "../shorthand.ts";

const ARMS: readonly GearSlot[] = ["weapon", "charm"];
const GARB: readonly GearSlot[] = ["armour", "helm", "boots"];

const proc = (
  from: Rarity,
  slots: readonly GearSlot[],
  element: Element,
  trigger: Trigger,
): Affix => ({
  from,
  slots,
  element,
  triggers: [trigger],
});

export const affixes: Table<Affix> = {
  wrath: trait({ damage: 6 }),
  stone: trait({ defence: 6 }),
  oak: trait({ vigor: 6 }),
  patience: trait({ window: 7 }),
  ruin: trait({ stagger: 14 }),
  reprisal: trait({ counter: 25 }),
  shelter: { ...trait({ shield: 10 }), slots: GARB },
  mercy: { ...trait({ healing: 18 }), slots: GARB },
  plenty: trait({ gold: 18 }),
  wisdom: trait({ xp: 10 }),
  fortune: trait({ luck: 20 }),
  might: { ...trait({ power: 1 }), slots: ["weapon"], from: 2 },
  haste: { ...trait({ startEnergy: 1 }), slots: ["boots", "charm"], from: 2 },
  thrift: { ...trait({ cost: -1 }), slots: ["charm"], from: 4 },

  embers: proc(1, ARMS, "fire", on("hit", using("strike"), apply("burn", power(14)))),
  venom: proc(
    1,
    ARMS,
    "venom",
    once("round", on("hit", using("skill"), apply("poison", power(8)))),
  ),
  frost: proc(2, ARMS, "frost", once("round", on("hit", apply("chill")))),
  wounds: proc(2, ARMS, "blood", on("hit", using("skill"), apply("bleed", power(7)))),
  thirst: proc(2, ARMS, "blood", on("hit", heal(ofDamage(2)))),
  slaughter: proc(2, ARMS, "fang", on("kill", gain("rage", 2))),
  thunder: proc(3, ARMS, "storm", on("parry", PERFECT, damage(power(12), "enemies"))),
  echoes: proc(3, ARMS, "void", on("hit", damage(ofBlow(25), "rest"))),
  briars: proc(1, GARB, "venom", on("struck", damage(power(5)))),
  vigil: proc(1, GARB, "iron", on("fightStart", shield(maxHealth(7)))),
  rest: proc(2, GARB, "tide", on("kill", heal(maxHealth(2)))),
  grace: proc(2, GARB, "dawn", on("parry", PERFECT, heal(maxHealth(1)))),
  defiance: proc(3, GARB, "iron", on("roundStart", below(40, HEALTH), shield(maxHealth(5)))),
  triumph: proc(3, GARB, "dawn", on("break", energy(1), gain("blessing", 2))),
};
