import type { Skill, Table } from "../../sim/types/index.ts";
import {
  AGAIN,
  apply,
  damage,
  energy,
  gain,
  heal,
  hit,
  maxHealth,
  own,
  per,
  power,
  remove,
  share,
  shield,
  stacks,
  their,
} from "../shorthand.ts";
import { braced, counter, heavy, skill } from "./skill.ts";

/** For each weapon skill, its two forms. One does more of what the skill did, and one asks for other play. */
export const forks: Table<Table<Skill>> = {
  "ember-cleave": {
    wildfire: heavy(
      skill(3, "fire", { percent: 175, stagger: 30 }, apply("burn", power(50), "enemies")),
    ),
    "tempered-cleave": skill(4, "fire", { percent: 235, stagger: 40 }),
  },
  riposte: {
    "lightning-riposte": counter(300, skill(2, "storm", { percent: 45 })),
    "guarded-riposte": counter(180, skill(2, "storm", { percent: 70 }, shield(maxHealth(9)))),
  },
  flurry: {
    blur: skill(3, "fang", { percent: 42, times: 6 }),
    "opening-cuts": skill(
      3,
      "blood",
      { percent: 50, times: 4 },
      apply("bleed", power(30)),
      apply("exposed", 2),
    ),
  },
  envenom: {
    nightshade: counter(
      130,
      skill(2, "venom", { percent: 40 }, apply("poison", power(60), "enemies")),
    ),
    "quicken-venom": skill(
      2,
      "venom",
      { percent: 60 },
      apply("poison", power(35)),
      damage(share(120, their(stacks("poison")))),
    ),
  },
  rend: {
    hamstring: skill(2, "blood", { percent: 120 }, apply("bleed", power(65)), apply("weaken", 2)),
    butcher: skill(2, "blood", { percent: 70, times: 2 }, apply("bleed", power(65))),
  },
  whirlwind: {
    cyclone: heavy(skill(5, "storm", { percent: 105, times: 3, all: true, stagger: 12 })),
    "blood-wheel": skill(
      4,
      "blood",
      { percent: 100, times: 2, all: true },
      apply("bleed", power(35), "enemies"),
    ),
  },
  sunder: {
    quake: heavy(skill(4, "iron", { percent: 225, all: true, stagger: 60 })),
    shatter: heavy(
      skill(
        4,
        "iron",
        { percent: 270, stagger: 50 },
        remove("shell", "other"),
        apply("exposed", 3),
      ),
    ),
  },
  "shield-slam": {
    bastion: braced(skill(3, "iron", { percent: 125, stagger: 15 }, shield(maxHealth(19)))),
    "battering-ram": braced(
      skill(
        3,
        "iron",
        { percent: 130, stagger: 35 },
        shield(maxHealth(10)),
        damage(share(70, own("shield"))),
      ),
    ),
  },
  skewer: {
    "pinning-skewer": skill(3, "fang", { percent: 180, stagger: 40 }, apply("exposed", 3)),
    "chain-skewer": skill(
      3,
      "storm",
      { percent: 175 },
      hit(130, "rest"),
      apply("exposed", 3, "enemies"),
    ),
  },
  "set-spear": {
    "pike-wall": counter(290, skill(3, "iron", null, shield(maxHealth(15)), gain("thorns", 2))),
    impale: counter(330, skill(3, "blood", { percent: 70 })),
  },
  reap: {
    "soul-reap": skill(3, "blood", { percent: 135, all: true }, heal(maxHealth(5))),
    winnow: skill(3, "void", { percent: 85, times: 2, all: true }),
  },
  "last-rites": {
    requiem: heavy(
      skill(
        4,
        "void",
        { percent: 165, stagger: 25 },
        damage(share(20, their(own("missingHealth")))),
      ),
    ),
    "grave-gift": skill(
      4,
      "void",
      { percent: 170, stagger: 25 },
      damage(share(9, their(own("missingHealth")))),
      energy(1),
    ),
  },
  "take-aim": {
    "hawk-eye": counter(190, skill(2, "fang", null, gain("focus"), apply("exposed", 3))),
    "snap-shot": skill(3, "fang", null, gain("focus"), AGAIN),
  },
  volley: {
    "arrow-storm": skill(4, "storm", { percent: 82, times: 3, all: true, stagger: 6 }),
    heartseeker: skill(4, "fang", { percent: 285, stagger: 30 }),
  },
  "frost-ring": {
    whiteout: skill(3, "frost", { percent: 115, all: true }, apply("chill", 4, "enemies")),
    "ice-lance": skill(
      3,
      "frost",
      { percent: 135 },
      apply("chill", 2),
      damage(per(power(22), their(stacks("chill")))),
    ),
  },
  starfall: {
    "meteor-shower": heavy(skill(5, "fire", { percent: 85, times: 3, all: true, stagger: 12 })),
    "pole-star": heavy(skill(8, "dawn", { percent: 430, all: true, stagger: 70 })),
  },
  cinder: {
    "cinder-spray": skill(
      2,
      "fire",
      { percent: 80, all: true },
      apply("burn", power(85), "enemies"),
    ),
    "slow-coal": skill(1, "fire", { percent: 70 }, apply("burn", power(80))),
  },
  ignite: {
    detonate: skill(
      3,
      "fire",
      { percent: 160, stagger: 30 },
      damage(share(600, their(stacks("burn"))), "enemies"),
      remove("burn", "other"),
    ),
    "fan-flames": skill(
      3,
      "fire",
      { percent: 150, stagger: 15 },
      damage(share(260, their(stacks("burn"))), "enemies"),
    ),
  },
  ricochet: {
    "wild-ricochet": skill(3, "storm", { percent: 75, times: 3 }, damage(power(100), "rest")),
    "homing-ring": skill(3, "storm", { percent: 95, times: 2 }, energy(1)),
  },
  orbit: {
    "razor-orbit": counter(190, skill(2, "iron", { percent: 65, all: true }, gain("thorns", 2))),
    "warding-orbit": braced(
      skill(2, "iron", { percent: 90, all: true }, shield(maxHealth(8)), gain("thorns", 2)),
    ),
  },
};
