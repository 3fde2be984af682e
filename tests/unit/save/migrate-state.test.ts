import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decode } from "../../../src/save/code.ts";
import { readRun } from "../../../src/save/read-run.ts";
import { activeBoons, choicesOf, lastingSlots, legal } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import { merged } from "../support/plain-content.ts";
import { content } from "./support.ts";

const code = readFileSync(new URL("fixtures/0.1.0/late-game.txt", import.meta.url), "utf8");
const record = (await decode(code)).contents.runs[1];

/** A format-1 journey just past its 22nd Warden, with these changes made as 0.1.0 could have made them. */
function opened(changes = {}) {
  const { status, run } = readRun(content, 1, merged(record, { state: changes }));
  expect(status).toBe("good");
  return { content, state: run.state };
}

test("a journey is given the slots, trophies and lasting boons that its Wardens would have earned", () => {
  const view = opened({ hero: { build: { kept: ["pyre", "miasma", "spite"], boons: [] } } });
  const { hero, owed } = view.state;
  expect(lastingSlots(view)).toBe(9);
  expect(hero.trophies).toEqual(
    [...content.route, ...content.route.slice(0, 2)].map(({ warden }) => warden),
  );
  expect(legal(content, view.state).filter(({ type }) => type === "trophy")).toHaveLength(40);
  expect(owed.filter(({ from }) => from === "lasting")).toHaveLength(22 - 3 - hero.keeps);

  let state = { ...view.state, phase: { kind: "shrine" } };
  do
    state = step(
      content,
      state,
      state.phase.kind === "boon" ? choicesOf({ content, state })[0] : { type: "leave" },
    ).state;
  while (state.phase.kind === "boon");
  expect(state.hero.build.kept.length).toBeGreaterThanOrEqual(15);
  expect(new Set(state.hero.build.kept).size).toBeLessThanOrEqual(9);
});

test.each([
  [["sunburst", "pyre"], [], ["supernova"], ["supernova"]],
  [["sunburst"], ["pyre"], ["sunburst"], ["supernova"]],
  [["forked-lightning"], ["hailstorm", "undertow"], ["forked-lightning"], ["tempest", "maelstrom"]],
])("kept %j with %j still has its evolutions", (kept, boons, keptNow, active) => {
  const { build } = opened({ hero: { build: { kept, boons } } }).state.hero;
  expect([build.kept, activeBoons(content, build)]).toEqual([keptNow, active]);
});

test.each([
  [{ kind: "keep" }, []],
  [{ kind: "reward", from: "fight" }, [{ kind: "keep" }]],
])(
  "one saved at %j after a Warden opens on its triumph, with the keep still to make",
  (phase, owed) => {
    const { rows } = record.state.leg;
    const stored = {
      ...record.state,
      row: rows + 1,
      ahead: [],
      phase,
      owed: [...owed, { kind: "nextLeg" }],
    };
    const { state } = opened(stored);
    expect([state.phase.kind, state.hero.keeps, state.hero.trophies.length]).toEqual([
      "triumph",
      1,
      22,
    ]);
  },
);
