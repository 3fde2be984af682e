import AxeBuilder from "@axe-core/playwright";
import { layoutFaults } from "./support/layout.ts";
import { expect, test } from "./support/test.ts";
import { comeToRest, settleIn, stopsOfTour } from "./support/tour.ts";

const SIZES = [
  [320, 568],
  [360, 740],
  [390, 844],
  [430, 932],
  [844, 390],
  [1440, 810],
];

/** Visits every stop, and gathers the faults that `inspect` finds at each. */
async function tour(page, stops, inspect, where = "") {
  const faults = [];
  for (const [name, show] of stops) {
    await show();
    await comeToRest(page);
    faults.push(...(await inspect()).map((fault) => `${where}${name}: ${fault}`));
  }
  return faults;
}

for (const locale of ["en-GB", "fr-FR"]) {
  test(`axe finds nothing on any screen in ${locale}`, async ({ page }) => {
    await settleIn(page, locale.slice(0, 2));
    const faults = await tour(page, await stopsOfTour(page), async () => {
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"] })
        .analyze();
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target }) => `${id} at ${target.flat().slice(-2).join(" ")}`),
      );
    });
    expect(faults).toEqual([]);
  });
}

test("nothing is clipped or overlaps, in French, late in a journey", async ({ page }) => {
  await settleIn(page, "fr");
  const stops = await stopsOfTour(page);
  const faults = [];
  for (const [width, height, textSize = 100] of [...SIZES, [390, 844, 130]]) {
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => wardenroad.app.settings.change({ textSize: size }), textSize);
    const where = `${width}×${height} at ${textSize}%, `;
    faults.push(...(await tour(page, stops, () => page.evaluate(layoutFaults), where)));
  }
  expect(faults).toEqual([]);
});
