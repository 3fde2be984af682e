import { expect, test, vi } from "vitest";
import { Sparks } from "../../../src/stage/effects/sparks.ts";

// Pixi reads `navigator` as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

vi.mock("../../../src/stage/effects/shapes.ts", async () => {
  const { Texture } = await import("pixi.js");
  return { shapes: () => ({ glow: Texture.EMPTY }) };
});

test.each([
  [true, [0, 1, 2, 3, 4, 5]],
  [false, [3, 4, 5]],
])("when rich is %s, of six window-sized lights %j stay lit", (rich, lit) => {
  const sparks = Object.assign(new Sparks(), { rich });
  for (let x = 0; x < 6; x++) sparks.emit("glow", x, 0, 0xffffff, { size: 300, behind: true });
  sparks.draw(10, false);
  expect(sparks.behind.view.children.map(({ x }) => x)).toEqual(lit);
});
