import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { HANDS } from "../../../scripts/sim/bots/hands.ts";
import { REFERENCE } from "../../../scripts/sim/bots/policies.ts";
import { readStored, standingOf } from "../../../src/app/daily/attempt.ts";
import { content } from "../../../src/content/index.ts";
import { recordOf } from "../../../src/save/format.ts";
import { readProfile } from "../../../src/save/read-profile.ts";
import { readRun } from "../../../src/save/read-run.ts";
import { entrantsOn, tableOf } from "../../../src/sim/daily/group.ts";
import { hasRoadChanged } from "../../../src/sim/daily/replay.ts";
import { streakOf } from "../../../src/sim/daily/streak.ts";
import { readLinks } from "../../../src/sim/links/read.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { merged } from "../support/plain-content.ts";
import { opening, runDay, totalOf, UPDATED } from "./support.ts";

const DATE = "2027-03-04";

test("links made under one set of rules are raced under the next, with the same scores and lanes", () => {
  const sent = ["a", "b", "c"].map((seed) => runDay(DATE, { seed }));
  expect(runDay(DATE, { seed: "a", rules: UPDATED }).run.rows).not.toEqual(sent[0].run.rows);

  const before = opening(NEW_PROFILE, sent.map(({ fragment }) => fragment).join("\n"));
  const { profile, fragment } = runDay(DATE, { rules: UPDATED, profile: before });
  const table = tableOf(entrantsOn(profile, DATE));
  expect(table.filter(({ place }) => place !== null)).toHaveLength(4);
  for (const friend of sent) {
    const { run, score } = table.find((it) => it.fragment === friend.fragment);
    expect([score.total, run.rows]).toEqual([friend.profile.days[0].score, friend.run.rows]);
    expect(hasRoadChanged(UPDATED, run)).toBe(true);
  }
  // The reply opens for a friend who has not updated yet.
  expect(entrantsOn(opening(sent[0].profile, fragment), DATE).at(-1).score.total).toBe(
    profile.days[0].score,
  );
});

describe("a run under way", () => {
  const bot = new Bot({ ...REFERENCE, hands: HANDS.expert }, DATE);
  const begun = runDay(DATE, {
    bot,
    until: ({ row, phase }) => row === 3 && phase.kind === "road",
  });
  const { state, attempt } = begun.stored;
  const saved = (extra) =>
    recordOf({ id: "run", steps: 9, paid: {}, savedAt: 0, order: 0, state, extra });
  const { [state.hero.build.boons[0]]: _gone, ...boons } = content.boons;
  const pool = content.pools.daily.boons.filter(
    (id) => id in boons && (boons[id].evolvesFrom ?? []).every((half) => half in boons),
  );

  test.each([
    ["retunes the foes", UPDATED],
    ["retunes the hero", merged(UPDATED, { tunables: { hero: { health: { base: 90 } } } })],
    [
      "takes away a boon that it holds",
      { ...merged(UPDATED, { pools: { daily: { boons: pool } } }), boons },
    ],
  ])("goes on and counts after an update that %s", (_, rules) => {
    const stored = readStored(readRun(rules, "daily", saved(attempt)).run);
    expect(stored.state.row).toBe(3);
    const today = "2027-03-05";
    const { run, profile } = runDay(DATE, { rules, stored, today, profile: begun.profile });
    expect(run).toMatchObject({ practice: false, spansUpdate: true, choices: null });
    expect(run.rows.slice(0, 2)).toEqual(attempt.rows);
    expect(profile.days).toMatchObject([{ date: DATE, score: totalOf(run) }]);
  });

  test("gives no second first attempt, even if it is lost", () => {
    const outset = { date: DATE, today: DATE, profile: begun.profile, stored: null };
    expect(standingOf(outset)).toBe("abandoned");
    expect(runDay(DATE, { ...outset, rules: UPDATED }).profile.days).toEqual([]);
  });

  test("goes on when its record of rows is damaged", () => {
    const stored = readStored(readRun(content, "daily", saved({ ...attempt, rows: 7 })).run);
    const { run, state: end } = runDay(DATE, { stored, profile: begun.profile });
    expect([run.practice, run.rows.length]).toEqual([false, end.row]);
  });
});

describe("what 0.1.0 left", () => {
  const lines = readFileSync(
    new URL("../save/fixtures/0.1.0/database.txt", import.meta.url),
    "utf8",
  );
  const database = new Map(
    lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  const stored = readStored(readRun(content, "daily", database.get("daily")).run);
  const { profile: before } = readProfile(database.get("profile"));

  test("has a run under way that finishes, is scored, counts and can be shared", () => {
    const { run, fragment, profile } = runDay("2026-12-07", { stored, profile: before });
    expect(run.rows[0]).toMatchObject({ lane: null, won: "monster", rounds: 3, perfects: 2 });
    expect(run.rows[1].lane).toBe(1);
    expect(totalOf(run)).toBeGreaterThan(0);
    expect(profile.days).toEqual([
      ...database.get("profile").profile.days,
      { date: "2026-12-07", score: totalOf(run), won: run.ending === "won", run: fragment },
    ]);
    expect(streakOf(profile, "2026-12-07")).toBe(3);
    expect(readLinks(fragment)).toEqual([{ kind: "daily", date: "2026-12-07", run }]);
  });

  test("gives no day a second first attempt", () => {
    const standings = ["2026-12-05", "2026-12-06", "2026-12-07"].map((date) =>
      standingOf({ date, today: date, profile: before, stored }),
    );
    expect(standings).toEqual(["finished", "abandoned", "counts"]);
  });
});
