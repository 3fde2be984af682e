import { expect, test } from "vitest";
import { recordOf } from "../../../src/save/format.ts";
import { isValidState, readRun } from "../../../src/save/read-run.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { newTab } from "../save/browser.ts";
import { pathsOf, runOf, spoiled, wander } from "../save/support.ts";
import { content, Pilgrim, ROAD } from "./support.ts";

const PLACE = "pilgrimage";
const start = (seed = "saved") => newPilgrimage(content, { ...ROAD, night: 3, seed });

test("every state from the first row to the ending is read back as it was written", () => {
  const run = new Pilgrim({ night: 12, pools: content.pilgrimage.linkPools });
  const { steps } = run
    .meet("trader")
    .do("leave")
    .meet("chest", { mimic: false })
    .do("leave")
    .win();
  for (const { state } of [...steps, ...wander("saved", 150, start())]) {
    const { status, run: read } = readRun(content, PLACE, structuredClone(recordOf(runOf(state))));
    expect([status, read.state]).toEqual(["good", state]);
  }
});

test("it has a place and a lock beside three journeys, and travels in the transfer code", async () => {
  const [from, to] = [newTab(), newTab()];
  for (const seed of ["one", "two", "three"]) await from.begin(seed);
  await from.open(PLACE, { state: start() });
  await from.play(20);
  expect(await from.browser.open().open(PLACE)).toBe(false);
  const { runs } = await to.import(await from.store.exportCode());
  expect(runs.map(({ card }) => String(card.place)).toSorted()).toEqual(["1", "2", "3", PLACE]);
  expect([await to.browser.stateAt(PLACE), from.faults]).toEqual([from.state, []]);
});

test("one begun over another keeps it as a branch", async () => {
  const tab = newTab();
  await tab.open(PLACE, { state: start() });
  await tab.play(5);
  const { state } = tab;
  await tab.open(PLACE, { state: start("again") });
  await (await tab.branches())[0].restore();
  expect(await tab.browser.stateAt(PLACE)).toEqual(state);
});

test("damage to its Night, route or crossroads is repaired into a run that can go on", () => {
  const run = new Pilgrim({ night: 3 }).reachWarden().slay();
  const states = [run.state, run.do("leave").state, run.first().do("leave").state];
  for (const state of [...states, new Pilgrim().toRoadsEnd().state]) {
    const paths = pathsOf(state).filter(
      ([part, key, , field]) =>
        !field &&
        (["chronicle", "owed"].includes(part) || ["night", "number", "ways"].includes(key)),
    );
    for (const path of paths) {
      for (const junk of [undefined, 9, []]) {
        const stored = { ...recordOf(runOf(state)), state: spoiled(state, path, junk) };
        const mended = readRun(content, PLACE, stored).run?.state;
        const later = mended ? [...wander("on", 4, mended)] : [];
        const isSound = later.length === 4 && later.every((it) => isValidState(content, it.state));
        expect([path, junk, isSound, mended?.hero.build]).toEqual([
          path,
          junk,
          true,
          state.hero.build,
        ]);
      }
    }
  }
});
