import { expect, test } from "vitest";
import { datesFrom } from "../../../scripts/sim/targets/modes.ts";
import { content } from "../../../src/content/index.ts";
import { recordDay, streakOf } from "../../../src/sim/daily/streak.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { paidBy, unclaimedOf, withoutPaid } from "../../../src/sim/rewards.ts";

const { gems } = content.daily.streakReward;
const played = (dates, profile = NEW_PROFILE) =>
  dates.reduce(
    (so, date) => recordDay(content, so, { date, score: 100, won: true, run: "r" }),
    profile,
  );

test("a day is paid once, and its first score stands", () => {
  const once = played(["2027-01-01"]);
  expect(unclaimedOf(once)).toEqual({ gems, supplies: { potion: 1 } });
  expect(recordDay(content, once, { date: "2027-01-01", score: 900, won: true })).toBe(once);
});

test("at most seven days' worth waits at a time, and the streak runs on", () => {
  const profile = played(datesFrom("2027-01-01", 10));
  expect(unclaimedOf(profile)).toEqual({ gems: 7 * gems, supplies: { potion: 7 } });
  expect(streakOf(profile, "2027-01-10")).toBe(10);
  expect(profile.days.filter((day) => day.run)).toHaveLength(7);
});

test("potions that wait for room in a pouch don't stop the gems", () => {
  const full = played(datesFrom("2027-01-01", 7));
  const claimed = withoutPaid(full, paidBy({ gems: 7 * gems, supplies: {} }, full));
  expect(unclaimedOf(played(["2027-01-08"], claimed))).toEqual({ gems, supplies: { potion: 7 } });
});

test.each([
  ["outlasts a day not yet played", [1, 2, 3], 4, 3],
  ["forgives one missed date", [1, 2, 4], 4, 3],
  ["forgives yesterday", [1, 2, 3], 5, 3],
  ["ends at two missed together", [1, 2, 3], 6, 0],
  ["is not kept by playing every other day", [1, 3, 5, 7], 7, 2],
  ["ends at a second missed date within seven", [1, 3, 4, 5, 6, 7, 9], 9, 6],
  ["forgives another a week later", [1, 3, 4, 5, 6, 7, 8, 10], 10, 8],
])("a streak %s", (_, days, today, streak) => {
  const dates = datesFrom("2026-12-31", 11);
  expect(streakOf(played(days.map((day) => dates[day])), dates[today])).toBe(streak);
});

test("a clock set back a day takes nothing away", () => {
  expect(streakOf(played(["2027-01-01", "2027-01-02"]), "2027-01-01")).toBe(2);
});

test("a day played with the clock far ahead locks no real day out", () => {
  const profile = played(["2027-01-01", "2031-06-06", "2027-01-02"]);
  expect(streakOf(profile, "2027-01-02")).toBe(2);
  expect(unclaimedOf(profile).gems).toBe(3 * gems);
});
