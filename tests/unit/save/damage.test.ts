import fc from "fast-check";
import { is } from "valibot";
import { describe, expect, test } from "vitest";
import { FORMAT, isTrusted, recordOf, stamped } from "../../../src/save/format.ts";
import { migrate, MIGRATIONS } from "../../../src/save/migrations.ts";
import { PROFILE } from "../../../src/save/profile-schema.ts";
import { readProfile } from "../../../src/save/read-profile.ts";
import { isValidState, readRun } from "../../../src/save/read-run.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import {
  choicesOf,
  forecast,
  intentOf,
  livingFoes,
  previewLane,
  heroStatsOf,
} from "../../../src/sim/queries.ts";
import { content, pathsOf, runOf, spoiled, statesOf, wander } from "./support.ts";

const RUNS = Number(process.env.SAVE_RUNS ?? 2000);
const states = ["a", "b", "c"].flatMap((seed) => statesOf(seed, 400));
const fighting = states.find(
  ({ phase, hero, fight }) =>
    phase.kind === "action" && fight.kind === "monster" && hero.bag.length > 1 && hero.gold > 0,
);
/** Reads a state that has changed since its checksum was made. */
function read(state, copies = []) {
  const stored = { ...recordOf(runOf(fighting)), state };
  const earlier = copies.map((copy) => recordOf(runOf(copy)));
  const { status, run } = readRun(content, 1, stored, earlier);
  return { status, savedAt: run?.savedAt, state: run?.state };
}
const withField = (path, to) => spoiled(fighting, path.split("."), to);

const junk = fc.oneof(
  fc.constantFrom(undefined, null, NaN, Infinity, -1, 0, 1, 2, 7, 0.5, 1e9, 2 ** 53 - 1, 1e300),
  fc.constantFrom("", "12", "nonsense", "constructor", "__proto__", true, false, [], {}, [null]),
  fc.constantFrom(
    ...new Set(JSON.stringify(states.filter((_, i) => i % 9 === 0)).match(/(?<=:")[a-z-]+/g)),
  ),
  fc.anything({ maxDepth: 2, withDate: true, withMap: true, withTypedArray: true }),
);
const blows = fc.array(fc.tuple(fc.noBias(fc.nat()), junk), { minLength: 1, maxLength: 3 });

function damaged(record, given) {
  // Or nearly every blow would fall on the fight's log.
  const paths = pathsOf(record).filter((path) => !(path[2] === "log" && path[3] > 3));
  return given.reduce((now, [at, to]) => spoiled(now, paths[at % paths.length], to), record);
}

/** Asks all that the game screen does. */
function show(state) {
  const view = { content, state };
  for (const command of choicesOf(view).slice(0, 3)) {
    if (command.type === "lane") previewLane(view, command.lane);
    if (command.type === "act") forecast(view, command);
  }
  if (state.phase.kind === "action") for (const foe of livingFoes(view)) intentOf(view, foe);
}

describe("a damaged journey", () => {
  test("gives a playable state or a named refusal, thousands of times over", () => {
    const kinds = [...new Set(states.map(({ phase }) => phase.kind))];
    const ofEachPhase = kinds.map((kind) =>
      fc.constantFrom(...states.filter(({ phase }) => phase.kind === kind)),
    );
    const seen = { good: 0, repaired: 0, damaged: 0, tooNew: 0 };
    fc.assert(
      fc.property(fc.oneof(...ofEachPhase), blows, (state, given) => {
        const reading = readRun(content, 1, damaged(recordOf(runOf(state)), given));
        expect(Object.keys(seen)).toContain(reading.status);
        seen[reading.status]++;
        if (!reading.run) return;
        expect(isValidState(content, reading.run.state)).toBe(true);
        show(reading.run.state);
        for (const later of wander("on", RUNS > 2000 ? 25 : 1, reading.run.state))
          expect(isValidState(content, later.state)).toBe(true);
      }),
      { seed: 7, numRuns: RUNS, endOnFailure: true },
    );
    expect(seen.damaged).toBeLessThan(seen.repaired / 20);
  });

  test("is refused by name if it is no record at all", () => {
    const loop = { format: 1 };
    loop.state = loop;
    for (const stored of [
      null,
      0,
      "",
      "text",
      [],
      {},
      { state: 1n },
      loop,
      new Uint8Array(9),
      { state: { hero: 1 } },
    ]) {
      expect(readRun(content, 1, stored).status).toBe("damaged");
    }
    expect(readRun(content, 1, undefined).status).toBe("empty");
  });

  test("takes a number that isn't one from its earlier copy, and keeps all else", () => {
    const reading = read(withField("hero.gold", NaN), [withField("hero.gold", 77)]);
    expect(reading).toEqual({ status: "repaired", savedAt: 5, state: withField("hero.gold", 77) });
  });

  test("takes nothing from another journey's copy", () => {
    const other = { ...withField("hero.gold", 77), seed: "other" };
    expect(read(withField("hero.gold", "much"), [other]).state).toEqual(withField("hero.gold", 0));
  });

  test("keeps a number that was turned into text", () => {
    expect(read(withField("hero.gold", String(fighting.hero.gold))).state).toEqual(fighting);
  });

  test("loses an unknown item and no other", () => {
    expect(read(withField("hero.bag.0.base", "spoon")).state).toEqual(
      withField("hero.bag.0", undefined),
    );
  });

  test("keeps an item whose level is lost", () => {
    expect(read(withField("hero.bag.0.level", null)).state).toEqual(
      withField("hero.bag.0.level", 1),
    );
  });

  test("keeps the hero's health, and the fight, when the most health is lost", () => {
    expect(read(withField("hero.maxHealth", null)).state).toEqual(fighting);
  });

  test("works out a lost level from the hero's health", () => {
    const build = { ...fighting.hero.build, level: 9 };
    const grown = withField("hero", {
      ...fighting.hero,
      build,
      maxHealth: heroStatsOf(content, build).maxHealth,
    });
    expect(read(spoiled(grown, ["hero", "build", "level"], "?")).state).toEqual(grown);
  });

  test("keeps the hero's talents when the level is lost", () => {
    const trained = withField("hero.build", {
      ...fighting.hero.build,
      level: 9,
      talents: { might: 16, guard: 0, vigor: 0, precision: 0 },
    });
    expect(read(spoiled(trained, ["hero", "build", "level"], "?")).state.hero.build).toEqual(
      trained.hero.build,
    );
  });

  test("goes back to the road, with all that the hero has, from a fight with unknown foes", () => {
    const { state } = read(withField("fight.foes", [{ kind: "gone" }]));
    expect(state).toMatchObject({
      fight: null,
      leg: fighting.leg,
      row: fighting.row,
      hero: { build: fighting.hero.build, bag: fighting.hero.bag },
    });
  });
});

describe("a journey saved before its numbers were retuned", () => {
  const reopen = (state) => readRun(content, 1, recordOf(runOf(state)));
  const { hero } = fighting;

  test.each([0.5, 3])(
    "has its health recomputed at the same share (×%d), with no repair",
    (times) => {
      const maxHealth = 2 * Math.round((hero.maxHealth * times) / 2);
      const saved = withField("hero", { ...hero, maxHealth, health: maxHealth / 2 });
      for (const { status, state } of [read(saved), { ...reopen(saved), ...reopen(saved).run }]) {
        expect(status).toBe("good");
        expect(state).toEqual(withField("hero.health", Math.round(hero.maxHealth / 2)));
      }
    },
  );

  test("gets back talent points that its level no longer gives, with no repair", () => {
    const saved = withField("hero.build.talents.might", 500);
    const hero = { build: { level: fighting.hero.build.level, talents: { might: 0 } } };
    expect(reopen(saved)).toMatchObject({ status: "good", run: { state: { hero } } });
    expect(read(saved).status).toBe("repaired");
  });
});

test.each([
  ["distance", 1e14],
  ["hero.gold", 1e14],
  ["leg.number", 99_999],
  ["hero.build.level", 99_999],
])("a stored %s at the edge of its range is repaired, so play can go on", (path, edge) => {
  const { status, state } = read(withField(path, edge), [fighting]);
  expect([status, state]).toEqual(["repaired", fighting]);
});

describe("a later version's save", () => {
  test("is too new if its format is", () => {
    expect(readRun(content, 1, { format: FORMAT + 1 }).status).toBe("tooNew");
    expect(readProfile({ format: FORMAT + 1 }).status).toBe("tooNew");
  });

  test("opens if this version knows all that is in it, and is never repaired if not", () => {
    const later = (state) => readRun(content, 1, { ...recordOf(runOf(state)), version: "10.0.0" });
    expect(later(fighting).status).toBe("good");
    expect(later(withField("hero.bag.0.base", "spoon")).status).toBe("tooNew");
  });
});

test("a damaged profile always gives a profile, with its sound fields kept", () => {
  const profile = {
    ...NEW_PROFILE,
    skins: ["beta"],
    bestiary: { wolf: { kills: 3, fastest: 2, tier: 1 } },
    days: [{ date: "2026-01-02", score: 9, won: true }],
  };
  fc.assert(
    fc.property(blows, (given) => {
      const record = damaged(
        stamped({ profile, tallies: { "/launches": { a: 0 } }, receipts: {} }),
        given,
      );
      const reading = readProfile(record);
      expect(is(PROFILE.schema, reading.profile)).toBe(true);
      if (reading.status !== "tooNew" && record.profile?.skins?.[0] === "beta") {
        expect(reading.profile.skins).toContain("beta");
      }
    }),
    { seed: 7, numRuns: RUNS / 2 },
  );
});

test("a record is trusted only as this version wrote it", () => {
  const record = structuredClone(recordOf(runOf(fighting)));
  expect(isTrusted(record)).toBe(true);
  for (const other of [
    undefined,
    spoiled(record, ["state", "hero", "gold"], -1),
    stamped({ version: "0.0.1" }),
  ]) {
    expect(isTrusted(other)).toBe(false);
  }
});

describe("migrations", () => {
  const migrations = ["to 2", "to 3"].map((step) => (record) => ({
    steps: [...record.steps, step],
  }));

  test("lead from every released format to today's", () => {
    expect(MIGRATIONS).toHaveLength(FORMAT - 1);
  });

  test("run in order, from the record's own format", () => {
    const from = (format) => migrate({ format, steps: [] }, migrations, 3);
    expect([1, 2, 3].map((format) => from(format).steps)).toEqual([["to 2", "to 3"], ["to 3"], []]);
    expect(from(4)).toBe("tooNew");
  });

  test("that throw on a record make it damaged", () => {
    expect(migrate({ format: 1 }, migrations, 3)).toBe("damaged");
  });
});
