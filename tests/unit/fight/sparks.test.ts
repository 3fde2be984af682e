import { expect, test, vi } from "vitest";
import { TRANSFORM_SIZE } from "../../../src/stage/layer.ts";
import { Sparks } from "../../../src/stage/vfx/sparks.ts";

vi.mock("../../../src/stage/vfx/shapes.ts", () => ({ shapes: () => ({ glow: {} }) }));

function shownAt(sparks, time) {
  sparks.draw(time, false);
  const { count, transforms } = sparks.solid;
  return Array.from({ length: count }, (_, index) =>
    Math.round(transforms[index * TRANSFORM_SIZE]),
  );
}

test("a particle waits for its delay, flies its distance, and is then gone", () => {
  const sparks = new Sparks();
  sparks.emit("glow", 10, 0, 0xffffff, { size: 5, travel: 80, heading: 0, delay: 100, life: 400 });
  expect([0, 100, 300, 500].map((time) => shownAt(sparks, time))).toEqual([[], [10], [80], []]);
});

test("in a crowd of particles the oldest give way", () => {
  const sparks = new Sparks();
  for (let x = 0; x < 500; x++) sparks.emit("glow", x, 0, 0xffffff, { size: 5 });
  const shown = shownAt(sparks, 10);
  expect([shown.length, shown[0], shown.at(-1)]).toEqual([420, 80, 499]);
});
