import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Layer } from "../../../src/stage/layer.ts";
import {
  around,
  bevelled,
  QUAD_POINTS,
  round,
  spiky,
  underSkyline,
} from "../../../src/stage/paint/outline.ts";
import { outlined, Picture } from "../../../src/stage/paint/picture.ts";
import { VERTEX_SIZE, MOST_QUADS, QUAD_SIZE, Batcher } from "../../../src/stage/render/batcher.ts";

const [WIDTH, HEIGHT] = [400, 800];
const newPage = () => ({ pixelWidth: 100, pixelHeight: 200 });
const PAGE = newPage();
const squareOn = (page = PAGE) => new Picture(page, [10, 20, 30, 40], [0, 0, 1, 1]);

function layerOf(puts, more = {}) {
  const layer = Object.assign(new Layer(), more);
  for (const put of puts) layer.put(...put);
  layer.end();
  return layer;
}

function gathered(root, pages = 16) {
  const quads = new Batcher(pages);
  quads.gather(root, WIDTH, HEIGHT);
  return quads;
}

function cornersOf({ vertices }, quad) {
  return [0, 1, 2, 3].map((corner) => {
    const at = quad * QUAD_SIZE + corner * VERTEX_SIZE;
    return [...vertices.subarray(at, at + 4)].map((it) => Number(it.toFixed(3)) + 0);
  });
}

describe("a layer", () => {
  test("shows what was put before its last end, and nothing too faint to see", () => {
    const layer = layerOf([0.005, 0.5, 1].map((alpha) => [squareOn(), 0, 0, 1, 1, 0, alpha]));
    expect([gathered(layer).count, gathered(layer).count]).toEqual([2, 2]);
    layer.end();
    expect(gathered(layer).count).toBe(0);
  });

  test("turns a picture about its origin, within the places of all that it lies on", () => {
    const picture = new Picture(PAGE, [10, 20, 30, 40], [-1, -2, 3, 4]);
    const inner = layerOf([[picture, 5, 6, 2, 1, 0x123456, 1, Math.PI / 2]], { x: 1, alpha: 0.5 });
    const outer = new Layer(inner);
    outer.place(100, 200, 10, -10);
    const quads = gathered(outer);
    expect(cornersOf(quads, 0)).toEqual([
      [180, 160, 0.1, 0.1],
      [180, 80, 0.4, 0.1],
      [120, 160, 0.1, 0.3],
      [120, 80, 0.4, 0.3],
    ]);
    expect(new Uint32Array(quads.vertices.buffer)[4]).toBe(0x7f123456);
  });

  test("lies under its children, which it hides with itself", () => {
    const at = (x, more) => layerOf([[squareOn(), x, 0, 1, 1]], more);
    const root = at(1, { children: [at(2, { visible: false, children: [at(3)] }), at(4)] });
    const quads = gathered(root);
    expect([quads.count, cornersOf(quads, 0)[0][0], cornersOf(quads, 1)[0][0]]).toEqual([2, 1, 4]);
  });

  test("with more pages than a call can use is drawn in several", () => {
    const [a, b, c] = [newPage(), newPage(), newPage()];
    const { batches } = gathered(
      layerOf([a, b, a, c, a].map((on) => [squareOn(on), 0, 0, 1, 1])),
      2,
    );
    expect(batches.map(({ start }) => start)).toEqual([0, 3]);
    expect(batches[1].pages[0]).toBe(c);
    expect(batches[1].pages[1]).toBe(a);
  });

  test("with more pictures than indices can reach loses the last", () => {
    const picture = squareOn();
    const quads = gathered(
      layerOf(Array.from({ length: MOST_QUADS + 5 }, (_, x) => [picture, x, 0, 1, 1])),
    );
    expect([quads.count, cornersOf(quads, MOST_QUADS - 1)[0][0]]).toEqual([
      MOST_QUADS,
      MOST_QUADS - 1,
    ]);
  });
});

describe("an outline", () => {
  function holds(outline, x, y) {
    for (let rung = 0; rung < outline.length; rung += QUAD_POINTS) {
      const points = [0, 2, 6, 4].map((at) => outline.subarray(rung + at));
      const sides = points.map(([toX, toY], index) => {
        const [fromX, fromY] = points.at(index - 1);
        return (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX);
      });
      if (sides.every((side) => side > -1e-6) || sides.every((side) => side < 1e-6)) return true;
    }
    return false;
  }
  const share = fc.integer({ min: 0, max: 100 }).map((it) => it / 100);

  test("leaves out no paint, by rows or by columns", () => {
    const lines = fc.array(fc.tuple(share, share), { minLength: 2, maxLength: 60 });
    fc.assert(
      fc.property(lines, fc.boolean(), (spans, byRows) => {
        const starts = spans.map((span) => Math.min(...span));
        const ends = spans.map((span) => Math.max(...span));
        const whole = { starts: starts.map(() => 0), ends: ends.map(() => 1) };
        const outline = byRows ? around({ starts, ends }, whole) : around(whole, { starts, ends });
        spans.forEach((span, line) => {
          const at = line / (spans.length - 1);
          for (const end of span)
            expect(byRows ? holds(outline, end, at) : holds(outline, at, end)).toBe(true);
        });
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test("hugs a slope", () => {
    const outline = underSkyline(Array.from({ length: 101 }, (_, x) => x / 100));
    expect([holds(outline, 0.5, 0.5), holds(outline, 0.5, 0.4)]).toEqual([true, false]);
  });

  test("of a ring holds the ring, and neither its middle nor the box's corners", () => {
    const ring = round(1, 0.8);
    for (let angle = 0; angle < 7; angle += 0.05)
      for (const out of [0.4, 0.5])
        expect(holds(ring, 0.5 + out * Math.cos(angle), 0.5 + out * Math.sin(angle))).toBe(true);
    expect([holds(ring, 0.5, 0.5), holds(ring, 0.05, 0.05)]).toEqual([false, false]);
    expect([Math.min(...ring), Math.max(...ring)]).toEqual([expect.closeTo(0), expect.closeTo(1)]);
  });

  test("of spikes holds each to its tip, and not the gaps between them", () => {
    const cross = spiky([1, 0.5, 1, 1], 0.3);
    const held = [
      [0.5, 0.99],
      [0.74, 0.5],
      [0.5, 0.5],
      [0.8, 0.5],
      [0.3, 0.3],
    ].map(([x, y]) => holds(cross, x, y));
    expect(held).toEqual([true, true, true, false, false]);
  });

  test("with its corners cut off holds every point, and leaves out a diagonal's far corners", () => {
    const outlineOf = (points) => {
      const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
      const box = [
        Math.min(...xs) - 0.1,
        Math.min(...ys) - 0.1,
        Math.max(...xs) + 0.1,
        Math.max(...ys) + 0.1,
      ];
      const outline = bevelled(box, points, 0.1);
      return ([x, y]) =>
        holds(outline, (x - box[0]) / (box[2] - box[0]), (y - box[1]) / (box[3] - box[1]));
    };
    const clouds = fc.array(fc.tuple(share, share), { minLength: 1 });
    fc.assert(
      fc.property(clouds, (points) => points.every(outlineOf(points))),
      { seed: 1 },
    );
    expect(
      outlineOf([
        [0, 0],
        [1, 1],
      ])([0.8, 0.2]),
    ).toBe(false);
  });

  test("is used only for a picture that is shown large", () => {
    const disc = outlined(squareOn(), round());
    const countAt = (size) => gathered(layerOf([[disc, 0, 0, size, size]])).count;
    expect([countAt(20), countAt(200)]).toEqual([1, 12]);
  });
});

describe("a layer's floor", () => {
  function areaOf(quads) {
    let area = 0;
    for (let quad = 0; quad < quads.count; quad++) {
      const [a, b, c, d] = cornersOf(quads, quad);
      area += Math.abs((d[0] - a[0]) * (c[1] - b[1]) - (d[1] - a[1]) * (c[0] - b[0])) / 2;
    }
    return area;
  }

  test("cuts a picture's texture where it cuts the picture, and drops one wholly below", () => {
    const puts = [0, 30].map((y) => [squareOn(), 0, y, 40, 40]);
    const quads = gathered(layerOf(puts, { floor: 10, y: 100, scaleY: 2 }));
    expect(quads.count).toBe(1);
    expect(cornersOf(quads, 0)).toEqual([
      [0, 100, 0.1, 0.1],
      [40, 100, 0.4, 0.1],
      [0, 120, 0.1, 0.15],
      [40, 120, 0.4, 0.15],
    ]);
  });

  test("keeps exactly what is above it, however a picture is turned", () => {
    const box = new Picture(PAGE, [10, 20, 30, 40], [-1, -1, 1, 1]);
    for (const picture of [box, outlined(new Picture(PAGE, box.region, box.box), round(1, 0.5))])
      for (let turn = 0; turn < 7; turn += 0.3) {
        const above = (floor) =>
          areaOf(gathered(layerOf([[picture, 0, 0, 100, 100, 0, 1, turn]], { floor })));
        // Both are symmetrical about their middles, so what one floor keeps its mirror leaves.
        expect(above(-80) + above(80)).toBeCloseTo(above(Infinity), -1);
        expect(above(-80)).toBeLessThan(above(80) / 4);
      }
  });
});

test("a veil fills nothing, and gives its colour for the quads before it", () => {
  const square = [squareOn(), 0, 0, 1, 1];
  const veil = layerOf([[...square, 0x123456, 0.5]], { veils: true });
  const quads = gathered(new Layer(layerOf([square, square]), veil, layerOf([square])));
  const flags = new Uint8Array(quads.vertices.buffer, 0, 4 * quads.count * QUAD_SIZE).filter(
    (_, at) => at % (4 * VERTEX_SIZE) === 22,
  );
  expect(flags.join("")).toBe("111111110000");
  expect(quads.veil).toEqual({ tint: 0x123456, alpha: 0.5 });
});

describe("the background", () => {
  const square = [squareOn(), 0, 0, 1, 1];

  test("is all that is drawn up to the layer that ends it, down to that layer's bottom", () => {
    const last = layerOf([square, square], { endsBackground: true, floor: 4, y: 500, scaleY: 2 });
    const root = new Layer(layerOf([square]), last, layerOf([square]));
    expect(gathered(root).background).toEqual({ count: 3, bottom: 508 });
  });

  test("is absent from a scene in which no layer ends it", () => {
    expect(gathered(layerOf([square])).background).toBeNull();
  });
});
