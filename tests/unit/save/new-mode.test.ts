import { expect, test, vi } from "vitest";
import { newRun } from "../../../src/sim/begin.ts";
import { newTab } from "./browser.ts";
import { content, spoiled } from "./support.ts";

// One more line in the table of modes, and nothing else.
vi.mock("../../../src/sim/modes/practice.ts", async () => {
  const { journey } = await import("../../../src/sim/modes/journey.ts");
  return { practice: { ...journey, saved: "apart", risesAgain: false } };
});

const PLACE = "practice";

async function underWay() {
  const tab = newTab();
  await tab.open(PLACE, { state: newRun(content, { mode: { kind: PLACE }, seed: "one-life" }) });
  await tab.play(10);
  return tab;
}

test("a mode that is saved apart has its own place and lock, and is saved to its end", async () => {
  const tab = await underWay();
  const other = tab.browser.open();
  expect([await other.open(PLACE), await other.begin("journey")]).toEqual([false, true]);
  while (tab.state.phase.kind !== "ended") await tab.play(50);
  await other.open(PLACE, { steal: true });
  expect([other.state, tab.faults, await other.store.copies()]).toEqual([tab.state, [], []]);
});

test("its run is exported, previewed and imported", async () => {
  const [from, to] = [await underWay(), newTab()];
  const { runs } = await to.import(await from.store.exportCode());
  expect(runs).toMatchObject([{ arrival: "new", card: { place: PLACE } }]);
  expect(await to.browser.stateAt(PLACE)).toEqual(from.state);
});

test("its run is repaired, and kept as a branch if another is begun over it", async () => {
  const tab = await underWay();
  const { browser, state } = tab;
  await browser.put(PLACE, spoiled(await browser.get(PLACE), ["state", "ahead"], "?"));
  await tab.open(PLACE);
  expect(tab.state).toEqual(state);
  await tab.open(PLACE, { state: newRun(content, { mode: { kind: PLACE }, seed: "again" }) });
  await (await tab.branches())[0].restore();
  expect(await browser.stateAt(PLACE)).toEqual(state);
});
