import { expect, newGame, stateOf, test } from "./support/test.ts";

test("New Game opens on the road, with the seed given", async ({ page }) => {
  await newGame(page, "lantern");
  expect(await stateOf(page)).toMatchObject({ seed: "lantern", phase: { kind: "road" } });
});
