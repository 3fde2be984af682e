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

test("a streak outlasts one skipped date, and not two", () => {
  const profile = played(["2027-01-01", "2027-01-02", "2027-01-04"]);
  expect(
    ["2027-01-04", "2027-01-06", "2027-01-07"].map((today) => streakOf(profile, today)),
  ).toEqual([3, 3, 0]);
});

test("a clock set back a day takes nothing away", () => {
  expect(streakOf(played(["2027-01-01", "2027-01-02"]), "2027-01-01")).toBe(2);
});

test("a day played with the clock far ahead locks no real day out", () => {
  const profile = played(["2027-01-01", "2031-06-06", "2027-01-02"]);
  expect(streakOf(profile, "2027-01-02")).toBe(2);
  expect(unclaimedOf(profile).gems).toBe(3 * gems);
});
