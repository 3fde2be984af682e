import { expect, test, vi } from "vitest";
import { content } from "../../../src/content/index.ts";
import { roadInSight, wardenBehind } from "../../../src/play/looks.ts";
import { newJourney } from "../../../src/sim/begin.ts";
import { BEND_ART } from "../../../src/stage/road/bends.ts";

// These are painted as they load, which takes a canvas.
vi.mock("../../../src/stage/scenery/common-pictures.ts", () => ({}));
vi.mock("../../../src/stage/road/row-view.ts", () => ({}));

function reachedWith(bend, flame = 5) {
  const start = newJourney(content, "looks");
  const state = { ...start, flame, lane: 0, leg: { ...start.leg, bend: "bent" } };
  const view = { content: { ...content, bends: { bent: bend } }, state };
  return roadInSight(view).map(({ reached }) => reached.toSorted((a, b) => a - b).join(""));
}

test("the stage is given only the rows in sight, with the lanes that lead on from here", () => {
  expect(reachedWith({})).toEqual(["01", "012", "012"]);
  expect(reachedWith({ sight: 2 })).toEqual(["01", "012"]);
  expect(reachedWith({ sight: "flame" }, 1)).toEqual(["01"]);
  expect(reachedWith({ reach: { least: 1, most: 2 } })[0]).toBe("12");
});

test("every bend has a look, and one that hides rows has a veil", () => {
  expect(Object.keys(BEND_ART).toSorted()).toEqual(Object.keys(content.bends).toSorted());
  for (const [id, { sight }] of Object.entries(content.bends))
    expect(!!BEND_ART[id].veil, id).toBe(sight !== undefined);
});

test("each Warden's move calls up that Warden, who has the move itself", () => {
  for (const { warden } of content.route) {
    const { trophies, moves } = content.foes[warden];
    expect(wardenBehind(content, trophies.move)).toBe(warden);
    expect(moves).toHaveProperty([trophies.move]);
  }
  expect(wardenBehind(content, "strike")).toBeUndefined();
});
