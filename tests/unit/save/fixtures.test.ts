import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { readStored } from "../../../src/app/daily/attempt.ts";
import { unpack } from "../../../src/save/bundle.ts";
import { decode } from "../../../src/save/code.ts";
import { readProfile } from "../../../src/save/read-profile.ts";
import { isValidState, readRun } from "../../../src/save/read-run.ts";
import { readLinks } from "../../../src/sim/links/read.ts";
import { newTab } from "./browser.ts";
import { content, wander } from "./support.ts";

// Each folder holds what one release wrote. They are never rewritten: every later one must open them.
const FIXTURES = new URL("fixtures/", import.meta.url);
const read = (path) => readFileSync(new URL(path, FIXTURES), "utf8");
const RELEASES = readdirSync(FIXTURES);

/** Each line is a key and its value. The export beside it was made at the same moment. */
function databaseOf(release) {
  const lines = read(`${release}/database.txt`).trim().split("\n");
  return new Map(lines.map((line) => JSON.parse(line)));
}

async function tabWith(stored) {
  const tab = newTab();
  for (const [key, value] of stored) await tab.browser.put(key, value);
  await tab.store.refresh();
  return tab;
}

/** Format 1's panels after a Warden are now one scene. */
function phaseToday({ phase, owed }) {
  return [phase, ...owed].some(({ kind }) => kind === "keep") ? "triumph" : phase.kind;
}

/** What a player would miss. Health is left out, since it follows the content. */
function progressOf({ seed, leg, row, distance, phase, owed, tally, hero }) {
  const { level, talents, gear } = hero.build;
  const { xp, gold, gems, bag } = hero;
  return {
    seed,
    leg: leg.number,
    row,
    distance,
    phase: phaseToday({ phase, owed }),
    kills: tally.kills,
    level,
    talents,
    gear,
    xp,
    gold,
    gems,
    bag,
  };
}

const CODES = Object.entries(JSON.parse(read("0.1.0/facts.json")));

test.each(CODES)("0.1.0's %s opens with no repair, and plays on", async (name: string, facts) => {
  const text = read(`0.1.0/${name}.txt`);
  expect(readRun(content, 1, (await decode(text)).contents.runs[1]).status).toBe("good");
  const { runs, profile } = await unpack(content, text);
  const { state } = runs.get(1);
  expect({
    phase: state.phase.kind,
    leg: state.leg.number,
    level: state.hero.build.level,
    gold: state.hero.gold,
    bag: state.hero.bag.length,
    kills: profile.statistics.kills,
  }).toEqual({ ...facts, phase: phaseToday((await decode(text)).contents.runs[1].state) });
  for (const later of wander(name, 20, state))
    expect(isValidState(content, later.state)).toBe(true);
});

describe("the whole database that 0.1.0 left in Chromium", () => {
  const stored = databaseOf("0.1.0");
  const { unclaimed, achievements, seen, ...records } = stored.get("profile").profile;
  const upgraded = () => tabWith(stored);

  test("opens every run with no repair, and each plays on", async () => {
    const tab = await upgraded();
    expect(tab.store.summary.latest.value.place).toBe(2);
    for (const place of [1, 2, "daily"]) {
      const { status, run } = await tab.store.slots.read(place);
      const { state, savedAt } = stored.get(place);
      expect([status, run.savedAt]).toEqual(["good", savedAt]);
      expect(progressOf(run.state)).toMatchObject(progressOf(state));
      await tab.open(place);
      await tab.play(10);
      expect(await tab.browser.stateAt(place)).toEqual(tab.state);
    }
    expect([tab.notices, tab.faults, await tab.store.originals()]).toEqual([[], [], null]);
  });

  test("keeps the Daily Road's attempt", async () => {
    const { run } = await (await upgraded()).store.slots.read("daily");
    const { rival: _rival, ...attempt } = stored.get("daily").extra;
    expect(readStored(run).attempt).toEqual({ ...attempt, rows: [] });
  });

  test("keeps the whole profile, and the rewards that were waiting", async () => {
    const tab = await upgraded();
    await tab.store.changeProfile((same) => same);
    expect(await tab.browser.profile()).toMatchObject({ ...records, achievements, seen });
    expect(tab.unclaimed).toEqual(unclaimed);
  });

  test("offers every copy, and restores each", async () => {
    // One that is the same as its slot's save is not offered.
    const copies = [1, 2].flatMap((slot) =>
      stored
        .get(`copies-${slot}`)
        .filter(({ state }) => !isDeepStrictEqual(state, stored.get(slot).state)),
    );
    expect(copies).toHaveLength(3);
    const restored = [];
    for (let n = 0; n < copies.length; n++) {
      const tab = await upgraded();
      const copy = (await tab.store.copies())[n];
      expect(await copy.restore()).toBeNull();
      restored.push(progressOf(await tab.browser.stateAt(copy.card.place)));
    }
    for (const { state } of copies) {
      const like = restored.find((it) => it.seed === state.seed && it.distance === state.distance);
      expect(like).toMatchObject(progressOf(state));
    }
  });

  test("gains nothing from its own old export, before or after its rewards are paid", async () => {
    const tab = await upgraded();
    const code = read("0.1.0/database-export.txt");
    const { records: gained, runs } = await tab.import(code);
    expect([gained, runs.map(({ arrival }) => arrival)]).toEqual([null, ["same", "same", "same"]]);
    await tab.open(2);
    expect(tab.state.hero.gems).toBeGreaterThanOrEqual(
      stored.get(2).state.hero.gems + unclaimed.gems,
    );
    await tab.play(40);
    const { profile } = tab;
    await tab.import(code);
    expect(tab.profile).toEqual(profile);
  });

  test("on two devices counts what they shared once, and what each has added since", async () => {
    const [a, b] = [await upgraded(), await upgraded()];
    for (const tab of [a, b])
      await tab.store.changeProfile((it) => ({ ...it, launches: it.launches + 1 }));
    await a.import(await b.store.exportCode());
    expect([a.profile.launches, a.unclaimed]).toEqual([records.launches + 2, unclaimed]);
  });
});

describe.each(RELEASES.filter((it) => it !== "0.1.0"))("the whole database of %s", (release) => {
  const stored = databaseOf(release);
  const places = [1, 2, "daily", "pilgrimage"];
  const { profile } = stored.get("profile");

  /** All of a run that retuning may not change. */
  function keptOf({ id, paid, savedAt, extra, state }) {
    const { mode, pools, flags, dice, flame, tally, hero, chronicle, rivals, fight } = state;
    return {
      ...progressOf(state),
      record: { id, paid, savedAt, extra },
      run: { mode, pools, flags, dice, flame, tally, chronicle, rivals },
      hero: { build: hero.build, supplies: hero.supplies, notches: hero.notches },
      foes: fight?.foes.map(({ kind, health }) => ({ kind, health })),
    };
  }

  test("holds something in every field of its profile", () => {
    const { story, found, ...others } = profile;
    const { flags, lastFights } = story;
    const empty = Object.entries({ ...others, ...found, flags, lastFights }).filter(([, value]) =>
      ["[]", "{}", "null", "0"].includes(JSON.stringify(value)),
    );
    expect(empty).toEqual([]);
  });

  test.each(places)("opens the run in place %s whole, and plays on", async (place) => {
    const { status, run } = readRun(content, place, stored.get(place));
    expect(status).toBe("good");
    expect(keptOf(run)).toMatchObject(keptOf(stored.get(place)));
    const tab = await tabWith(stored);
    await tab.open(place);
    await tab.play(30);
    expect((await tab.browser.get(place)).steps).toBeGreaterThan(run.steps);
    expect(await tab.browser.stateAt(place)).toEqual(tab.state);
    expect([tab.notices, tab.faults, await tab.store.originals()]).toEqual([[], [], null]);
  });

  test("keeps the whole profile, and the Daily Road's attempt", () => {
    expect(readProfile(stored.get("profile"))).toMatchObject({ status: "good", profile });
    expect(readStored(stored.get("daily")).attempt).toMatchObject(stored.get("daily").extra);
  });

  test("still reads each link that its profile holds", () => {
    const kept = [...profile.keptRuns, ...profile.received].map(({ fragment }) => fragment);
    for (const fragment of [...kept, profile.ownWarden])
      expect(readLinks(`#${fragment}`)).toEqual([
        expect.objectContaining({ kind: expect.any(String) }),
      ]);
  });

  test("offers its branch and its copies, and restores each", async () => {
    const offered = await (await tabWith(stored)).store.copies();
    expect(offered.map(({ card }) => card.place)).toEqual(
      expect.arrayContaining([1, "pilgrimage"]),
    );
    for (const [n, { card }] of offered.entries()) {
      const tab = await tabWith(stored);
      expect(await (await tab.store.copies())[n].restore()).toBeNull();
      expect(await tab.browser.stateAt(card.place)).toMatchObject({
        distance: card.distance,
        hero: { build: card.build },
      });
    }
  });

  test("arrives whole on a new device by its export", async () => {
    const tab = newTab();
    await tab.import(read(`${release}/database-export.txt`));
    expect(tab.profile).toMatchObject(profile);
    for (const place of places)
      expect(keptOf(await tab.browser.get(place))).toMatchObject(keptOf(stored.get(place)));
  });
});
