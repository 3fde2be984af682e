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

test.each(Object.entries({ title: 14_000, demo: 360_000, duel: 387_000 }))(
  "whatever was reached, the %s may never pass %i bytes",
  (page, ceiling) => {
    const [full, over] = [ceiling, ceiling + 1].map((bytes) => ({ ...reached, [page]: bytes }));
    expect(overruns(full, full)).toEqual([]);
    expect(overruns(over, over)).toEqual([expect.stringContaining(page)]);
  },
);
