import { expect, test } from "vitest";
import { content } from "../../../src/content/index.ts";
import { newPractice } from "../../../src/sim/begin.ts";
import { legal } from "../../../src/sim/legal.ts";
import { step } from "../../../src/sim/step.ts";

test("striking and parrying wins a first fight", () => {
  let state = newPractice(content, { seed: "first", leg: 1, foes: ["briar-wolf"] });
  while (state.phase.kind !== "ended") state = step(content, state, legal(content, state)[0]).state;
  expect(state.phase.outcome).toBe("won");
  expect(state.fight.perfects).toBe(state.fight.blows);
  expect(state.fight.dealt).toBe(state.fight.foes[0].maxHealth);
});
