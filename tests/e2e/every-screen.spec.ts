import AxeBuilder from "@axe-core/playwright";
import { LANGUAGES } from "../../src/settings/languages.ts";
import { layoutFaults } from "./support/layout.ts";
import { unreachableControls } from "./support/reach.ts";
import { expect, test } from "./support/test.ts";
import { comeToRest, settleIn, stopsOfTour } from "./support/tour.ts";

/** Widths, heights and text sizes. Words are most cramped in the first two. */
const CRAMPED = [
  [320, 568],
  [390, 844, 130],
];
const OTHER_SIZES = [
  [360, 740],
  [390, 844],
  [430, 932],
  [844, 390],
  [1440, 810],
];
const LONGEST = "de";
const ALWAYS_SWEPT = ["en", LONGEST, "ja"];

/** Shows every stop once, and gathers the faults that `inspect` finds there in each of the variants. */
async function tour(page, variants, inspect) {
  const faults = [];
  for (const [name, show] of await stopsOfTour(page)) {
    await show();
    for (const variant of variants) {
      const found = await inspect(variant, name, show);
      faults.push(...found.map((fault) => `${name}, ${String(variant)}: ${fault}`));
    }
  }
  return faults;
}

test("axe finds nothing on any screen", async ({ page }) => {
  await settleIn(page, "en");
  // The builder leaves axe in the page, which spares sending it again for every screen.
  await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = await tour(page, ["by axe"], async () => {
    await comeToRest(page);
    return page.evaluate(async () => {
      const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target }) => `${id} at ${target.flat().slice(-2).join(" ")}`),
      );
    });
  });
  expect(faults).toEqual([]);
});

async function clippingIn(page, language, sizes) {
  await settleIn(page, language);
  return tour(page, sizes, async ([width, height, textSize = 100], name, show) => {
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => wardenroad.app.settings.change({ textSize: size }), textSize);
    // Fighters take their places in time, which stands still here, so a scene is set afresh.
    if (name.endsWith("scene")) await show();
    await comeToRest(page);
    return page.evaluate(layoutFaults);
  });
}

for (const language of LANGUAGES) {
  const tag = ALWAYS_SWEPT.includes(language) ? [] : "@sweep";
  test(
    `nothing is clipped in ${language}, on the smallest phone or in the largest text`,
    { tag },
    async ({ page }) => {
      expect(await clippingIn(page, language, CRAMPED)).toEqual([]);
    },
  );
}

test("nor at any other size, in the longest language @sweep", async ({ page }) => {
  test.slow();
  expect(await clippingIn(page, LONGEST, OTHER_SIZES)).toEqual([]);
});

test("the arrows, which a pad's cross shares, reach every control @sweep", async ({ page }) => {
  await settleIn(page, "en");
  const faults = await tour(page, ["by arrows"], async () => {
    await comeToRest(page);
    return page.evaluate(unreachableControls);
  });
  expect(faults).toEqual([]);
});
