import type { Tunables } from "../sim/types/index.ts";
import { demoTunables } from "./modes/demo.ts";

export const tunables: Tunables = {
  road: {
    /** Rows on the first leg, on the longest, and how many legs pass before one is added. */
    firstRows: 8,
    mostRows: 12,
    legsPerExtraRow: 4,
    metresPerRow: 180,
    startFlame: 2,
    /** Percent of full health burnt by a quiet lane when no flame is left. */
    darkBurn: 15,
    /** Percent added to a Warden's health and power for each flame under 3. */
    wardenPerMissingFlame: 12,
    /** Relative odds of each kind of lane. The better prizes lean to the edges. */
    middleOdds: {
      monster: 58,
      elite: 0,
      chest: 1,
      coins: 24,
      campfire: 0,
      shrine: 0,
      trader: 1,
      unknown: 16,
    },
    edgeOdds: {
      monster: 16,
      elite: 14,
      chest: 13,
      coins: 5,
      campfire: 14,
      shrine: 13,
      trader: 9,
      unknown: 8,
    },
    /** Percent of chests that bite. */
    mimicOdds: 18,
    /** A coin cache, as a percent of a standard foe's gold. */
    coins: 450,
    /** Percents of full health. */
    campfireHeal: 70,
    shrinePrice: 12,
    /** The first leg with bounties and terms, and the percent of monsters that carry a bounty. */
    stakesFrom: 2,
    bountyOdds: 22,
    /** Paid in place of a prize that the hero is full of, as percents of a standard foe's. */
    amends: { gold: 120, xp: 25 },
  },
  /** From what percent of present health, lost with no parry, the road calls a fight by each word. */
  danger: { fair: 70, hard: 200, deadly: 500 },
  fall: {
    /** Percent of gold and XP paid on a repeat attempt. */
    repeatPay: 60,
    /** Percent of their strength that a leg's foes lose with each repeat, and the least that they keep. */
    weariness: 9,
    leastStrength: 45,
    /** Gems for a fight's first Second Wind; the second costs twice this, the third three times. */
    secondWindGems: 8,
    /** Percent of full health that it gives back. */
    secondWindHealth: 50,
  },
  /** The standard foe, by leg. */
  foe: {
    health: { base: 163, linear: 6850, square: 190 },
    power: { base: 14, linear: 460, square: 15 },
    /** Percents of those on each leg, which follow the growth of builds. Past its end, a list's last holds. */
    ramp: {
      health: [
        38, 51, 65, 81, 98, 113, 130, 165, 198, 260, 325, 365, 425, 520, 570, 820, 1080, 1220, 1800,
        2150, 2400, 2550, 2700, 2850, 3000, 3200, 3450, 3750, 4100, 4500, 5000, 5250, 5700, 6300,
        7000, 7900, 9100, 10400, 12400, 13500,
      ],
      power: [
        52, 108, 128, 138, 145, 150, 155, 160, 165, 170, 175, 180, 185, 190, 195, 200, 205, 210,
        215, 220, 224, 228, 232, 236, 240, 244, 248, 252, 256, 260, 264, 268, 272, 276, 280, 284,
        288, 292, 296, 300,
      ],
    },
    xp: { base: 14, linear: 500, square: 2 },
    gold: { base: 12, linear: 400, square: 0 },
  },
  fights: {
    monster: {
      /** Percents of the standard foe's. */
      health: 100,
      power: 140,
      pay: 100,
      /** Won with the fight. */
      gems: 0,
      flame: 1,
      /** What it always drops. A monster's item is a prize, and shows on its card. */
      drops: [],
      /** The last calm round, and the percent added to foes' blows for each round after it. */
      furyFrom: 4,
      furyPerRound: 20,
      /** Perfects to spend under the no-timing assist. */
      chosenPerfects: 2,
    },
    elite: {
      health: 215,
      power: 215,
      pay: 250,
      gems: 2,
      flame: 2,
      drops: [{ atLeast: 2 }],
      furyFrom: 6,
      furyPerRound: 15,
      chosenPerfects: 3,
    },
    mimic: {
      health: 110,
      power: 150,
      pay: 150,
      gems: 0,
      flame: 1,
      drops: [{ atLeast: 1 }],
      furyFrom: 4,
      furyPerRound: 20,
      chosenPerfects: 2,
    },
    warden: {
      health: 226,
      power: 220,
      pay: 400,
      gems: 6,
      flame: 0,
      drops: [{ atLeast: 2, setPiece: true }],
      furyFrom: 9,
      furyPerRound: 15,
      chosenPerfects: 3,
    },
  },
  combat: {
    /** Stagger from one Perfect. */
    perfectStagger: 20,
    /** Percent damage taken by a broken foe. */
    brokenDamage: 150,
    /** Percent by which a stagger bar lengthens after each break. */
    poiseGrowth: 50,
    /** Percent of power that a finisher deals. */
    finisher: 130,
    /** Rounds from one of an elite's onslaughts to the next. */
    onslaughtEvery: 3,
    /** Percent of full health that the hero may heal in one round, supplies apart. */
    healCap: 6,
    /** Milliseconds between the blows of a swarm. */
    volleyGap: 450,
  },
  /** The bare hero, by level. */
  hero: {
    health: { base: 50, linear: 400, square: 0 },
    power: { base: 7, linear: 80, square: 0 },
    xpToLevel: { base: 40, linear: 1300, square: 215 },
  },
  loot: {
    /** Item levels that each leg opens up. */
    levelsPerLeg: 2,
    /** Percent of an item's health and power, by item level. */
    itemScale: { base: 100, linear: 1800, square: 15 },
    /** From common to mythic: relative odds, percent of health and power, and number of affixes. */
    rarityOdds: [520, 300, 130, 38, 10, 2],
    rarityScale: [100, 110, 122, 136, 152, 170],
    affixCount: [0, 1, 1, 2, 2, 3],
    /** Percent added to a rarity's odds, for each flame and each step above common. */
    luckPerFlame: 10,
    /** A trader's price by item level, and the percent of it for each rarity. */
    price: { base: 48, linear: 1200, square: 8 },
    rarityPrice: [100, 150, 240, 400, 650, 1000],
    /** Percents of that price: paid by a trader, paid on the road, and asked for an upgrade. */
    traderPays: 10,
    roadsidePays: 5,
    upgradePrice: 20,
    /** The most that a relic of supplies costs, as a percent of their price one by one. */
    bundlePrice: 80,
    /** How many items and relics a trader stocks. */
    traderItems: 3,
    traderRelics: 2,
    /** The first leg on which a journey's trader sells an offer of boons, and the price of each, as a percent of a standard foe's gold. */
    traderBoons: { from: 3, price: 1000 },
    /** How many times likelier a base is for being of a set that is worn, or for being new. */
    favour: 3,
    /** The legs for which a base counts as new. */
    legsNew: 3,
  },
  boons: {
    /** Relative odds of a boon that is new and scarce in its pool, new, new and the Walker's own, held, or would complete an evolution. */
    favour: { scarce: 1, fresh: 2, own: 5, held: 4, completing: 5 },
    /** Percent of what a boon gives, at each rank. */
    rankScale: { plain: [100, 150, 200], wild: [100, 125, 150] },
    /** The first leg with wild boons, and the percent of offers from each source that hold one. */
    wildFrom: 2,
    wildOdds: { leg: 8, level: 6, elite: 35, shrine: 18, tale: 12, wild: 100, lasting: 15 },
    /** A leg's first new offer, as a percent of a standard foe's gold. The second costs twice this. */
    rerollPrice: 300,
  },
  /** Uses after which a weapon's skill forks. */
  forkAfter: 14,
  demo: demoTunables,
};
