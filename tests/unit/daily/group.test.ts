import { afterEach, expect, test, vi } from "vitest";
import { standingOf } from "../../../src/app/daily/attempt.ts";
import { todayAt } from "../../../src/app/daily/today.ts";
import {
  entrantsOn,
  LONGEST_NAME,
  ownAmong,
  rivalAmong,
  tableOf,
  tidyName,
  withFriendNamed,
  withRunKept,
} from "../../../src/sim/daily/group.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { newTab } from "../save/browser.ts";
import { opening, runDay } from "./support.ts";

const DATE = "2027-03-04";
const [A, B, C] = ["a", "b", "c"].map((seed) => runDay(DATE, { seed }));
const tableFor = (profile) =>
  tableOf(entrantsOn(profile, DATE)).map(({ place, fragment, score }) => [place, fragment, score]);

afterEach(() => vi.unstubAllEnvs());

test("three profiles in three time zones exchange links, and all see the same table", () => {
  const players = [
    ["Pacific/Auckland", "2027-03-03T19:00Z"],
    ["Europe/Paris", "2027-03-04T12:00Z"],
    ["America/Los_Angeles", "2027-03-05T06:00Z"],
  ].map(([zone, moment]) => {
    vi.stubEnv("TZ", zone);
    return runDay(todayAt(new Date(moment)).date, { seed: zone });
  });
  const tables = players.map(({ profile }, index) => {
    const chat = [...players.slice(index), ...players.slice(0, index)].map((it) => it.fragment);
    const after = opening(profile, chat.join(" and "));
    const own = entrantsOn(after, DATE).filter((it) => it.own);
    expect(own.map(({ fragment }) => fragment)).toEqual([players[index].fragment]);
    return tableFor(after);
  });
  const scores = players.map(({ profile }) => profile.days[0].score).toSorted((a, b) => b - a);
  expect(tables[0].map(([place, , score]) => [place, score.total])).toEqual(
    scores.map((score) => [scores.indexOf(score) + 1, score]),
  );
  expect(tables).toEqual([tables[0], tables[0], tables[0]]);
});

test("a result is compared with the friend last opened, and every friend is kept once", () => {
  const raced = runDay(DATE, { seed: "b", profile: opening(NEW_PROFILE, A.fragment) }).profile;
  const rivalAfter = (...sent) =>
    rivalAmong(entrantsOn(opening(raced, sent.map((it) => it.fragment).join()), DATE));
  expect(rivalAfter(C)).toMatchObject({ fragment: C.fragment, number: 2 });
  expect(rivalAfter(C, A)).toMatchObject({ fragment: A.fragment, number: 1 });
  expect(rivalAfter(C, B).fragment).toBe(C.fragment);
  expect(tableFor(opening(raced, `${C.fragment} ${A.fragment} ${C.fragment}`))).toHaveLength(3);
});

test("practice says so in its link, takes no place, and doesn't hide the run that counts", () => {
  const again = runDay(DATE, { seed: "c", profile: A.profile, stored: A.stored });
  expect(again.profile.days).toEqual(A.profile.days);
  expect(ownAmong(entrantsOn(again.profile, DATE)).fragment).toBe(A.fragment);
  expect(tableFor(opening(B.profile, again.fragment)).map(([place]) => place)).toEqual([1, null]);
  expect(rivalAmong(entrantsOn(opening(again.profile, again.fragment), DATE))).toBeUndefined();
});

test("the player's own link is known after its day has let the link go", () => {
  const old = { ...NEW_PROFILE, days: A.profile.days.map(({ run: _run, ...day }) => day) };
  expect(entrantsOn(opening(old, A.fragment), DATE)).toMatchObject([{ own: true }]);
});

test("whether a run will count is known before setting out", () => {
  const standing = (today, more = {}) =>
    standingOf({ date: DATE, today, profile: NEW_PROFILE, stored: null, ...more });
  expect(["2027-03-03", DATE, "2027-03-05"].map((today) => standing(today))).toEqual([
    "early",
    "counts",
    "past",
  ]);
  // Another window has finished the day, and this one's profile has not heard of it yet.
  expect(runDay(DATE, { stored: A.stored }).run.practice).toBe(true);
  expect(standing(DATE, A)).toBe("finished");
});

test.each([
  ["  Mum \n and\tDad ", "Mum and Dad"],
  ["<b>Al</b>", "<b>Al</b>"],
  ["\u202eevil\u0000", "evil"],
  ["x".repeat(5000), "x".repeat(LONGEST_NAME)],
  [`${"x".repeat(LONGEST_NAME - 1)}🏮`, "x".repeat(LONGEST_NAME - 1)],
])("a name is one short line of text (%#)", (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});

test("friends and their names merge between devices, and a name can be changed or taken back", async () => {
  const [phone, laptop] = [newTab(), newTab()];
  const name = (tab, { fragment }, typed) =>
    tab.store.changeProfile((it) => withFriendNamed(it, fragment, typed));
  const names = (tab) =>
    Object.fromEntries(entrantsOn(tab.profile, DATE).map((it) => [it.fragment, it.name]));
  await phone.store.changeProfile((it) => opening(it, A.fragment));
  await name(phone, A, "Zed");
  await name(phone, A, "Al");
  await laptop.store.changeProfile((it) => opening(it, `${C.fragment} ${A.fragment}`));
  await laptop.import(await phone.store.exportCode());
  expect(names(laptop)).toEqual({ [A.fragment]: "Al", [C.fragment]: "" });
  await name(laptop, A, "");
  await phone.import(await laptop.store.exportCode());
  expect(names(phone)).toEqual({ [A.fragment]: "", [C.fragment]: "" });
});

test("only the latest runs are kept, whatever their dates", async () => {
  const tab = newTab();
  const later = Array.from({ length: 99 }, (_, i) => ({ ...A.run, date: `${2030 + i}-01-01` }));
  await tab.store.changeProfile((it) =>
    [...later, B.run].reduce((so, run) => withRunKept(so, run), it),
  );
  expect(tab.profile.keptRuns).toHaveLength(64);
  expect(tableFor(tab.profile)).toHaveLength(1);
});
