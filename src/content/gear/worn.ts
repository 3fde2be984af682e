import type { ItemBase, Table } from "../../sim/types/index.ts";
import {
  apply,
  atLeast,
  below,
  bonus,
  CLEANSE,
  damage,
  energy,
  FLAME,
  gain,
  heal,
  HEALTH,
  inStance,
  maxHealth,
  MISSED,
  on,
  once,
  per,
  power,
  ROUND,
  stagger,
  STREAK,
  using,
} from "../shorthand.ts";
import { wear } from "./family.ts";

export const worn: Table<ItemBase> = {
  ...wear(
    "armour",
    {
      "travel-cloak": [],
      "pilgrims-cape": [{ xp: 12 }],
      "moth-mantle": [on("fightStart", gain("veil"))],
    },
    {
      "leather-jerkin": [{ window: 6 }],
      "poachers-vest": [bonus(25, below(2, ROUND))],
      "duelling-doublet": [{ counter: 30 }],
    },
    {
      "ring-mail": [{ defence: 4 }],
      "briar-mail": [on("struck", damage(power(6)))],
      "storm-hauberk": [on("struck", MISSED, gain("spark"))],
    },
    {
      "hermits-robe": [{ healing: 15 }],
      "dawn-vestment": [{ set: "dawn" }],
      "star-robe": [{ startEnergy: 2, defence: -4 }],
    },
    {
      "dented-cuirass": [{ defence: 10, startEnergy: -1 }],
      "ironbound-plate": [{ set: "ironbound" }],
      "bell-plate": [on("struck", stagger(5))],
    },
    {
      sheepskin: [{ vigor: 5 }],
      "wolfpack-pelt": [{ set: "wolfpack" }],
      "bear-coat": [on("struck", MISSED, gain("rage"))],
    },
    {
      "lizard-scale": [{ shield: 10 }],
      "tide-scale": [{ set: "tide" }],
      "ember-scale": [{ set: "ember" }],
    },
    {
      "beggars-rags": [{ gold: 25, luck: 15, defence: -4 }],
      "void-shroud": [{ set: "void" }],
      "grave-wrappings": [on("roundEnd", below(35, HEALTH), heal(maxHealth(3)))],
    },
  ),
  ...wear(
    "helm",
    { "wool-hood": [], "wolfpack-hood": [{ set: "wolfpack" }], "void-cowl": [{ set: "void" }] },
    {
      "leather-cap": [{ defence: 2 }],
      "feathered-cap": [{ luck: 25 }],
      "candle-cap": [bonus(per(2, FLAME))],
    },
    {
      "horned-helm": [{ skill: "war-cry" }],
      "ram-helm": [{ skill: "headbutt" }],
      "antler-helm": [{ skill: "bramble" }],
    },
    {
      "tin-crown": [{ skill: "decree" }],
      "dawn-halo": [{ set: "dawn" }],
      "ember-crown": [{ set: "ember" }],
    },
    {
      "straw-hat": [{ healing: 15 }],
      "witchs-hat": [bonus(8, using("skill"))],
      "wreckers-tricorn": [{ gold: 30 }],
    },
    {
      "pot-helm": [{ shield: 10 }],
      "ironbound-helm": [{ set: "ironbound" }],
      "tide-helm": [{ set: "tide" }],
    },
    {
      "fox-mask": [{ skill: "vanish" }],
      "plague-mask": [on("act", using("brace"), CLEANSE)],
      "mourning-mask": [on("kill", apply("weaken", 2, "enemies"))],
    },
    {
      "plumed-helm": [{ counter: 20 }],
      "crested-helm": [{ skill: "war-cry" }, { stagger: 10 }],
      "winged-helm": [{ skill: "thunderclap" }],
    },
  ),
  ...wear(
    "boots",
    { "walking-boots": [], hobnails: [{ stagger: 15 }], "ember-treads": [{ set: "ember" }] },
    {
      "soft-shoes": [{ window: 6 }],
      "dancing-slippers": [once("round", on("parry", atLeast(4, STREAK), energy(1)))],
      "void-steps": [{ set: "void" }],
    },
    {
      "tin-greaves": [{ defence: 3 }],
      "ironbound-sabatons": [{ set: "ironbound" }],
      "spiked-greaves": [on("parry", inStance("braced"), damage(power(25)))],
    },
    {
      "fur-boots": [{ vigor: 3 }],
      "wolfpack-paws": [{ set: "wolfpack" }],
      snowshoes: [on("fightStart", apply("chill", 2, "enemies"))],
    },
    {
      "fen-waders": [{ healing: 15 }],
      "tide-waders": [{ set: "tide" }],
      "riding-boots": [{ startEnergy: 1 }],
    },
    {
      "pilgrims-sandals": [{ xp: 10 }],
      "dawn-sandals": [{ set: "dawn" }],
      "winged-sandals": [{ window: 15 }],
    },
  ),
  ...wear(
    "charm",
    { "milk-tooth": [], "wolfpack-fang": [{ set: "wolfpack" }] },
    { "healing-herb": [{ skill: "mend" }], "bramble-knot": [{ skill: "bramble" }] },
    { "flint-and-steel": [{ skill: "flare" }], "ember-heart": [{ set: "ember" }] },
    { "copper-ring": [{ gold: 15 }], "ironbound-signet": [{ set: "ironbound" }] },
    { "snail-shell": [{ shield: 10 }], "tide-pearl": [{ set: "tide" }] },
    {
      "prayer-beads": [{ skill: "still-mind" }],
      "moon-locket": [once("fight", on("struck", below(40, HEALTH), gain("regen", maxHealth(4))))],
    },
    { "glass-eye": [{ window: 8 }], "void-eye": [{ set: "void" }] },
    { "sun-penny": [{ luck: 20 }], "dawn-star": [{ set: "dawn" }] },
    { "goat-bell": [{ stagger: 15 }], "thunder-bell": [{ skill: "thunderclap" }] },
    { "leech-jar": [{ skill: "blood-price" }], "little-hourglass": [bonus(per(2, ROUND))] },
    { "rusty-key": [{ gold: 10, luck: 15 }], "skeleton-key": [on("break", apply("exposed", 3))] },
    {
      "crow-feather": [on("kill", energy(1))],
      "phoenix-feather": [
        once("fight", on("struck", below(25, HEALTH), heal(maxHealth(8)), gain("rage", 3))),
      ],
    },
  ),
};
