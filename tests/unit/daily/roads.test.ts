import { expect, test } from "vitest";
import { Bot } from "../../../scripts/sim/bots/bot.ts";
import { HANDS } from "../../../scripts/sim/bots/hands.ts";
import { play } from "../../../scripts/sim/bots/play.ts";
import { POLICIES, REFERENCE } from "../../../scripts/sim/bots/policies.ts";
import { datesFrom, playToEnd } from "../../../scripts/sim/targets/modes.ts";
import { todayAt } from "../../../src/app/daily/today.ts";
import { content } from "../../../src/content/index.ts";
import { newDaily } from "../../../src/sim/daily/begin.ts";
import { dayNumber, isDate } from "../../../src/sim/daily/calendar.ts";
import { dayOf } from "../../../src/sim/daily/day.ts";
import { namedDie, pick } from "../../../src/sim/dice.ts";
import { choicesOf } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";

const YEAR = datesFrom("2026-12-31", 366);

test("biome, weapon and twist change every day", () => {
  const days = YEAR.map((date) => dayOf(content, date));
  days.slice(1).forEach((day, before) => {
    expect(day.biome).not.toBe(days[before].biome);
    expect(day.twist).not.toBe(days[before].twist);
    expect(day.kit.gear[0]).not.toBe(days[before].kit.gear[0]);
  });
});

const UNTIMED = { hands: HANDS.idle, policy: POLICIES.planner, noTiming: true };

/** How near a run came: the rows it entered, and then the share of its last foe's health that it took. */
function progressOf({ row, fight }) {
  return fight ? row + 1 - fight.foes[0].health / fight.foes[0].maxHealth : row;
}

/** Plays with no timing. After a loss it changes one choice of its best run, as a player trying again would. */
function canBeWon(date) {
  const die = namedDie(date);
  const playOn = (state) => [
    state,
    ...Array.from(play({ content, state }, new Bot(UNTIMED, date)), (it) => it.state),
  ];
  const start = {
    ...newDaily(content, date),
    assists: { widen: 100, noTiming: true, autoEquip: false },
  };
  let best = playOn(start);
  for (let tries = 0; tries < 1200 && best.at(-1).phase.outcome === "lost"; tries++) {
    const kinds = tries % 2 === 0 ? ["road", "boon", "campfire"] : ["action", "boon"];
    const turns = [...best.keys()].filter((at) => kinds.includes(best[at].phase.kind));
    const at = pick(die, turns);
    const changed = step(
      content,
      best[at],
      pick(die, choicesOf({ content, state: best[at] })),
    ).state;
    const run = [...best.slice(0, at + 1), ...playOn(changed)];
    // A slightly worse run is taken too, or the search would stay on the first hill that it climbed.
    if (progressOf(run.at(-1)) >= progressOf(best.at(-1)) - 0.04) best = run;
  }
  return best.at(-1).phase.outcome === "won";
}

test("each of a year's roads can be won with no timing", () => {
  expect(YEAR.filter((date) => !canBeWon(date))).toEqual([]);
});

test("the reference player takes four to five minutes, and wins 40 to 70%", () => {
  const runs = YEAR.map((date) => playToEnd(content, newDaily(content, date), REFERENCE, date));
  const minutes = runs.map((run) => run.seconds / 60).toSorted((a, b) => a - b)[182];
  const won = runs.filter((run) => run.won).length / runs.length;
  expect(minutes).toBeGreaterThanOrEqual(4);
  expect(minutes).toBeLessThanOrEqual(5);
  expect(won).toBeGreaterThanOrEqual(0.4);
  expect(won).toBeLessThanOrEqual(0.7);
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
