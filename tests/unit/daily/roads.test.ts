import { expect, test } from "vitest";
import { canBeWonUntimed, cycleDates } from "../../../scripts/sim/days.ts";
import { datesFrom } from "../../../scripts/sim/targets/modes.ts";
import { todayAt } from "../../../src/app/daily/today.ts";
import { content } from "../../../src/content/index.ts";
import { newDaily } from "../../../src/sim/daily/begin.ts";
import { dayNumber, isDate } from "../../../src/sim/daily/calendar.ts";
import { dayOf } from "../../../src/sim/daily/day.ts";
import { POINTS } from "../../../src/sim/daily/score.ts";
import { LANES, previewLane } from "../../../src/sim/queries.ts";
import { lookAhead } from "../../../src/sim/road/leg.ts";
import { Turn } from "../../../src/sim/turn.ts";

const YEAR = datesFrom("2026-12-31", 366);

test("biome, Walker, weapon and twist change every day", () => {
  const days = YEAR.map((date) => dayOf(content, date));
  days.slice(1).forEach((day, before) => {
    expect(day.biome).not.toBe(days[before].biome);
    expect(day.walker).not.toBe(days[before].walker);
    expect(day.twist).not.toBe(days[before].twist);
    expect(day.kit.gear[0]).not.toBe(days[before].kit.gear[0]);
  });
});

test("each road of the cycle can be won with no timing", () => {
  expect(
    cycleDates(content).filter((date) => !canBeWonUntimed(content, newDaily(content, date), 600)),
  ).toEqual([]);
});

test("a date has the very road that was vetted for its place in the cycle", () => {
  const dates = cycleDates(content);
  const starts = dates.map((date) => newDaily(content, date));
  expect(starts.map(({ leg }) => leg.strength)).toEqual(content.daily.roads.strengths);
  expect(new Set(starts.map(({ seed }) => seed)).size).toBe(dates.length);
  for (const date of datesFrom("2036-02-20", 20)) {
    const start = newDaily(content, date);
    expect(start).toEqual({ ...starts[dayNumber(date) % dates.length], mode: start.mode });
  }
});

test("every day's Warden has terms on both edges, which promise what the score pays", () => {
  const walkers = new Set();
  for (const date of cycleDates(content)) {
    const turn = new Turn({ content, state: newDaily(content, date) });
    Object.assign(turn.state, { row: content.daily.rows, ahead: [], phase: { kind: "road" } });
    lookAhead(turn);
    const points = LANES.map((lane) => previewLane(turn, lane).stakes.terms?.points);
    expect(points).toEqual([POINTS.terms, undefined, POINTS.terms]);
    walkers.add(turn.state.hero.build.walker);
  }
  expect(walkers).toEqual(new Set(Object.keys(content.walkers)));
});

test("a day offers nothing that pays in gold, gems or loot, and both halves of each evolution", () => {
  const { boons, bounties, prizes } = content.pools.daily;
  const offered = [
    ...boons.map((id) => content.boons[id]),
    ...bounties.map((id) => content.bounties[id]),
    ...prizes.map((id) => content.prizes[id]),
  ];
  expect(JSON.stringify(offered)).not.toMatch(/"(gold|gems|drops|luck)"/);
  expect(boons).toEqual(expect.arrayContaining(offered.flatMap((it) => it.evolvesFrom ?? [])));
});

test("the calendar agrees with the platform's, leap days included", () => {
  const dates = datesFrom("2023-12-25", 2000);
  expect(dates.map((date) => dayNumber(date) - dayNumber(dates[0]))).toEqual([...dates.keys()]);
  expect(dates.every(isDate)).toBe(true);
  expect(["2027-02-29", "2100-02-29", "2027-13-01", "2027-04-00"].some(isDate)).toBe(false);
});

test("today is the device's own date, until its own midnight", () => {
  expect(todayAt(new Date(2027, 0, 31, 23, 30))).toEqual({ date: "2027-01-31", minutesLeft: 30 });
  expect(todayAt(new Date(2027, 1, 1, 0, 0))).toEqual({ date: "2027-02-01", minutesLeft: 1440 });
});
