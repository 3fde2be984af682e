import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { numbering } from "../../src/content/duel/numbering.ts";
import { readyMade } from "../../src/content/duel/ready-made.ts";
import { content } from "../../src/content/index.ts";
import { LANGUAGES } from "../../src/settings/languages.ts";
import { TALENTS } from "../../src/sim/fixed.ts";
import type { Project } from "./faults.ts";

function filesIn(folder: string, ending: RegExp): [name: string, text: string][] {
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => ending.test(name))
    .map((name) => [basename(name, ".ftl"), readFileSync(join(folder, name), "utf8")]);
}

function namedStory(): Project["named"] {
  const { travellers, lines, chapters, prelude, endings } = content.story;
  const parts = Object.entries({ ...endings, prelude: { passages: prelude } });
  return {
    traveller: Object.keys(travellers),
    line: lines.flatMap(({ id, answered }) => (answered ? [id, `${id}-answer`] : id)),
    chapter: content.route.flatMap(({ warden }) =>
      chapters.map((_, index) => `${warden}.part-${index + 1}`),
    ),
    passage: parts.flatMap(([part, { passages }]) =>
      passages.flatMap(({ id, variants = [] }) => [
        `${part}.${id}`,
        ...variants.map((variant) => `${part}.${id}-${variant.id}`),
      ]),
    ),
    ending: Object.keys(endings).flatMap((id) => [id, `${id}.about`]),
  };
}

function namedContent(): Project["named"] {
  const { keys, entries } = Object;
  return {
    biome: keys(content.biomes),
    rule: keys(content.rules),
    foe: [...keys(content.foes), "keeper"],
    lore: [...keys(content.foes), "keeper"],
    move: entries(content.foes).flatMap(([foe, { moves }]) =>
      keys(moves).map((id) => `${foe}-${id}`),
    ),
    rhythm: keys(content.rhythms),
    status: keys(content.statuses),
    skill: keys(content.skills).filter((id) => !content.skills[id]?.stolenFrom),
    base: keys(content.bases),
    affix: keys(content.affixes),
    set: keys(content.sets),
    boon: keys(content.boons),
    keepsake: keys(content.keepsakes).flatMap((id) => [id, `${id}.lore`]),
    perk: keys(content.perks),
    prize: keys(content.prizes),
    bounty: keys(content.bounties),
    bend: keys(content.bends),
    legacy: keys(content.legacies),
    walker: keys(content.walkers).flatMap((id) => [id, `${id}.rule`, `${id}.asks`]),
    companion: keys(content.companions).flatMap((id) => [id, `${id}.the`]),
    night: content.pilgrimage.nights.map(({ id }) => id),
    unlock: entries(content.pilgrimage.unlocks).flatMap(([id, { opens }]) =>
      "pool" in opens ? id : [],
    ),
    talent: [...TALENTS],
    achievement: keys(content.achievements),
    counter: ["counter"],
    finisher: ["finisher"],
    road: ["road"],
    given: numbering.givens,
    epithet: numbering.epithets,
    greeting: numbering.greetings,
    ready: keys(readyMade),
    relic: keys(content.relics),
    ...namedStory(),
    tale: entries(content.tales).flatMap(([tale, { choices, openings = [] }]) => [
      tale,
      `${tale}.text`,
      ...openings.map(({ id }) => `${tale}.${id}`),
      ...choices.flatMap(({ id, outcomes }) => [
        `${tale}-${id}`,
        ...outcomes.map((outcome) => `${tale}-${id}.${outcome.id}`),
      ]),
    ]),
  };
}

export function readProject(): Project {
  const areasOf = (language: string): Record<string, string> =>
    Object.fromEntries(filesIn(join("src/text", language), /\.ftl$/));
  return {
    words: Object.fromEntries(LANGUAGES.map((language) => [language, areasOf(language)])),
    code: filesIn("src", /\.(ts|json)$/)
      .map(([, text]) => text)
      .join("\n"),
    named: namedContent(),
  };
}
