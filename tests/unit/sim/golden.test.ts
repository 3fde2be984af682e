import { test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { newJourney, newPractice } from "../../../src/sim/begin.ts";
import { expectGoldenRun } from "../support/golden.ts";

test("a journey plays as it did", () =>
  expectGoldenRun("journey", content, newJourney(content, "golden"), 1000));

test.each(Object.keys(content.walkers).slice(1))("the %s's rule plays as it did", (walker) =>
  expectGoldenRun(walker, content, newJourney(content, "golden", walker), 400),
);

test("a practice fight plays as it did", () => {
  const state = newPractice(content, { seed: "golden", leg: 1, foes: ["antlered-warden"] });
  return expectGoldenRun("practice", content, state);
});
