import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readArea } from "../../../scripts/i18n/messages.ts";
import { content } from "../../../src/content/index.ts";
import { chaptersOf } from "../../../src/sim/story/queries.ts";
import { deep, keys, values } from "../content/catalogue.ts";
import { Life } from "./life.ts";

const AREAS = ["story", "travellers", "tales"];
const MOST_LIVES = 80;
const MOST_RUNS = 30;
const walkers = keys(content.walkers);

const sourceOf = (language, area) => readFileSync(`src/text/${language}/${area}.ftl`, "utf8");

/** Every line, chapter, passage, opening and outcome, taken from the words and not from the data. */
const script = AREAS.flatMap((area) => readArea(area, sourceOf("en", area)).wordings)
  .map(({ id }) => id)
  .filter((id) => /^(line|chapter|passage|tale)-.*\./.test(id));

const read = new Set();
const lives = [];
const unread = () => script.filter((message) => !read.has(message));
const isHome = ({ profile }) => profile.story.flags.includes("ending/hang-it-up");

/** Plays one run after another, each with the next Walker, for as long as it is wanted. */
function keepOn(isWanted, run) {
  for (let count = 0; count < MOST_RUNS && isWanted(); count++)
    run(walkers[(lives.length + count) % walkers.length]);
}

const lacks = (pattern) => () => unread().some((message) => pattern.test(message));

/** Whether anything is unread in a tale that has something for this Walker alone. */
function hasMoreToTell(walker) {
  const isOwn = (id) => deep("walker", content.tales[id]).includes(walker);
  return keys(content.tales).some((id) => isOwn(id) && lacks(new RegExp(`^tale-${id}`))());
}

// One long life hears out the Wardens. A meeting comes once in a life, so its other turns need more lives.
beforeAll(() => {
  while (unread().length > 0 && lives.length < MOST_LIVES) {
    const life = new Life(`life ${lives.length}`, read);
    const isLong = lives.length === 0;
    const journey = (walker) => life.journey(walker, 20);
    const pilgrimage = (walker) => life.pilgrimage(walker);
    journey(walkers.find(hasMoreToTell) ?? walkers[lives.length % walkers.length]);
    if (isLong) keepOn(lacks(/^line-keeper/), pilgrimage);
    keepOn(() => !isHome(life), pilgrimage);
    if (isLong) keepOn(lacks(/^line-.*(answer|home|meeting-2)$/), journey);
    for (const { warden } of content.route) {
      for (const { message, open } of chaptersOf(content, life.profile, warden))
        if (open) read.add(message);
    }
    lives.push(life);
  }
}, 120_000);

test("play reaches every line, chapter, outcome and ending", () => {
  expect(script.length).toBeGreaterThan(500);
  expect(unread()).toEqual([]);
});

test("whatever a player chose, the last ending opens", () => {
  expect(lives.filter((life) => !isHome(life)).map(({ name }) => name)).toEqual([]);
});

test("every flag that is read is raised in play, and every flag of a tale is read", () => {
  const needs = deep("needs", [content.tales, content.story]);
  const asked = new Set(needs.flatMap(({ flags = [], without = [] }) => [...flags, ...without]));
  const raised = new Set(lives.flatMap(({ profile }) => profile.story.flags));
  expect([...asked].filter((flag) => !raised.has(flag))).toEqual([]);
  const outcomes = values(content.tales).flatMap(({ choices }) =>
    choices.flatMap((it) => it.outcomes),
  );
  expect(outcomes.flatMap(({ flags = [] }) => flags).filter((flag) => !asked.has(flag))).toEqual(
    [],
  );
});

test.each(["en", "fr"])("no line in %s is much over twenty words", (language) => {
  const lines = AREAS.flatMap((area) => sourceOf(language, area).split("\n"));
  const wordsIn = (line) => line.split(" = ")[1]?.match(/\S*\p{L}\S*/gu)?.length ?? 0;
  expect(lines.filter((line) => wordsIn(line) > 21)).toEqual([]);
});
