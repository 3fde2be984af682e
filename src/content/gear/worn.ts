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
  ...wear("armour", {
    cloak: {
      "travel-cloak": [],
      "pilgrims-cape": [{ xp: 12 }],
      "moth-mantle": [on("fightStart", gain("veil"))],
    },
    jerkin: {
      "leather-jerkin": [{ window: 6 }],
      "poachers-vest": [bonus(25, below(2, ROUND))],
      "duelling-doublet": [{ counter: 30 }],
    },
    mail: {
      "ring-mail": [{ defence: 4 }],
      "briar-mail": [on("struck", damage(power(6)))],
      "storm-hauberk": [on("struck", MISSED, gain("spark"))],
    },
    robe: {
      "hermits-robe": [{ healing: 15 }],
      "dawn-vestment": [{ set: "dawn" }],
      "star-robe": [{ startEnergy: 2, defence: -4 }],
    },
    plate: {
      "dented-cuirass": [{ defence: 10, startEnergy: -1 }],
      "ironbound-plate": [{ set: "ironbound" }],
      "bell-plate": [on("struck", stagger(5))],
    },
    furs: {
      sheepskin: [{ vigor: 5 }],
      "wolfpack-pelt": [{ set: "wolfpack" }],
      "bear-coat": [on("struck", MISSED, gain("rage"))],
    },
    scale: {
      "lizard-scale": [{ shield: 10 }],
      "tide-scale": [{ set: "tide" }],
      "ember-scale": [{ set: "ember" }],
    },
    rags: {
      "beggars-rags": [{ gold: 25, luck: 15, defence: -4 }],
      "void-shroud": [{ set: "void" }],
      "grave-wrappings": [on("roundEnd", below(35, HEALTH), heal(maxHealth(3)))],
    },
  }),
  ...wear("helm", {
    hood: {
      "wool-hood": [],
      "wolfpack-hood": [{ set: "wolfpack" }],
      "void-cowl": [{ set: "void" }],
    },
    cap: {
      "leather-cap": [{ defence: 2 }],
      "feathered-cap": [{ luck: 25 }],
      "candle-cap": [bonus(per(2, FLAME))],
    },
    horned: {
      "horned-helm": [{ skill: "war-cry" }],
      "ram-helm": [{ skill: "headbutt" }],
      "antler-helm": [{ skill: "bramble" }],
    },
    crown: {
      "tin-crown": [{ skill: "decree" }],
      "dawn-halo": [{ set: "dawn" }],
      "ember-crown": [{ set: "ember" }],
    },
    hat: {
      "straw-hat": [{ healing: 15 }],
      "witchs-hat": [bonus(8, using("skill"))],
      "wreckers-tricorn": [{ gold: 30 }],
    },
    greatHelm: {
      "pot-helm": [{ shield: 10 }],
      "ironbound-helm": [{ set: "ironbound" }],
      "tide-helm": [{ set: "tide" }],
    },
    mask: {
      "fox-mask": [{ skill: "vanish" }],
      "plague-mask": [on("act", using("brace"), CLEANSE)],
      "mourning-mask": [on("kill", apply("weaken", 2, "enemies"))],
    },
    plume: {
      "plumed-helm": [{ counter: 20 }],
      "crested-helm": [{ skill: "war-cry" }, { stagger: 10 }],
      "winged-helm": [{ skill: "thunderclap" }],
    },
  }),
  ...wear("boots", {
    boot: { "walking-boots": [], hobnails: [{ stagger: 15 }], "ember-treads": [{ set: "ember" }] },
    shoe: {
      "soft-shoes": [{ window: 6 }],
      "dancing-slippers": [once("round", on("parry", atLeast(4, STREAK), energy(1)))],
      "void-steps": [{ set: "void" }],
    },
    greave: {
      "tin-greaves": [{ defence: 3 }],
      "ironbound-sabatons": [{ set: "ironbound" }],
      "spiked-greaves": [on("parry", inStance("braced"), damage(power(25)))],
    },
    furBoot: {
      "fur-boots": [{ vigor: 3 }],
      "wolfpack-paws": [{ set: "wolfpack" }],
      snowshoes: [on("fightStart", apply("chill", 2, "enemies"))],
    },
    tallBoot: {
      "fen-waders": [{ healing: 15 }],
      "tide-waders": [{ set: "tide" }],
      "riding-boots": [{ startEnergy: 1 }],
    },
    sandal: {
      "pilgrims-sandals": [{ xp: 10 }],
      "dawn-sandals": [{ set: "dawn" }],
      "winged-sandals": [{ window: 15 }],
    },
  }),
  ...wear("charm", {
    tooth: { "milk-tooth": [], "wolfpack-fang": [{ set: "wolfpack" }] },
    plant: { "healing-herb": [{ skill: "mend" }], "bramble-knot": [{ skill: "bramble" }] },
    fire: { "flint-and-steel": [{ skill: "flare" }], "ember-heart": [{ set: "ember" }] },
    ring: { "copper-ring": [{ gold: 15 }], "ironbound-signet": [{ set: "ironbound" }] },
    shell: { "snail-shell": [{ shield: 10 }], "tide-pearl": [{ set: "tide" }] },
    necklace: {
      "prayer-beads": [{ skill: "still-mind" }],
      "moon-locket": [once("fight", on("struck", below(40, HEALTH), gain("regen", maxHealth(4))))],
    },
    eye: { "glass-eye": [{ window: 8 }], "void-eye": [{ set: "void" }] },
    sun: { "sun-penny": [{ luck: 20 }], "dawn-star": [{ set: "dawn" }] },
    bell: { "goat-bell": [{ stagger: 15 }], "thunder-bell": [{ skill: "thunderclap" }] },
    glass: { "leech-jar": [{ skill: "blood-price" }], "little-hourglass": [bonus(per(2, ROUND))] },
    key: {
      "rusty-key": [{ gold: 10, luck: 15 }],
      "skeleton-key": [on("break", apply("exposed", 3))],
    },
    feather: {
      "crow-feather": [on("kill", energy(1))],
      "phoenix-feather": [
        once("fight", on("struck", below(25, HEALTH), heal(maxHealth(8)), gain("rage", 3))),
      ],
    },
  }),
};
