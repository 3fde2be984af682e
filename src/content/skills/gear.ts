import type { Content, Element, Operation, Skill, Supply, Table } from "../../sim/types/index.ts";
import {
  apply,
  CLEANSE,
  damage,
  energy,
  flame,
  FLAME,
  gain,
  heal,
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

const supply = (element: Element, ...operations: Operation[]): Skill => ({
  ...skill(0, element, null, ...operations),
  tags: ["supply"],
});

export const plainSkills: Table<Skill> = {
  "ember-cleave": heavy(
    skill(3, "fire", { percent: 185, stagger: 30 }, apply("burn", power(20), "enemies")),
  ),
  riposte: counter(210, skill(2, "storm", { percent: 55 })),
  flurry: skill(3, "fang", { percent: 53, times: 4 }),
  envenom: counter(130, skill(2, "venom", { percent: 40 }, apply("poison", power(35)))),
  rend: skill(2, "blood", { percent: 112 }, apply("bleed", power(65))),
  whirlwind: heavy(skill(4, "iron", { percent: 112, times: 2, all: true, stagger: 10 })),
  sunder: heavy(skill(4, "iron", { percent: 225, stagger: 50 })),
  "shield-slam": braced(skill(3, "iron", { percent: 115, stagger: 15 }, shield(maxHealth(10)))),
  skewer: skill(3, "fang", { percent: 150 }, damage(power(60), "rest"), apply("exposed", 3)),
  "set-spear": counter(290, skill(3, "iron", null, shield(maxHealth(6)))),
  reap: skill(3, "blood", { percent: 120, all: true }, heal(maxHealth(2))),
  "last-rites": heavy(
    skill(4, "void", { percent: 160, stagger: 25 }, damage(share(11, their(own("missingHealth"))))),
  ),
  "take-aim": counter(115, skill(2, "fang", null, gain("focus"), apply("exposed", 2))),
  volley: skill(4, "storm", { percent: 195, all: true, stagger: 15 }),
  "frost-ring": skill(3, "frost", { percent: 95, all: true }, apply("chill", 2, "enemies")),
  starfall: heavy(skill(7, "dawn", { percent: 280, all: true, stagger: 45 })),
  cinder: skill(2, "fire", { percent: 80 }, apply("burn", power(80))),
  ignite: skill(
    3,
    "fire",
    { percent: 150, stagger: 15 },
    damage(share(400, their(stacks("burn"))), "enemies"),
    remove("burn", "other"),
  ),
  ricochet: skill(3, "storm", { percent: 90, times: 2 }, damage(power(70), "rest")),
  orbit: counter(135, skill(2, "iron", { percent: 52, all: true }, gain("thorns"))),

  // Helms and charms grant these.
  "war-cry": skill(1, "blood", null, gain("rage", 4), apply("weaken", 2, "enemies")),
  headbutt: skill(2, "iron", { percent: 130, stagger: 35 }),
  vanish: skill(3, "void", null, gain("veil"), gain("focus")),
  "still-mind": braced(skill(1, "dawn", null, CLEANSE, gain("clarity", 4))),
  decree: skill(6, "dawn", { percent: 80 }, apply("stun")),
  mend: skill(4, "tide", null, heal(maxHealth(4)), gain("regen", maxHealth(3))),
  flare: skill(2, "fire", null, damage(per(power(60), FLAME), "enemies"), flame(-1)),
  bramble: counter(120, skill(2, "venom", null, shield(maxHealth(8)), gain("thorns", 3))),
  "blood-price": skill(1, "blood", { percent: 210 }, damage(maxHealth(7), "self")),
  thunderclap: skill(4, "storm", { percent: 130, all: true, stagger: 30 }),

  potion: supply("tide", heal(maxHealth(35))),
  firepot: supply("fire", damage(power(120), "enemies"), apply("burn", power(40), "enemies")),
  bitterroot: supply("venom", CLEANSE, energy(5), gain("clarity", 3)),
  flashpowder: supply("dawn", apply("stun", 1, "enemies"), apply("exposed", 2, "enemies")),
};

export const weaponSkills: Content["weaponSkills"] = {
  // Bets on one's own hands, both ways.
  sword: ["ember-cleave", "riposte"],
  // Many small hits, and patience.
  dagger: ["flurry", "envenom"],
  // Opens a wound, then hits it again and again.
  axe: ["rend", "whirlwind"],
  // Breaks foes before they can swing.
  hammer: ["sunder", "shield-slam"],
  // Makes an opening, then lets the foe run onto the point.
  spear: ["skewer", "set-spear"],
  // Feeds on crowds and finishes the wounded.
  scythe: ["reap", "last-rites"],
  // Waits for the foe to commit, then looses a great shot.
  bow: ["take-aim", "volley"],
  // Holds foes off while energy gathers.
  staff: ["frost-ring", "starfall"],
  // Builds a fire and chooses when to spend it.
  wand: ["cinder", "ignite"],
  // Does best when surrounded.
  chakram: ["ricochet", "orbit"],
};

export const supplies: Table<Supply> = {
  potion: { price: 500, most: 3 },
  firepot: { price: 350, most: 2 },
  bitterroot: { price: 250, most: 3 },
  flashpowder: { price: 550, most: 1 },
};
