import { expect, test } from "vitest";
import { overruns } from "../../scripts/build/budget.ts";

const reached = { title: 10_000, app: 80_000, demo: 290_000, precache: 400_000 };

test("a byte count may grow a tenth past what was reached, and no more", () => {
  expect(overruns({ ...reached, title: 11_000 }, reached)).toEqual([]);
  expect(overruns({ ...reached, title: 11_001 }, reached)).toEqual([
    expect.stringContaining("title"),
  ]);
  expect(overruns({ ...reached, precache: 440_001 }, reached)).toEqual([
    expect.stringContaining("precache"),
  ]);
});

test("whatever was reached, the title may never pass 14 kB, nor the demo or a duel 398 kB", () => {
  const grown = { ...reached, title: 14_001 };
  expect(overruns(grown, grown)).toEqual([expect.stringContaining("title")]);
  for (const page of ["demo", "duel"]) {
    const heavy = { ...reached, [page]: 398_001 };
    expect(overruns(heavy, heavy)).toEqual([expect.stringContaining(page)]);
  }
});
