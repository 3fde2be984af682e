import { expect, test } from "vitest";
import { APART } from "../../../src/save/format.ts";
import { allPlaces, isSlot } from "../../../src/save/places.ts";
import { Summary, SUMMARY_KEYS } from "../../../src/save/summary.ts";
import { newPilgrimage } from "../../../src/sim/pilgrimage/begin.ts";
import { newTab } from "./browser.ts";
import { content } from "./support.ts";

const ROAD = { walker: "wayfarer", night: 1, seed: "summary", pools: [] };

/** The place that Continue opens: in this tab, in a new one's store, and on its title before the store has loaded. */
async function continued({ store, browser }) {
  const later = browser.open().store;
  await later.refresh();
  const stored = await Promise.all(SUMMARY_KEYS.map(async (key) => [key, await browser.get(key)]));
  const raw = new Summary();
  raw.showRaw(new Map(stored.filter(([, record]) => record)));
  return [store.summary, later.summary, raw].map(({ current }) => current.value?.place);
}

test("the title knows of every mode that is saved apart", () => {
  expect(APART.toSorted()).toEqual(
    allPlaces()
      .filter((place) => !isSlot(place))
      .toSorted(),
  );
});

test("Continue opens the run last played of any mode, unless it has ended", async () => {
  const tab = newTab();
  await tab.begin("journey");
  await tab.open("pilgrimage", { state: newPilgrimage(content, ROAD) });
  expect(await continued(tab)).toEqual(Array(3).fill("pilgrimage"));
  await tab.open(1);
  await tab.play(1);
  expect(await continued(tab)).toEqual([1, 1, 1]);
  await tab.open("pilgrimage");
  while (tab.state.phase.kind !== "ended") await tab.play(50);
  expect(await continued(tab)).toEqual([1, 1, 1]);
});
