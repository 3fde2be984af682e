import { expect, test } from "vitest";
import { fetchedWords, shippedWords } from "../../../scripts/build/words.ts";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { HANDS } from "../../../scripts/sim/bots/hands.ts";
import { play } from "../../../scripts/sim/bots/play.ts";
import { POLICIES } from "../../../scripts/sim/bots/policies.ts";
import { randomChallenge } from "../../../scripts/sim/duels.ts";
import { core } from "../../../src/content/core.ts";
import { content } from "../../../src/content/index.ts";
import { LANGUAGES } from "../../../src/settings/languages.ts";
import { newDuel } from "../../../src/sim/duel/begin.ts";
import { handOf } from "../../../src/sim/growth/skills.ts";
import { newDemo } from "../../../src/sim/modes/begin-demo.ts";

const STARTS = {
  "the demo": newDemo,
  "a duel": (known, seed) => newDuel(known, randomChallenge(known, seed)),
};

const idsIn = (source) => source.match(/^[\w-]+(?= =)/gm) ?? [];

test.each(Object.keys(STARTS))("%s plays with the core as with the whole content", (mode) => {
  const steps = (known, seed) => {
    const bot = new Bot({ hands: HANDS.casual, policy: POLICIES.planner }, seed);
    const played = play({ content: known, state: STARTS[mode](known, seed) }, bot);
    return Array.from(played, ({ events, state }) => ({ events, state }));
  };
  for (const seed of ["a", "b", "c"]) {
    const played = steps(core, seed);
    expect(played).toEqual(steps(content, seed));
    // Their words are among the far ones.
    for (const { leg, fight, hero } of played.map(({ state }) => state)) {
      const { carried, legacies } = hero.build;
      const far = [leg.rules, leg.bend ?? [], fight?.stakes?.bounty ?? [], carried, legacies];
      expect(far.flat()).toEqual([]);
    }
  }
});

test.each(LANGUAGES)("setting words apart loses none in %s", (language) => {
  const areas = ["rules", "foes", "boons", "walkers"];
  const near = areas.flatMap((area) => idsIn(fetchedWords(language, area)));
  const written = areas.flatMap((area) => idsIn(shippedWords(language, area)));
  const apart = ["powers", "far"].flatMap((area) => idsIn(fetchedWords(language, area)));
  expect(new Set([...near, ...apart])).toEqual(new Set(written));
  for (const [id, { moves }] of Object.entries(core.foes)) {
    const names = [`foe-${id}`, ...Object.keys(moves).map((move) => `move-${id}-${move}`)];
    expect(near).toEqual(expect.arrayContaining(names));
  }
  expect(near).not.toContain("foe-leviathan");
});

test("the demo has the name of every power that it shows, and a duel of any that a link may hold", () => {
  const namesIn = (...areas) => areas.flatMap((area) => idsIn(fetchedWords("en", area)));
  const state = newDemo(core, "a");
  const halves = core.pools.demo.boons.flatMap((id) => core.boons[id].evolvesFrom ?? []);
  const supplies = Object.keys(core.supplies);
  expect(namesIn("rules", "boons")).toEqual(
    expect.arrayContaining([
      ...[...core.pools.demo.boons, ...halves, core.demo.boon].map((id) => `boon-${id}`),
      ...[...handOf(core, state.hero.build), ...supplies].map((id) => `skill-${id}`),
    ]),
  );
  expect(namesIn("rules", "boons", "powers")).toEqual(
    expect.arrayContaining([
      ...Object.keys(core.boons).map((id) => `boon-${id}`),
      ...Object.keys(core.skills).map((id) => `skill-${id}`),
    ]),
  );
});
