import type { Bend, Biome, Pack, Stretch, Table } from "../sim/types/index.ts";

const pack = (strength: number, ...foes: string[]): Pack => ({ foes, strength });
const lone = (foe: string): Pack => pack(100, foe);
const pair = (leader: string, second = leader): Pack => pack(61, leader, second);
const escorted = (leader: string, small: string): Pack => pack(78, leader, small, small);

/** By size. A crowd thins as it is fought, so each member is weaker by less than its share. */
const SWARM_STRENGTH = { 3: 150, 4: 120, 5: 100, 6: 86 };
const swarm = (size: 3 | 4 | 5 | 6, foe: string): Pack =>
  pack(SWARM_STRENGTH[size], ...Array<string>(size).fill(foe));

export const bends: Table<Bend> = {
  mud: { crossing: { health: -4 } },
  ice: { reach: { least: 1, most: 2 } },
  updraught: { reach: { least: 0, most: 2 } },
  fog: { sight: 2 },
  "hot-ground": { staying: { health: -4 } },
  dark: { sight: "flame" },
};

/** Packs go gentlest first. A biome's rule has the biome's own id. */
const LANDS: Table<Omit<Biome, "rule">> = {
  greenway: {
    packs: [
      lone("briar-wolf"),
      pack(100, "dusk-moth", "dusk-moth", "dusk-moth", "dusk-moth"),
      lone("stump-troll"),
      pack(95, "briar-wolf", "dusk-moth"),
      swarm(5, "dusk-moth"),
    ],
    elites: [lone("briar-wolf"), lone("stump-troll"), pair("stump-troll", "briar-wolf")],
  },
  bloomvale: {
    packs: [
      lone("orchid-mantis"),
      lone("thistle-boar"),
      lone("hive-keeper"),
      swarm(5, "dusk-moth"),
      pair("thistle-boar", "orchid-mantis"),
    ],
    elites: [lone("orchid-mantis"), lone("thistle-boar"), pair("hive-keeper", "thistle-boar")],
  },
  sunsands: {
    packs: [
      swarm(3, "gilt-scarab"),
      lone("glass-scorpion"),
      lone("dune-seer"),
      swarm(5, "gilt-scarab"),
      escorted("dune-seer", "gilt-scarab"),
      pair("glass-scorpion"),
    ],
    elites: [lone("glass-scorpion"), lone("dune-seer"), escorted("glass-scorpion", "gilt-scarab")],
  },
  mirewood: {
    bend: "mud",
    packs: [
      pack(115, "mire-lamprey", "mire-lamprey"),
      lone("bog-toad"),
      lone("spore-crone"),
      pack(82, "mire-lamprey", "mire-lamprey", "mire-lamprey"),
      pack(72, "bog-toad", "mire-lamprey"),
    ],
    elites: [lone("bog-toad"), lone("spore-crone"), pair("spore-crone", "bog-toad")],
  },
  frostmarch: {
    bend: "ice",
    packs: [
      lone("rime-lynx"),
      lone("old-tusker"),
      lone("snow-wraith"),
      pair("rime-lynx"),
      pair("snow-wraith", "rime-lynx"),
    ],
    elites: [lone("old-tusker"), lone("rime-lynx"), pair("snow-wraith", "old-tusker")],
  },
  skyreach: {
    bend: "updraught",
    packs: [
      swarm(3, "razor-swift"),
      lone("cliff-harpy"),
      lone("cloud-ram"),
      swarm(6, "razor-swift"),
      escorted("cliff-harpy", "razor-swift"),
      pair("cloud-ram"),
    ],
    elites: [lone("cloud-ram"), pair("cliff-harpy"), escorted("cloud-ram", "razor-swift")],
  },
  stormcoast: {
    packs: [
      lone("wreck-crab"),
      lone("storm-eel"),
      lone("drowned-sailor"),
      pair("wreck-crab", "storm-eel"),
      pack(40, "drowned-sailor", "storm-eel", "drowned-sailor"),
    ],
    elites: [lone("wreck-crab"), lone("storm-eel"), pair("drowned-sailor", "wreck-crab")],
  },
  duskvale: {
    packs: [
      swarm(4, "vesper-bat"),
      lone("scarecrow"),
      lone("grave-hound"),
      swarm(6, "vesper-bat"),
      escorted("scarecrow", "vesper-bat"),
      pair("grave-hound"),
    ],
    elites: [lone("grave-hound"), lone("scarecrow"), pair("scarecrow", "grave-hound")],
  },
  gloomfen: {
    bend: "fog",
    packs: [
      lone("stilt-heron"),
      lone("false-lantern"),
      lone("reed-piper"),
      pair("stilt-heron"),
      pair("reed-piper", "false-lantern"),
    ],
    elites: [lone("false-lantern"), lone("stilt-heron"), pair("reed-piper", "stilt-heron")],
  },
  ashfall: {
    packs: [
      lone("ash-vulture"),
      lone("cinder-knight"),
      lone("urn-bearer"),
      pair("cinder-knight", "urn-bearer"),
      pack(42, "ash-vulture", "ash-vulture", "ash-vulture"),
    ],
    elites: [lone("cinder-knight"), lone("urn-bearer"), pair("cinder-knight", "ash-vulture")],
  },
  emberdeep: {
    bend: "hot-ground",
    packs: [
      swarm(3, "forge-imp"),
      lone("salamander"),
      lone("slag-golem"),
      swarm(5, "forge-imp"),
      escorted("slag-golem", "forge-imp"),
      pair("salamander"),
    ],
    elites: [
      lone("slag-golem"),
      escorted("salamander", "forge-imp"),
      pair("slag-golem", "salamander"),
    ],
  },
  voidreach: {
    bend: "dark",
    packs: [
      lone("hollow-twin"),
      lone("star-eater"),
      lone("watcher"),
      pair("star-eater", "watcher"),
      pack(42, "hollow-twin", "star-eater", "hollow-twin"),
    ],
    elites: [lone("hollow-twin"), lone("star-eater"), pair("watcher", "hollow-twin")],
  },
};

export const biomes: Table<Biome> = Object.fromEntries(
  Object.entries(LANDS).map(([id, land]) => [id, { ...land, rule: id }]),
);

const visits = (late: boolean, wardens: Table<string>): Stretch[] =>
  Object.entries(wardens).map(([biome, warden]) => ({ biome, warden, late }));

export const route: readonly Stretch[] = [
  ...visits(false, {
    greenway: "antlered-warden",
    bloomvale: "rose-widow",
    sunsands: "hourglass-king",
    mirewood: "mother-root",
    frostmarch: "winter-bear",
    skyreach: "gale-roc",
    stormcoast: "lighthouse-keeper",
    duskvale: "headless-rider",
    gloomfen: "ferryman",
    ashfall: "bell-mourner",
    emberdeep: "deep-smith",
    voidreach: "unlit-one",
  }),
  ...visits(true, {
    bloomvale: "moth-queen",
    sunsands: "night-sphinx",
    mirewood: "mire-hydra",
    frostmarch: "glacier-giant",
    skyreach: "kite-dragon",
    stormcoast: "leviathan",
    emberdeep: "cinder-phoenix",
    voidreach: "first-walker",
  }),
];
