import { tunables } from "../../../src/content/tunables.ts";

// Content made for tests, in round numbers that no tuning can move: the hero has 100 health and
// Strikes for 10, and the dummy has 100 health and hits for 20.

const flat = (base) => ({ base, linear: 0, square: 0 });
const plain = (...gaps) => ({ blows: gaps.map((after) => ({ after, style: "plain" })) });
const fight = {
  health: 100,
  power: 100,
  pay: 100,
  gems: 0,
  flame: 1,
  drops: [],
  furyFrom: 50,
  furyPerRound: 20,
  chosenPerfects: 2,
};

export const attack = (percent = 100, rhythm = "single", more = {}) => ({
  intent: "attack",
  percent,
  rhythm,
  ...more,
});

/** A foe that plays these moves in order. */
export const foe = (moves, more = {}) => ({
  archetype: "stalker",
  health: 100,
  power: 100,
  speed: 5,
  poise: 60,
  moves,
  phases: [{ from: 100, script: Object.keys(moves) }],
  ...more,
});

export const on = (moment, ...operations) => ({ triggers: [{ on: moment, do: operations }] });
export const damage = (to, amount) => ({ do: "damage", to, amount });
export const status = (to, id, amount) => ({ do: "status", to, status: id, amount });

const armour = (slot, more = {}) => ({ slot, from: 1, trait: {}, ...more });

const PLAIN = {
  tunables: {
    ...tunables,
    road: {
      ...tunables.road,
      firstRows: 8,
      mostRows: 12,
      legsPerExtraRow: 4,
      metresPerRow: 100,
      startFlame: 2,
      darkBurn: 15,
      wardenPerMissingFlame: 10,
      campfireHeal: 40,
      shrinePrice: 20,
    },
    fall: {
      repeatPay: 50,
      weariness: 0,
      leastStrength: 50,
      secondWindGems: 8,
      secondWindHealth: 50,
    },
    foe: {
      health: flat(100),
      power: flat(20),
      ramp: { health: [100], power: [100] },
      xp: flat(10),
      gold: flat(10),
    },
    fights: {
      monster: fight,
      mimic: fight,
      elite: { ...fight, gems: 2, flame: 2, drops: [{ atLeast: 2 }] },
      warden: { ...fight, gems: 6, flame: 0 },
    },
    combat: {
      ...tunables.combat,
      perfectStagger: 20,
      brokenDamage: 150,
      poiseGrowth: 50,
      healCap: 10,
      finisher: 150,
      onslaughtEvery: 3,
      volleyGap: 450,
    },
    hero: { health: flat(100), power: flat(10), xpToLevel: flat(100) },
    loot: {
      ...tunables.loot,
      levelsPerLeg: 2,
      itemScale: { base: 100, linear: 1000, square: 0 },
      price: flat(100),
      traderPays: 25,
      roadsidePays: 10,
      upgradePrice: 40,
    },
  },
  route: [
    { biome: "meadow", warden: "warden", late: false },
    { biome: "meadow", warden: "warden", late: true },
  ],
  biomes: { meadow: { rule: "none", packs: [{ foes: ["dummy"] }], elites: [{ foes: ["dummy"] }] } },
  rules: { none: {}, fierce: { foes: { stats: { damage: 50 } } } },
  ranks: ["fierce"],
  mimic: "dummy",
  foes: {
    dummy: foe({ hit: attack() }),
    gnat: foe({ bite: attack(25) }, { archetype: "swarm", health: 10 }),
    straw: foe({ hit: attack() }, { health: 10 }),
    warden: foe({ hit: attack() }, { archetype: "warden", health: 10 }),
  },
  rhythms: {
    single: plain(1000),
    double: plain(1000, 500),
    unparryable: { ...plain(1000), unparryable: true },
  },
  statuses: {
    poison: {
      harmful: true,
      fade: "one",
      ...on("roundEnd", damage("self", { percent: 100, stacks: "poison" })),
    },
    stun: { harmful: true, fade: "one", stuns: true },
    rage: { harmful: false, fade: "never", perStack: true, most: 3, stats: { damage: 50 } },
  },
  skills: {
    strike: { tags: ["strike"], cost: -1, stance: "steady", hit: { percent: 100 } },
    brace: {
      tags: ["brace"],
      cost: -1,
      stance: "braced",
      operations: [{ do: "shield", to: "self", amount: 15 }],
    },
    smash: {
      tags: ["skill", "heavy"],
      cost: 3,
      stance: "open",
      hit: { percent: 200, stagger: 60 },
    },
    riposte: { tags: ["skill"], cost: 2, stance: "riposte", counter: 300 },
    potion: {
      tags: ["supply"],
      cost: 0,
      stance: "steady",
      operations: [{ do: "heal", to: "self", amount: 40 }],
    },
  },
  weaponSkills: { sword: ["smash", "riposte"] },
  supplies: { potion: { price: 100, most: 3 } },
  bases: {
    sword: armour("weapon", { kind: "sword" }),
    coat: armour("armour", { trait: { stats: { health: 100 } } }),
    "owl-helm": armour("helm", { set: "owl" }),
    "owl-boots": armour("boots", { set: "owl" }),
  },
  affixes: { keen: { stats: { damage: 10 } } },
  sets: { owl: { element: "fang", two: { stats: { damage: 100 } }, four: {} } },
  boons: {
    sun: { element: "dawn" },
    moon: { element: "void" },
    star: { element: "dawn" },
    rain: { element: "tide" },
    eclipse: { element: "void", evolvesFrom: ["sun", "moon"], stats: { damage: 100 } },
  },
  keepsakes: {},
  perks: {},
  prizes: {},
  bounties: {},
  terms: {},
  bends: {},
  legacies: { wisdom: { stats: { xp: 100 } } },
  tales: {
    well: {
      choices: [
        { id: "pass", outcomes: [{ id: "on", odds: 100 }] },
        { id: "shout", outcomes: [{ id: "heard", odds: 100, fight: "monster" }] },
        {
          id: "wish",
          price: { gold: 200 },
          outcomes: [{ id: "granted", odds: 100, reward: { boons: 1 } }],
        },
      ],
    },
  },
  story: { lastWarden: "", travellers: {}, waitingOdds: 100, visits: {}, lines: [], endings: {} },
  relics: { incense: { gems: 6, reward: { fortune: 2 } } },
  walkers: {
    plain: {
      kit: { gear: ["sword"], supplies: { potion: 1 } },
      perks: { might: [], guard: [], vigor: [], precision: [] },
      basics: ["strike", "brace"],
      talents: {
        might: { damage: 10 },
        guard: { defence: 10 },
        vigor: { vigor: 10 },
        precision: {},
      },
    },
  },
  companions: {},
  firstWalker: "plain",
  commonPools: ["common"],
};

/** `base` with `changes` laid over it, object by object. Lists are replaced whole. */
export function merged(base, changes) {
  const nests = [base, changes].every((part) => part?.constructor === Object);
  if (!nests) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

export function plainContent(changes = {}) {
  const content = merged(PLAIN, changes);
  const tables = ["boons", "bases", "affixes", "foes", "tales", "prizes", "bounties", "terms"];
  const common = Object.fromEntries(tables.map((table) => [table, Object.keys(content[table])]));
  return merged({ pools: { common: { ...common, marks: ["none"] } } }, content);
}
