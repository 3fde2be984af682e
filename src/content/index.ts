import type { Content, WeaponKind } from "../sim/types/index.ts";
import { daily } from "./modes/daily.ts";
import { demo } from "./modes/demo.ts";
import { tunables } from "./tunables.ts";

const kinds: WeaponKind[] = [
  "sword",
  "dagger",
  "axe",
  "hammer",
  "spear",
  "scythe",
  "bow",
  "staff",
  "wand",
  "chakram",
];

export const content: Content = {
  tunables,
  route: [{ biome: "greenway", warden: "antlered-warden", late: false }],
  biomes: {
    greenway: {
      rule: "greenway",
      packs: [
        { foes: ["briar-wolf"] },
        { foes: ["stump-troll"] },
        { foes: ["dusk-moth", "dusk-moth", "dusk-moth"] },
      ],
      elites: [{ foes: ["briar-wolf", "dusk-moth"] }],
    },
  },
  rules: {
    greenway: { hero: { triggers: [{ on: "break", do: [{ do: "energy", amount: 1 }] }] } },
    thorned: {
      foes: {
        triggers: [
          {
            on: "struck",
            do: [{ do: "damage", to: "other", amount: { percent: 15, of: "damage" } }],
          },
        ],
      },
    },
  },
  ranks: ["thorned"],
  marks: ["thorned"],
  twists: ["thorned"],
  demo,
  daily,
  foes: {
    "briar-wolf": {
      archetype: "stalker",
      health: 100,
      power: 100,
      speed: 7,
      poise: 60,
      moves: {
        bite: { intent: "attack", percent: 100, rhythm: "single" },
        worry: { intent: "attack", percent: 55, rhythm: "double" },
      },
      phases: [{ from: 100, script: ["bite", "worry"] }],
    },
    "dusk-moth": {
      archetype: "swarm",
      health: 25,
      power: 45,
      speed: 8,
      poise: 30,
      moves: { flit: { intent: "attack", percent: 100, rhythm: "single" } },
      phases: [{ from: 100, script: ["flit"] }],
    },
    "stump-troll": {
      archetype: "brute",
      health: 110,
      power: 100,
      speed: 2,
      poise: 50,
      moves: {
        swat: { intent: "attack", percent: 90, rhythm: "held" },
        heave: { intent: "charge", effects: [] },
        timber: { intent: "attack", percent: 180, rhythm: "unparryable", charged: true },
      },
      phases: [{ from: 100, script: ["swat", "heave", "timber"] }],
    },
    mimic: {
      archetype: "trickster",
      health: 100,
      power: 100,
      speed: 5,
      poise: 60,
      moves: { snap: { intent: "attack", percent: 100, rhythm: "feint" } },
      phases: [{ from: 100, script: ["snap"] }],
    },
    "antlered-warden": {
      archetype: "warden",
      health: 100,
      power: 100,
      speed: 4,
      poise: 100,
      moves: {
        reap: { intent: "attack", percent: 100, rhythm: "single" },
        harvest: { intent: "attack", percent: 50, rhythm: "gallop" },
      },
      phases: [
        { from: 100, script: ["reap"] },
        { from: 60, script: ["harvest", "reap"], onEnter: [{ do: "summon", foe: "dusk-moth" }] },
      ],
    },
  },
  mimic: "mimic",
  rhythms: {
    single: { blows: [{ after: 1000, style: "plain" }] },
    double: {
      blows: [
        { after: 1000, style: "plain" },
        { after: 500, style: "plain" },
      ],
    },
    gallop: {
      blows: [
        { after: 1000, style: "plain" },
        { after: 400, style: "plain" },
        { after: 750, style: "plain" },
      ],
    },
    held: { blows: [{ after: 1600, style: "held" }] },
    feint: { blows: [{ after: 1500, style: "feint" }] },
    unparryable: { blows: [{ after: 1000, style: "plain" }], unparryable: true },
  },
  statuses: {
    burn: {
      harmful: true,
      fade: "half",
      element: "fire",
      triggers: [
        {
          on: "roundEnd",
          do: [{ do: "damage", to: "self", amount: { percent: 100, stacks: "burn" } }],
        },
      ],
    },
  },
  skills: {
    strike: { tags: ["strike"], cost: -1, stance: "steady", hit: { percent: 100 } },
    brace: {
      tags: ["brace"],
      cost: -1,
      stance: "braced",
      effects: [{ do: "shield", to: "self", amount: { percent: 15, of: "maxHealth" } }],
    },
    "ember-cleave": {
      tags: ["skill", "heavy"],
      cost: 4,
      stance: "open",
      element: "fire",
      hit: { percent: 190, stagger: 30 },
      effects: [
        { do: "status", to: "other", status: "burn", amount: { percent: 30, of: "power" } },
      ],
    },
    riposte: { tags: ["skill"], cost: 2, stance: "riposte", hit: { percent: 60 }, counter: 160 },
    potion: {
      tags: ["supply"],
      cost: 0,
      stance: "steady",
      effects: [{ do: "heal", to: "self", amount: { percent: 40, of: "maxHealth" } }],
    },
  },
  basics: ["strike", "brace"],
  weaponSkills: Object.fromEntries(
    kinds.map((kind) => [kind, ["ember-cleave", "riposte"] as const]),
  ) as Content["weaponSkills"],
  supplies: { potion: { price: 250, most: 5 } },
  bases: {
    "road-sword": {
      slot: "weapon",
      kind: "sword",
      shape: 0,
      from: 1,
      trait: { stats: { power: 5 } },
    },
    "travel-cloak": { slot: "armour", shape: 0, from: 1, trait: { stats: { health: 10 } } },
    "wolfpack-hood": {
      slot: "helm",
      shape: 1,
      from: 1,
      set: "wolfpack",
      trait: { stats: { health: 6 } },
    },
  },
  affixes: { keen: { stats: { damage: 6 } } },
  sets: {
    wolfpack: {
      element: "fang",
      two: { stats: { startEnergy: 1 } },
      four: { stats: { damage: 15 } },
    },
  },
  boons: {
    kindling: {
      element: "fire",
      triggers: [
        {
          on: "hit",
          do: [
            { do: "status", to: "other", status: "burn", amount: { percent: 20, of: "damage" } },
          ],
        },
      ],
    },
  },
  legacies: { "long-memory": { stats: { xp: 20 } } },
  talents: {
    might: { damage: 2 },
    guard: { defence: 2, shield: 2 },
    vigor: { vigor: 2 },
    precision: { stagger: 3, counter: 3 },
  },
  tales: {
    "old-well": {
      choices: [
        {
          id: "drink",
          outcomes: [
            { id: "sweet", odds: 70, reward: { health: 30 } },
            { id: "foul", odds: 30, fight: "monster" },
          ],
        },
        {
          id: "wish",
          price: { gold: 100 },
          outcomes: [{ id: "heard", odds: 100, reward: { boons: 1 } }],
        },
      ],
    },
  },
  relics: { incense: { gems: 6, reward: { fortune: 5 } } },
  kit: { gear: ["road-sword", "travel-cloak"], supplies: { potion: 2 } },
};
