import { is } from "valibot";
import { expect, test } from "vitest";
import { recordOf } from "../../../src/save/format.ts";
import { PROFILE } from "../../../src/save/profile-schema.ts";
import { isValidState, readRun } from "../../../src/save/read-run.ts";
import { newJourney, newPractice } from "../../../src/sim/begin.ts";
import { newDaily } from "../../../src/sim/daily/begin.ts";
import { NEW_PROFILE } from "../../../src/sim/profile.ts";
import { recordStep } from "../../../src/sim/records.ts";
import { step } from "../../../src/sim/step.ts";
import { content, runOf, wander } from "./support.ts";

test.each([
  [1, newJourney(content, "twin")],
  ["daily", newDaily(content, "2026-03-14")],
])(
  "twin runs stay equal, one of them saved and read back after every command (%s)",
  (place, start) => {
    let twin = start;
    const phases = new Set();
    for (const { command, state } of wander("twin", 300, start)) {
      const stored = structuredClone(recordOf(runOf(step(content, twin, command).state)));
      const reading = readRun(content, place, stored);
      twin = reading.run.state;
      // As text, so that the order of keys counts.
      expect([reading.status, JSON.stringify(twin)]).toEqual(["good", JSON.stringify(state)]);
      phases.add(state.phase.kind);
    }
    expect([...phases]).toEqual(expect.arrayContaining(["road", "action", "parry"]));
  },
);

test("every state and profile that random play reaches may be saved, on every leg", () => {
  let profile = NEW_PROFILE;
  for (let leg = 1; leg <= content.route.length + 1; leg++) {
    const build = { ...newJourney(content, "").hero.build, level: leg * 6 };
    const start = {
      ...newPractice(content, { seed: `leg-${leg}`, leg, foes: [], build }),
      mode: { kind: "journey" },
    };
    for (const taken of wander(`leg-${leg}`, 150, start)) {
      profile = recordStep(content, profile, taken);
      if (!isValidState(content, taken.state)) expect.fail(JSON.stringify(taken.state));
    }
    expect(is(PROFILE.schema, profile)).toBe(true);
  }
});
