import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";

test("a reload resumes at the last step", async ({ page }) => {
  await newGame(page);
  await page.evaluate(async () => {
    for (let i = 0; i < 6; i++) await wardenroad.dispatch(wardenroad.legal()[0]);
  });
  const state = await stateOf(page);
  await page.reload();
  await page.getByRole("button", { name: "Continue" }).click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toEqual(state);
});
