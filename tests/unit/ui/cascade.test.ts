import { expect, test } from "vitest";
import { chainAfter, isCascade, NO_CHAIN } from "../../../src/ui/game/chain.ts";
import { condensed } from "../../../src/ui/game/condense.ts";
import { MOST_FLOATS, roomFor } from "../../../src/ui/game/float-merging.ts";

const boon = (id) => ({ kind: "boon", id });
const acted = { type: "acted", skill: "strike", target: 1 };
const fired = (source, who = 0) => ({ type: "fired", who, source, element: null });
const hurt = (who, amount, source) => ({ type: "hurt", who, by: 0, amount, blocked: 1, source });
const times = (count, ...events) => Array.from({ length: count }, () => events).flat();
const chainOf = (events) => events.reduce((chain, event) => chainAfter(chain, event), NO_CHAIN);

test("a chain counts the hero's triggers and what foes lose, from the last deed on", () => {
  const link = [fired(boon("a")), hurt(1, 5, boon("a"))];
  const others = [
    fired(boon("b"), 1),
    fired({ kind: "status", id: "burn" }),
    hurt(0, 9, boon("b")),
  ];
  const chain = chainOf([...link, acted, ...times(6, ...link), ...others]);
  expect(chain).toEqual({ links: 6, damage: 30 });
  expect([chain, chainOf(link)].map(isCascade)).toEqual([true, false]);
});

test("a deed's like consequences are told once, added up, and the next deed's apart", () => {
  const [a, b] = [boon("a"), boon("b")];
  const events = [acted, ...times(100, hurt(1, 2, a), hurt(2, 3, a), hurt(1, 4, b))];
  const told = condensed([...events, acted, hurt(1, 2, a)].map((event) => ({ event })));
  const summed = (...given) => ({ ...hurt(...given), blocked: 100 });
  expect(told.map(({ event }) => event)).toEqual([
    acted,
    summed(1, 200, a),
    summed(2, 300, a),
    summed(1, 400, b),
    acted,
    hurt(1, 2, a),
  ]);
});

function floatsLeftBy(float, count, apart) {
  const up = [];
  for (let index = 0; index < count; index++) {
    const born = index * apart;
    const room = roomFor(up, float(index), born);
    if (room && "into" in room) room.into.says += float(index).says;
    else if (room) up.push({ ...float(index), born });
  }
  return up;
}

test("hundreds of hits make a few floats that add up to them, and slow ones stay apart", () => {
  const wound = () => ({ who: 1, topic: "hurt", says: 7, look: "figure" });
  const up = floatsLeftBy(wound, 500, 4);
  expect(up.length).toBeLessThanOrEqual(12);
  expect(up.reduce((sum, { says }) => sum + says, 0)).toBe(3500);
  expect(floatsLeftBy(wound, 3, 130)).toHaveLength(3);
});

test("only the first few names of a cascade rise", () => {
  const name = (index) => ({ who: 0, topic: `${index}`, says: `${index}`, look: "word" });
  expect(floatsLeftBy(name, 100, 4)).toHaveLength(3);
});

test("over a crowd, no name pushes out another that has only just risen", () => {
  const name = (index) => ({ who: index % 7, topic: `${index}`, says: `${index}`, look: "word" });
  expect(floatsLeftBy(name, 100, 4)).toHaveLength(MOST_FLOATS);
});
