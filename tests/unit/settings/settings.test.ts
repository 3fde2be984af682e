import fc from "fast-check";
import { expect, test } from "vitest";
import { offsetFrom } from "../../../src/settings/calibration.ts";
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
  [[38, 41, 44, 39, 42, 40, 43, 37], 40],
  [[-30, -31, 500, -29, -28, -600, -32, -30], -30],
  [[400, 400, 400, 400, 400, 400, 400, 400], 250],
  [[-1, -1, -1, -1, -1, -1, -1, -1], 0],
])("taps late by %j calibrate to %i ms", (taps, offset) => {
  expect(offsetFrom(taps)).toBe(offset);
});
