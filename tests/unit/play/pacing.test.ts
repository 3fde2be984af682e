import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { lengthsOf, LONGEST_EXCHANGE } from "../../../src/play/pacing.ts";

const source = { kind: "boon", id: "spark" };
const acted = { type: "acted", skill: "strike", target: 1 };
const fired = { type: "fired", who: 0, source, element: null };
const hurt = { type: "hurt", who: 1, by: 0, amount: 5, blocked: 0, source };
const rally = { type: "moved", who: 1, move: "howl", intent: "buff" };
const graded = (grade) => ({ type: "graded", by: 1, grade, blow: 1, of: 1 });

const times = (count, ...events) => Array.from({ length: count }, () => events).flat();
const timeOf = (events) => lengthsOf(content, events).reduce((time, length) => time + length, 0);

test.each([1, 10, 100, 1000])("%i triggers and as many moves fit the longest exchange", (count) => {
  const chain = [acted, hurt, ...times(count, fired, hurt)];
  for (const events of [chain, [...chain, ...times(count, rally, hurt)]]) {
    expect(Math.round(timeOf(events))).toBeLessThanOrEqual(LONGEST_EXCHANGE);
    expect(Math.min(...lengthsOf(content, events))).toBeGreaterThan(0);
  }
});

test("a chain quickens, and leaves the swing that began it whole", () => {
  const events = [acted, hurt, ...times(12, fired, hurt)];
  const lengths = lengthsOf(content, events);
  const links = lengths.filter((_, index) => events[index] === fired);
  for (const [index, link] of links.slice(1).entries()) expect(link).toBeLessThan(links[index]);
  expect(lengths[0]).toBe(timeOf([acted]));
});

test("an interlude keeps its length after any chain, and plays once however often it comes", () => {
  const levelled = { type: "levelled", level: 2 };
  expect(lengthsOf(content, [...times(500, fired, hurt), levelled]).at(-1)).toBe(
    timeOf([levelled]),
  );
  expect(timeOf(times(5, levelled))).toBe(timeOf([levelled]));
});

test("a Perfect has a beat of its own, where another grade has its hurt's", () => {
  expect(timeOf([graded("perfect")])).toBeGreaterThan(0);
  expect(lengthsOf(content, [graded("parry"), hurt])[0]).toBe(0);
});

test("a Warden's move and a wild boon are given longer than their plain kin", () => {
  const { move } = content.foes["gale-roc"].trophies;
  const acted = (skill) => timeOf([{ type: "acted", skill, target: 1 }]);
  expect(acted(move)).toBeGreaterThan(2 * acted("strike"));
  const taken = (wild) => {
    const boon = Object.keys(content.boons).find((id) => !!content.boons[id].wild === wild);
    return timeOf([{ type: "boonTaken", boon, rank: 1 }]);
  };
  expect(taken(true)).toBeGreaterThan(2 * taken(false));
});

test("a chain that takes the whole exchange leaves every beat a real length", () => {
  for (let count = 1; count < 200; count++) {
    const lengths = lengthsOf(content, [graded("parry"), ...times(count, fired, hurt)]);
    expect(Math.min(...lengths)).toBe(0);
  }
});
