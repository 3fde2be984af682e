import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { stamped } from "../../../src/save/format.ts";
import {
  counter,
  fields,
  highest,
  latestChoice,
  lowestIfAny,
  mergeTallies,
  rankedList,
  setOfIds,
  tableOf,
} from "../../../src/save/merge-rules.ts";
import { changeProfile, PROFILE } from "../../../src/save/profile-schema.ts";
import { readProfile } from "../../../src/save/read-profile.ts";
import { count, MOST, word } from "../../../src/save/shapes.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { spoiled } from "./support.ts";

/** A profile that the game doesn't have, declared with no code of its own. */
const RULE = fields({
  wins: tableOf(fields({ count: counter, best: highest, fastest: lowestIfAny })),
  flags: setOfIds,
  banner: latestChoice,
  history: rankedList(v.strictObject({ id: word, at: count }), {
    id: ({ id }) => id,
    rank: ({ at }) => [at],
    most: 3,
  }),
});
const BLANK = { value: RULE.complete(undefined), tallies: {} };

function merged(a, b) {
  return { value: RULE.merge(a, b, ""), tallies: mergeTallies(a.tallies, b.tallies) };
}

function played({ value, tallies: earlier }, device, id, n) {
  const tallies = { ...earlier };
  const after = {
    wins: { [id]: { count: (value.wins[id]?.count ?? 0) + 1, best: n, fastest: n } },
    flags: [id],
    banner: n % 2 ? id : value.banner,
    history: [{ id, at: n }],
  };
  return { value: RULE.record(value, after, "", { device, tallies }), tallies };
}

test("any profile built from the rules merges the same in any order, and counts everything once", () => {
  const move = fc.tuple(
    fc.nat(2),
    fc.option(fc.nat(2), { freq: 2 }),
    fc.constantFrom(..."abcde".split("")),
    fc.nat(6),
  );
  fc.assert(
    fc.property(fc.array(move, { maxLength: 30, size: "max" }), (moves) => {
      const devices = [BLANK, BLANK, BLANK];
      for (const [n, from, id, figure] of moves)
        devices[n] =
          from === null
            ? played(devices[n], `d${n}`, id, figure)
            : merged(devices[n], devices[from]);
      const [a, b, c] = devices;
      const all = merged(merged(a, b), c);
      for (const other of [merged(a, merged(b, c)), merged(merged(c, a), b), merged(all, b)])
        expect(other).toEqual(all);
      const plays = moves.filter(([, from]) => from === null);
      for (const [id, wins] of Object.entries(all.value.wins)) {
        const figures = plays.filter((it) => it[2] === id).map((it) => it[3]);
        expect(wins).toEqual({
          count: figures.length,
          best: Math.max(...figures),
          fastest: Math.min(...figures),
        });
      }
      expect(all.value.history).toHaveLength(Math.min(3, all.value.flags.length));
      expect(v.is(RULE.schema, all.value)).toBe(true);
    }),
    { seed: 16, numRuns: 300 },
  );
});

test("a choice made after a merge outlasts the one that it replaced", () => {
  const first = played(BLANK, "one", "z", 1);
  const second = played(merged(BLANK, first), "other", "a", 1);
  expect(merged(first, second).value.banner).toBe("a");
});

test("the rules start every field where a new profile does", () => {
  expect(PROFILE.complete(undefined)).toEqual(NEW_PROFILE);
});

test.each(["daysBegun", "statistics.perfects"])(
  "a profile saved before %s was added opens with no repair, but one that has lost it is repaired",
  (path) => {
    const whole = { profile: NEW_PROFILE, tallies: {} };
    const without = (record) => spoiled(record, ["profile", ...path.split(".")], undefined);
    expect(readProfile(stamped(without(whole)))).toMatchObject({
      status: "good",
      profile: NEW_PROFILE,
    });
    expect(readProfile(without(stamped(whole))).status).toBe("repaired");
  },
);

test("a count stops at its limit, where the profile can still be saved", () => {
  const add = (it) => ({ ...it, launches: it.launches + MOST - 1 });
  const twice = [add, add].reduce((so, change) => changeProfile(so, change, "d"), {
    profile: NEW_PROFILE,
    tallies: {},
  });
  expect(twice.profile.launches).toBe(MOST);
});
