import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { SKINS } from "../../../src/look/skins.ts";
import { MOST_FOES, GEAR_SLOTS } from "../../../src/sim/queries.ts";
import { deep, entries, keys, moves, operations, rewards, traits, values } from "./catalogue.ts";

const walkers = values(content.walkers);
const wardens = keys(content.foes).filter((id) => content.foes[id].archetype === "warden");
const packs = values(content.biomes).flatMap((biome) => [...biome.packs, ...biome.elites]);
const evolutions = values(content.boons).filter((boon) => boon.evolvesFrom);
const forks = values(content.skills).flatMap((skill) => skill.forks ?? []);
const trophies = (kind) => wardens.map((id) => content.foes[id].trophies?.[kind]);
const missing = (ids, table) => ids.filter((id) => id !== undefined && !(id in table));

test("the journey holds all that it promises", () => {
  const roaming = values(content.foes).filter((foe) => foe.archetype !== "warden");
  expect(roaming.length).toBeGreaterThanOrEqual(36 + 1);
  expect(new Set(roaming.map((foe) => foe.archetype)).size).toBe(8);
  expect(content.route.map((stretch) => stretch.warden)).toEqual(wardens);
  expect(wardens).toHaveLength(20);
  expect(keys(content.biomes)).toHaveLength(12);
  expect(keys(content.bases).length).toBeGreaterThanOrEqual(150);
  expect(keys(content.sets)).toHaveLength(6);
  expect(keys(content.boons).length).toBeGreaterThanOrEqual(90);
  expect(evolutions.length).toBeGreaterThanOrEqual(16);
  expect(values(content.boons).filter((boon) => boon.wild).length).toBeGreaterThanOrEqual(20);
  expect(keys(content.boons).length - evolutions.length).toBeGreaterThanOrEqual(40);
  expect(keys(content.affixes).length).toBeGreaterThanOrEqual(24);
  expect(keys(content.tales).length).toBeGreaterThanOrEqual(16);
  expect(keys(content.achievements).length).toBeGreaterThanOrEqual(30);
  expect(content.daily.twists.length).toBeGreaterThanOrEqual(10);
});

test("every reference resolves", () => {
  const bases = values(content.bases);
  const references = {
    foes: [content.mimic, ...packs.flatMap((pack) => pack.foes), ...deep("foe", operations)],
    biomes: content.route.map((stretch) => stretch.biome),
    rules: [
      ...deep("rule", content.biomes),
      ...content.ranks,
      ...content.pools.common.marks,
      ...content.daily.twists,
      ...deep("rule", content.terms),
    ],
    bends: deep("bend", content.biomes),
    keepsakes: trophies("keepsake"),
    perks: walkers.flatMap((walker) => values(walker.perks).flat()),
    rhythms: deep("rhythm", moves),
    statuses: [
      ...deep("status", [operations, traits]),
      ...deep("stacks", [operations, traits]),
      ...rewards.flatMap((reward) => keys(reward.statuses ?? {})),
    ],
    skills: [
      ...walkers.flatMap((walker) => walker.basics),
      ...values(content.weaponSkills).flat(),
      ...keys(content.supplies),
      ...bases.map((base) => base.skill),
      ...forks,
      ...trophies("move"),
    ],
    supplies: [...walkers.map((walker) => walker.kit), ...rewards].flatMap((given) =>
      keys(given.supplies ?? {}),
    ),
    companions: deep("companion", [operations, walkers]),
    walkers: deep("walker", content.boons),
    bases: walkers.flatMap((walker) => walker.kit.gear),
    sets: bases.map((base) => base.set),
    boons: evolutions.flatMap((boon) => boon.evolvesFrom),
  };
  for (const [table, ids] of entries(references))
    expect(missing(ids, content[table]), table).toEqual([]);
});

test("a trait reads, cuts and clears only its own notches", () => {
  for (const [name, { triggers = [] }] of traits) {
    const cuts = triggers
      .flatMap((trigger) => trigger.do)
      .flatMap((operation) => operation.on ?? []);
    const read = deep("notches", triggers);
    expect(cuts.length > 0, name).toBe(read.length > 0);
    for (const id of [...cuts, ...read]) expect(name.split(" ")[1]).toBe(id);
  }
});

test("each Warden leaves a keepsake of its own, and one of its own moves", () => {
  expect(trophies("keepsake")).toEqual(keys(content.keepsakes));
  expect(new Set(trophies("move")).size).toBe(wardens.length);
  for (const { moves: own, trophies: left } of wardens.map((id) => content.foes[id]))
    expect(keys(own)).toContain(left.move);
});

test("each weapon skill forks once, into two forms that no other has", () => {
  for (const id of values(content.weaponSkills).flat())
    expect(content.skills[id].forks, id).toHaveLength(2);
  expect(new Set(forks).size).toBe(forks.length);
  expect(forks.filter((id) => content.skills[id].forks)).toEqual([]);
});

test("every land's bend, and every perk, is in use", () => {
  expect(new Set(deep("bend", content.biomes))).toEqual(new Set(keys(content.bends)));
  const earned = walkers.flatMap((walker) => values(walker.perks).flat());
  expect(new Set(earned)).toEqual(new Set(keys(content.perks)));
});

test("every foe, skill and rule can be met", () => {
  const met = new Set([content.mimic, ...wardens, ...packs.flatMap((pack) => pack.foes)]);
  expect(met).toEqual(new Set(keys(content.foes)));
  const granted = [
    walkers.map((walker) => walker.basics),
    values(content.weaponSkills),
    keys(content.supplies),
    deep("skill", content.bases),
    forks,
    trophies("move"),
    entries(content.foes).flatMap(([foe, { moves: own }]) =>
      keys(own).flatMap((move) => (own[move].intent === "attack" ? `${foe}-${move}` : [])),
    ),
  ];
  expect(new Set(granted.flat(2))).toEqual(new Set(keys(content.skills)));
  const ruled = [
    deep("rule", content.biomes),
    content.ranks,
    content.pools.common.marks,
    content.daily.twists,
    content.pilgrimage.omens,
    deep("rule", content.pilgrimage.nights),
    deep("rule", content.terms),
    keys(content.story.visits),
  ];
  expect(new Set(ruled.flat())).toEqual(new Set(keys(content.rules)));
});

test.each(entries(content.foes))(
  "%s scripts exactly the moves it has",
  (_, { moves: own, phases, onslaught = [] }) => {
    expect(new Set([phases.flatMap((phase) => phase.script), onslaught].flat(2))).toEqual(
      new Set(keys(own)),
    );
    for (const { script } of phases) {
      const isCharging = (id) => own[id]?.intent === "charge" || own[id]?.charged;
      // A break skips ahead to the next move that is no part of a charge, so there must be one.
      expect(script.every(isCharging)).toBe(false);
      script.forEach((id, index) => {
        if (own[id]?.charged) expect(own[script[index - 1]]?.intent).toBe("charge");
      });
    }
  },
);

test("no foe is another with new numbers", () => {
  const sansNumbers = (_, value) => (typeof value === "number" ? 0 : value);
  const ways = values(content.foes).map((foe) =>
    JSON.stringify([values(foe.moves), foe.passive], sansNumbers),
  );
  expect(new Set(ways).size).toBe(ways.length);
});

test("each Warden has a passive of its own, and two or three phases in falling order", () => {
  for (const { passive, phases } of wardens.map((id) => content.foes[id])) {
    expect(passive).toBeDefined();
    expect([2, 3]).toContain(phases.length);
    const thresholds = phases.map((phase) => phase.from);
    expect(thresholds).toEqual([100, ...thresholds.slice(1).toSorted((a, b) => b - a)]);
  }
  expect(new Set(wardens.map((id) => JSON.stringify(content.foes[id].passive))).size).toBe(20);
});

test("a pack is up to three foes, or a swarm of up to six, and none opens on a charged blow", () => {
  for (const { foes } of packs) {
    const isSwarm = foes.every((id) => content.foes[id].archetype === "swarm");
    expect(foes.length).toBeLessThanOrEqual(isSwarm ? MOST_FOES : 3);
    foes.forEach((id, index) => {
      const { moves: own, phases } = content.foes[id];
      const { script } = phases[0];
      const twinsBefore = foes.slice(0, index).filter((other) => other === id).length;
      expect(own[script[twinsBefore % script.length]]?.charged).toBeFalsy();
    });
  }
});

test("every set has four pieces or more, a weapon and an armour among them", () => {
  for (const set of keys(content.sets)) {
    const slots = new Set(
      values(content.bases).flatMap((base) => (base.set === set ? base.slot : [])),
    );
    expect(slots.size).toBeGreaterThanOrEqual(4);
    expect([...slots]).toEqual(expect.arrayContaining(["weapon", "armour"]));
  }
});

test("every slot has something to drop on the first leg", () => {
  const slots = values(content.bases).flatMap((base) => (base.from === 1 ? base.slot : []));
  expect(new Set(slots)).toEqual(new Set(GEAR_SLOTS));
});

test("every tale's odds add up", () => {
  for (const { choices } of values(content.tales)) {
    for (const { outcomes } of choices)
      expect(outcomes.reduce((total, { odds }) => total + odds, 0)).toBe(100);
  }
});

test("the demo's pool can wake several evolutions", () => {
  const inDemo = evolutions.filter((boon) =>
    boon.evolvesFrom.every((half) => content.pools.demo.boons.includes(half)),
  );
  expect(inDemo.length).toBeGreaterThanOrEqual(3);
});

test("nothing narrows a parry window", () => {
  expect(traits.filter(([, { stats }]) => stats?.window < 0)).toEqual([]);
});

test("achievements grant every skin but the demo's", () => {
  expect(new Set(["beta", ...deep("skin", content.achievements)])).toEqual(new Set(SKINS));
});
