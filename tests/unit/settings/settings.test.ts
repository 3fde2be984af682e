import fc from "fast-check";
import { expect, test } from "vitest";
import { calibrate, CALIBRATION_BEAT } from "../../../src/settings/calibration.ts";
import { DEFAULT_KEYS, KEY_ACTIONS, validKeys } from "../../../src/settings/keys.ts";
import { rebind } from "../../../src/settings/rebind.ts";
import { validSettings } from "../../../src/settings/schema.ts";

const DEFAULTS = validSettings(null);

test("a stored value that fits is kept, and each that doesn't takes its default", () => {
  const stored = { music: 20, effects: 900, language: "tlh", flashes: "no", keys: {}, stray: 1 };
  expect(validSettings(stored)).toEqual({ ...DEFAULTS, music: 20 });
  expect(DEFAULTS).toMatchObject({ music: 60, effects: 80, keys: { parry: "Space" } });
});

test.each([
  [{ timingOffset: 0 }, true],
  [{ timingOffset: 60 }, false],
  [{ timingOffset: "60" }, true],
  [{ timingOffset: 0, learnsLag: false }, false],
  [{ timingOffset: 60, learnsLag: true }, true],
])("with %j stored, learning the lag is %s", (stored, learns) => {
  expect(validSettings(stored).learnsLag).toBe(learns);
});

test.each(["Escape", "Enter", "ArrowLeft", "Tab", "KeyM", ""])(
  "the parry can't be stored as %j",
  (parry) => {
    expect(validSettings({ keys: { ...DEFAULT_KEYS, parry } }).keys).toEqual(DEFAULT_KEYS);
  },
);

test("keys stored before the build screen had one are kept, and it takes a free key", () => {
  const { build, ...old } = DEFAULT_KEYS;
  const rebound = { ...old, parry: "KeyP" };
  expect(validSettings({ keys: rebound }).keys).toEqual({ ...rebound, build });
  const clashing = { ...old, parry: build };
  const { keys } = validSettings({ keys: clashing });
  expect(keys).toMatchObject(clashing);
  expect(validKeys(keys)).toBe(true);
});

test("however keys are rebound, every action keeps one of its own", () => {
  const change = fc.tuple(
    fc.constantFrom(...KEY_ACTIONS),
    fc.constantFrom("Space", "KeyM", "KeyZ"),
  );
  const property = fc.property(fc.array(change), (changes) => {
    let keys = DEFAULT_KEYS;
    for (const [action, code] of changes) {
      keys = rebind(keys, action, code);
      expect([keys[action], validKeys(keys)]).toEqual([code, true]);
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["eye", [38, 41, 44, 39, 42, 40, 43, 37], 40],
  ["eye", [-30, -31, 500, -29, -28, -600, -32, -30], -30],
  ["eye", [-1, -1, -1, -1, -1, -1, -1, -1], 0],
  ["eye", [10, 120, 60, -5, 95, 40, 150, 70], 65],
  ["eye", [38, 41, 44, 39, 42, 40, 43], null],
  ["eye", [-200, 150, 20, -90, 240, -160, 110, 0], "uneven"],
  ["eye", [400, 400, 400, 400, 400, 400, 400, 400], "offBeat"],
  ["ear", [400, 400, 400, 400, 400, 400, 400, 400], 400],
  ["ear", [-30, -31, -35, -29, -28, -20, -32, -30], 0],
  ["ear", [-300, -300, -300, -300, -300, -300, -300, -300], "offBeat"],
])("by %s, taps late by %j give %s", (sense, lateness, result) => {
  const taps = lateness.map((late, beat) => beat * CALIBRATION_BEAT + late);
  expect(calibrate(sense, taps)).toBe(result);
});

test("tapping at any steady rate from one to ten a second is refused", () => {
  const property = fc.property(fc.integer({ min: 100, max: 1000 }), fc.nat(900), (gap, start) => {
    const taps = [];
    while (calibrate("eye", taps) === null) taps.push(taps.length * gap - start);
    expect(["mashed", "uneven"]).toContain(calibrate("eye", taps));
  });
  fc.assert(property, { seed: 1 });
});

test("bindings read the same as text, in whatever order they were stored", () => {
  const reversed = Object.fromEntries(Object.entries(DEFAULT_KEYS).toReversed());
  expect(JSON.stringify(validSettings({ keys: reversed }).keys)).toBe(
    JSON.stringify(DEFAULTS.keys),
  );
});
