import { describe, expect, test, vi } from "vitest";
import { content } from "../../../src/content/index.ts";
import { demoPool } from "../../../src/content/modes/demo.ts";
import { wardenMoves } from "../../../src/content/trophies.ts";
import { cutPaper } from "../../../src/look/cut-paper.ts";
import { EMBLEMS } from "../../../src/look/emblems/all.ts";
import { emblem } from "../../../src/look/emblems/emblem.ts";
import { BEND_ICONS, ICONS, PRIZE_ICONS } from "../../../src/look/icons.ts";

const PIXELS = 20;

/** The path's outlines as polygons, with each curve cut into four straight edges. */
function polygonsOf(path) {
  return path
    .split("Z")
    .filter(Boolean)
    .map((outline) => {
      const points: number[][] = [];
      for (const [, command, list] of outline.matchAll(/([MLQ])([^MLQ]+)/g)) {
        const [x, y, endX, endY] = list.split(" ").map(Number);
        if (command !== "Q") points.push([x, y]);
        else {
          const [fromX, fromY] = points.at(-1)!;
          for (const t of [0.25, 0.5, 0.75, 1]) {
            const mix = (a, b, c) => (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t ** 2 * c;
            points.push([mix(fromX, x, endX), mix(fromY, y, endY)]);
          }
        }
      }
      return points;
    });
}

/** Which pixels the nonzero rule fills, row by row, at the smallest size that an emblem is shown. */
function pixelsOf(path) {
  const middles = Array.from({ length: PIXELS }, (_, at) => ((at + 0.5) * 48) / PIXELS);
  const edges = polygonsOf(path).flatMap((points) =>
    points.map((point, index) => [...points.at(index - 1)!, ...point]),
  );
  return middles.flatMap((y) => {
    const crossings = edges
      .filter(([, y1, , y2]) => y1 <= y !== y2 <= y)
      .map(([x1, y1, x2, y2]) => [x1 + ((y - y1) * (x2 - x1)) / (y2 - y1), Math.sign(y2 - y1)]);
    return middles.map(
      (x) => crossings.reduce((sum, [at, way]) => sum + (at < x ? way : 0), 0) !== 0,
    );
  });
}

const differing = (a, b) => a.filter((filled, at) => filled !== b[at]).length;
const idsOf = (table) => Object.keys(table).toSorted();

describe("emblems", () => {
  const all = Object.entries(EMBLEMS).flatMap(([kind, table]) =>
    Object.keys(table).map((id) => ({ id, path: emblem(kind as never, id)!.filled })),
  );

  test.each([
    ["boon", content.boons],
    ["keepsake", content.keepsakes],
    ["move", wardenMoves],
    ["perk", content.perks],
  ])("every %s has one, and none is left over", (kind, table) => {
    expect(idsOf(EMBLEMS[kind])).toEqual(idsOf(table));
  });

  test("each stays inside its square", () => {
    const spills = ({ path }) =>
      polygonsOf(path)
        .flat(2)
        .some((at) => !(at >= 0 && at <= 48));
    expect(all.filter(spills).map(({ id }) => id)).toEqual([]);
  });

  test("any two differ in an eighth of their pixels at 20 px", () => {
    const drawn = all.map(({ id, path }) => ({ id, pixels: pixelsOf(path) }));
    const alike = drawn.flatMap((one, index) =>
      drawn
        .slice(0, index)
        .filter((other) => differing(one.pixels, other.pixels) < PIXELS ** 2 / 8)
        .map((other) => `${one.id} and ${other.id}`),
    );
    expect(alike).toEqual([]);
  });

  test("the demo's pool and a duel's kits are drawn without the rest being fetched", async () => {
    vi.resetModules();
    const alone = await import("../../../src/look/emblems/emblem.ts");
    const drawn = idsOf(content.boons).filter((id) => alone.emblem("boon", id));
    const lent = content.duel.kits.flatMap(({ boons }) => boons);
    expect(drawn).toEqual([...new Set([...demoPool.boons!, ...lent])].toSorted());
  });
});

test("every prize and bend has an icon, and no two are the same", () => {
  expect(idsOf(PRIZE_ICONS)).toEqual(idsOf(content.prizes));
  expect(idsOf(BEND_ICONS)).toEqual(idsOf(content.bends));
  // A potion is a potion wherever it is shown.
  const paths = Object.values({ ...ICONS, ...PRIZE_ICONS, ...BEND_ICONS });
  expect(new Set(paths).size).toBe(paths.length);
});

describe("cut paper", () => {
  const motifs = { flag: "=0 0 10 0 0 5" };

  test.each([
    ["4 2:0 -10 0 10", "=-2 -10 2 -10 1 10 -1 10"],
    ["flag@2 3 2 90", "=2 3 2 23 -8 3"],
    ["flag@0 0 -2", "=0 0 -20 0 0 10"],
    ["flag@5 5*2", "=5 5 15 5 5 10|=-5 -5 -15 -5 -5 -10"],
    ["0 0 20|!flag", "0 0 20|!=0 0 10 0 0 5"],
    ["flag|-5 -5 2|@0 0 2", "=0 0 20 0 0 10|-10 -10 4"],
  ])("%s draws %s", (terse, plain) => {
    expect(pixelsOf(cutPaper(terse, motifs))).toEqual(pixelsOf(cutPaper(plain)));
  });

  test("names a motif that it doesn't know", () => {
    expect(() => cutPaper("flog", motifs)).toThrow('"flog"');
  });
});
