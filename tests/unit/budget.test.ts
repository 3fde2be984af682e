import { expect, test } from "vitest";
import { overruns } from "../../scripts/build/budget.ts";

const reached = { title: 20_000, demo: 290_000, precache: 400_000 };

test("a byte count may grow a tenth past what was reached, and no more", () => {
  expect(overruns({ ...reached, title: 22_000 }, reached)).toEqual([]);
  expect(overruns({ ...reached, title: 22_001 }, reached)).toEqual([
    expect.stringContaining("title"),
  ]);
  expect(overruns({ ...reached, precache: 440_001 }, reached)).toEqual([
    expect.stringContaining("precache"),
  ]);
});

test("the demo may never pass 300 kB", () => {
  expect(overruns({ ...reached, demo: 300_001 }, reached)).toEqual([
    expect.stringContaining("demo"),
  ]);
});
