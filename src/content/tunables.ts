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
  },
  /** From what percent of present health, lost with no parry, the road calls a fight by each word. */
  danger: { fair: 35, hard: 100, deadly: 400 },
  fall: {
    /** Percent of gold and XP paid on a repeat attempt. */
    repeatPay: 60,
    /** Gems for a fight's first Second Wind; the second costs twice this, the third three times. */
    secondWindGems: 8,
    /** Percent of full health that it gives back. */
    secondWindHealth: 50,
  },
  /** The standard foe, by leg. */
  foe: {
    health: { base: 163, linear: 6850, square: 190 },
    power: { base: 14, linear: 460, square: 15 },
    /** Percents of those on the first legs, before a hero has full gear and three kept boons. */
    opening: [
      { foes: { health: 38, power: 71 }, warden: { health: 51, power: 98 } },
      { foes: { health: 52, power: 84 }, warden: { health: 70, power: 92 } },
      { foes: { health: 85, power: 90 }, warden: { health: 92, power: 92 } },
      { foes: { health: 92, power: 95 }, warden: { health: 100, power: 100 } },
      { foes: { health: 92, power: 100 }, warden: { health: 100, power: 100 } },
    ],
    xp: { base: 14, linear: 500, square: 0 },
    gold: { base: 12, linear: 400, square: 0 },
  },
  fights: {
    monster: {
      /** Percents of the standard foe's. */
      health: 100,
      power: 100,
      pay: 100,
      /** Won with the fight. */
      gems: 0,
      flame: 1,
      /** Percent odds that it drops loot, and what the loot is. */
      dropOdds: 55,
      drops: [{}],
      /** The last calm round, and the percent added to foes' blows for each round after it. */
      furyFrom: 4,
      furyPerRound: 20,
      /** Perfects to spend under the no-timing assist. */
      chosenPerfects: 3,
    },
    elite: {
      health: 140,
      power: 172,
      pay: 250,
      gems: 2,
      flame: 2,
      dropOdds: 100,
      drops: [{ atLeast: 2 }, {}],
      furyFrom: 6,
      furyPerRound: 15,
      chosenPerfects: 4,
    },
    mimic: {
      health: 110,
      power: 115,
      pay: 150,
      gems: 0,
      flame: 1,
      dropOdds: 100,
      drops: [{ atLeast: 1 }, {}],
      furyFrom: 4,
      furyPerRound: 20,
      chosenPerfects: 3,
    },
    warden: {
      health: 226,
      power: 220,
      pay: 400,
      gems: 6,
      flame: 0,
      dropOdds: 100,
      drops: [{ atLeast: 2, setPiece: true }, { atLeast: 1 }],
      furyFrom: 9,
      furyPerRound: 15,
      chosenPerfects: 6,
    },
  },
  combat: {
    /** Stagger from one Perfect. */
    perfectStagger: 20,
    /** Percent damage taken by a broken foe. */
    brokenDamage: 150,
    /** Percent by which a stagger bar lengthens after each break. */
    poiseGrowth: 50,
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
    /** How many times likelier a base is for being of a set that is worn, or for being new. */
    favour: 3,
    /** The legs for which a base counts as new. */
    legsNew: 3,
  },
  boons: {
    /** How many times likelier a boon is offered when it would wake an evolution. */
    pairFavour: 4,
  },
  demo: demoTunables,
};
