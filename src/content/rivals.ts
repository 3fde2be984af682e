import type { RivalPlan, Weighed } from "../sim/types/index.ts";
import { threat } from "./foes/moves.ts";
import {
  apply,
  below,
  bonus,
  damage,
  energy,
  every,
  gain,
  heal,
  HEALTH,
  maxHealth,
  MISSED,
  ofDamage,
  on,
  once,
  per,
  PERFECT,
  power,
  ROUND,
  shield,
} from "./shorthand.ts";

const worth = <Thing>(percent: number, is: Thing): Weighed<Thing> => ({ worth: percent, is });

/** All the strength of a foe made from a hero. `npm run sim -- 21` shows what a change does. */
export const rivals: RivalPlan = {
  body: { health: 135, power: 135, speed: 4, poise: 100 },
  /** For a hero whose rhythms nobody tapped. */
  untapped: ["gallop", "feint-double", "quick-beam"],
  /** They name the moves of a hero with too few skills. */
  spareSkills: ["strike", "headbutt", "thunderclap"],
  ranged: ["bow", "staff", "wand", "chakram"],
  /** Percent of its power that all the blows of a move come to. */
  force: 100,
  /** Its longest rhythm again, after a charge. A break stops it, and so does enough damage. */
  great: { force: 200, move: { charged: true, resolve: 9 } },
  onslaught: threat(13, 75),
  secondPhase: { from: 50, onEnter: [gain("rage", 2)] },
  /** How much of a move's force one blow uses up. A style that is missed more often uses more. */
  styleWeight: { plain: 100, held: 100, feint: 100, beam: 195 },
  /** Percent of its force that a move of one to four blows has. More blows give more Perfects. */
  lengthForce: [69, 89, 114, 123],
  /** Percent of a fight's usual Perfects to choose with no timing. */
  chosenPerfects: [35, 11],
  /** What a move leaves, by the status that its skill gives. Its worth comes off the move's force. */
  afflictions: {
    burn: worth(18, apply("burn", power(16))),
    poison: worth(4, apply("poison", power(12))),
    bleed: worth(8, apply("bleed", power(16))),
    chill: worth(12, apply("chill", 2)),
    weaken: worth(15, apply("weaken", 2)),
    exposed: worth(2, apply("exposed", 2)),
  },
  /**
   * What a boon becomes, by the first of its statuses, operations and moments that is named here.
   * Its worth is the percent that comes off the foe's power. None hurts a hero who is never hit.
   */
  passives: {
    burn: worth(12, once("round", on("hit", MISSED, apply("burn", power(12))))),
    poison: worth(12, once("round", on("hit", MISSED, apply("poison", power(9))))),
    bleed: worth(11, once("round", on("hit", MISSED, apply("bleed", power(7))))),
    chill: worth(7, once("round", on("hit", MISSED, apply("chill", 2)))),
    exposed: worth(3, once("round", on("hit", MISSED, apply("exposed", 2)))),
    rage: worth(5, on("roundEnd", every(5), gain("rage"))),
    veil: worth(9, on("roundStart", every(6), gain("veil"))),
    heal: worth(12, on("hit", heal(ofDamage(100)))),
    shield: worth(4, on("roundStart", every(4), shield(maxHealth(2)))),
    energy: worth(4, once("round", on("hit", MISSED, energy(-1)))),
    boost: worth(6, bonus(15, below(50, HEALTH))),
    multiply: worth(6, bonus(per(1, ROUND))),
    hit: worth(8, on("hit", MISSED, damage(ofDamage(20)))),
    parry: worth(5, once("round", on("parry", PERFECT, shield(power(15))))),
    break: worth(6, on("break", gain("rage"))),
    fightStart: worth(0, on("fightStart", shield(maxHealth(6)))),
  },
  /** For a boon that matches none of those. */
  ofElement: {
    fire: "burn",
    frost: "chill",
    storm: "energy",
    tide: "heal",
    venom: "poison",
    blood: "bleed",
    fang: "exposed",
    iron: "shield",
    void: "veil",
    dawn: "parry",
  },
  /** A friend's Warden as an elite: its first leg, the percent of legs that have one, and its strength. */
  guest: { fromLeg: 2, odds: 40, strength: 70 },
};
