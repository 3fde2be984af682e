import { expect, test } from "vitest";
import { recordOf } from "../../../src/save/copies.ts";
import { readRun } from "../../../src/save/read-run.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { step } from "../../../src/sim/step.ts";
import { content, wander } from "./support.ts";

const SEEDS = Number(process.env.SAVE_SEEDS ?? 3);

test("twin runs stay equal, one of them saved and read back after every command", () => {
  const phases = new Set();
  for (let seed = 0; seed < SEEDS; seed++) {
    let twin = newJourney(content, `twin-${seed}`);
    for (const { command, state } of wander(`twin-${seed}`, 500)) {
      const stored = structuredClone(recordOf(step(content, twin, command), "tab"));
      const reading = readRun(content, 1, stored);
      const expected = JSON.stringify(state);
      expect(reading.status, expected).toBe("good");
      twin = reading.state;
      // As text, so that the order of keys counts.
      expect(JSON.stringify(twin)).toBe(expected);
      phases.add(state.phase.kind);
    }
  }
  expect([...phases]).toEqual(
    expect.arrayContaining(["road", "action", "parry", "reward", "boon"]),
  );
});
