import { layoutFaults } from "./support/layout.ts";
import { earlyRoad, scenesFrom } from "./support/scenes.ts";
import { expect, test } from "./support/test.ts";
import { comeToRest, settleIn, stopsOfTour } from "./support/tour.ts";

const SIZES = [
  [320, 568],
  [844, 390],
];

test("a toast lies over no words and no control, on any screen", async ({ page }) => {
  await settleIn(page, "fr");
  const faults = [];
  const stops = await stopsOfTour(page, earlyRoad());
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const [name, show] of stops) {
      await show();
      await comeToRest(page, [{ text: "title-safe-to-close", stays: true }]);
      await expect(page.locator(".toast")).toBeVisible();
      const found = await page.evaluate(layoutFaults);
      faults.push(...found.map((fault) => `${name}, ${width}: ${String(fault)}`));
    }
  }
  expect(faults).toEqual([]);
});

test("a passing toast waits for the fight to end or pause", async ({ page }) => {
  await settleIn(page, "en");
  await page.evaluate((state) => wardenroad.load(state), scenesFrom(earlyRoad()).fight());
  await comeToRest(page, [{ text: "share-copied" }]);
  await expect(page.locator(".toast")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.locator(".toast")).toBeVisible();
});
