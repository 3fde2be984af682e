import fc from "fast-check";
import { expect, test } from "vitest";
import { readyMade } from "../../../src/content/duel/ready-made.ts";
import { fairRhythm, snapTaps } from "../../../src/sim/duel/rhythm.ts";
import { BLOW_STYLES } from "../../../src/sim/fixed.ts";
import { expectFair } from "./support.ts";

const tapped = (...downs) => snapTaps(downs.map((down) => ({ down, up: down + 60 })));
const told = ({ blows }) => blows.map(({ after, style }) => `${after} ${style}`);

test("any taps give a fair rhythm, which snapping again leaves as it is", () => {
  const time = fc.oneof(fc.double({ min: 0, max: 6000 }), fc.double());
  const style = fc.constantFrom(undefined, ...BLOW_STYLES);
  fc.assert(
    fc.property(
      fc.array(fc.record({ down: time, up: time, style })),
      fc.boolean(),
      (taps, sorted) => {
        const rhythm = snapTaps(sorted ? taps.toSorted((a, b) => a.down - b.down) : taps);
        expectFair(rhythm);
        expect(fairRhythm(rhythm.blows)).toEqual(rhythm);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test("taps that are fair already keep their gaps, to the nearest twentieth of a second", () => {
  expect(told(tapped(5000, 5490, 6310))).toEqual(["1000 plain", "500 plain", "800 plain"]);
});

test("taps that are too quick are slowed together, and keep their shape", () => {
  expect(told(tapped(0, 200, 600, 800))).toEqual([
    "1000 plain",
    "400 plain",
    "800 plain",
    "400 plain",
  ]);
});

test("a long pause makes a held blow, and a long press a beam, whose end the next gap counts from", () => {
  expect(told(tapped(0, 1400))).toEqual(["1000 plain", "1400 held"]);
  const taps = [
    { down: 0, up: 900 },
    { down: 1500, up: 1550 },
  ];
  expect(told(snapTaps(taps))).toEqual(["1000 beam", "600 plain"]);
});

test("each ready-made rhythm is fair, and unlike the others", () => {
  const rhythms = Object.values(readyMade);
  for (const rhythm of rhythms) expect(fairRhythm(rhythm.blows)).toEqual(rhythm);
  expect(new Set(rhythms.map((rhythm) => told(rhythm).join())).size).toBe(rhythms.length);
});
