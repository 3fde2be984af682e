import { FIGURES, TRANSLATE } from "../../scripts/engines/imitations.ts";
import {
  forcedColourFaults,
  installWalker,
  selectableFaults,
  unsafeFaults,
} from "./support/fit.ts";
import { earlyRoad, scenesFrom } from "./support/scenes.ts";
import { expect, newGame, test } from "./support/test.ts";
import { comeToRest, dimStage, settleIn, stopsOfTour } from "./support/tour.ts";

/** An iPhone with a notch, held both ways, and an iPad. The insets are in CSS pixels. */
const HELD = {
  sideways: [
    { width: 852, height: 393 },
    { top: 0, right: 59, bottom: 21, left: 59 },
  ],
  tablet: [
    { width: 1180, height: 820 },
    { top: 24, right: 0, bottom: 25, left: 0 },
  ],
  upright: [
    { width: 393, height: 852 },
    { top: 59, right: 0, bottom: 34, left: 0 },
  ],
};

test.beforeEach(({ page }) => installWalker(page));

const load = (page, state) =>
  page.evaluate((json) => wardenroad.load(JSON.parse(json)), JSON.stringify(state));

test("every screen keeps to the safe area, can't be selected, and reads in forced colours @sweep", async ({
  page,
}) => {
  const devTools = await page.context().newCDPSession(page);
  await settleIn(page, "fr");
  const faults = [];
  for (const [name, show] of await stopsOfTour(page)) {
    const inspect = async (variant, check, given) =>
      faults.push(...(await page.evaluate(check, given)).map((it) => `${name}, ${variant}: ${it}`));
    await show();
    for (const [held, [size, insets]] of Object.entries(HELD)) {
      await page.setViewportSize(size);
      await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets });
      // Fighters take their places in time, which stands still here, so a scene is set afresh.
      if (name.endsWith("scene")) await show();
      await comeToRest(page);
      await inspect(held, unsafeFaults, insets);
    }
    await inspect("upright", selectableFaults);
    await page.evaluate(forcedColourFaults);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ forcedColors: "active", colorScheme });
      await comeToRest(page);
      await inspect(`forced ${colorScheme}`, forcedColourFaults);
    }
    await page.emulateMedia({ forcedColors: "none" });
  }
  expect(faults).toEqual([]);
});

test("no tap in a fight can zoom the page", async ({ page }) => {
  await dimStage(page);
  await newGame(page);
  const { fight, parry } = scenesFrom(earlyRoad());
  for (const scene of [fight, parry]) {
    await load(page, scene());
    await comeToRest(page);
    const zooming = await page.evaluate(() =>
      walker
        .shown()
        .filter((it) => it.getRootNode().host.localName !== "screen-stack")
        .filter((it) => getComputedStyle(it).pointerEvents !== "none")
        .filter(
          (it) => !walker.lineage(it).some((up) => getComputedStyle(up).touchAction === "none"),
        )
        .map(walker.nameOf),
    );
    expect(zooming).toEqual([]);
  }
});

test("under a page translator every figure is as it would be without one", async ({ page }) => {
  await dimStage(page);
  await newGame(page);
  const figuresOfFight = async (translated) => {
    const fight = scenesFrom(earlyRoad()).warden();
    // Enough health to miss every blow and stay in this one fight.
    await load(page, { ...fight, hero: { ...fight.hero, health: 999, maxHealth: 999 } });
    const figures = [];
    for (let step = 0; step < 8; step++) {
      if (translated) expect(await page.evaluate(TRANSLATE)).toBeGreaterThan(0);
      // The last choice of a parry is to miss, so the hero's health changes too.
      await page.evaluate(() =>
        wardenroad.dispatch(wardenroad.legal().at(wardenroad.phase() === "parry" ? -1 : 0)),
      );
      figures.push((await page.evaluate(FIGURES)).join(" "));
    }
    return figures;
  };
  const plain = await figuresOfFight(false);
  expect(new Set(plain).size).toBeGreaterThan(4);
  expect(await figuresOfFight(true)).toEqual(plain);
});

test.describe("as an installed iPhone app whose viewport is 60 px short", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone) Safari/604.1", hasTouch: true });

  test("the stage and the screens reach the bottom", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.standalone = true;
      window.innerHeight = 844 - 60;
      // Containment makes the root element the box that fixed elements are laid out in.
      const short = "contain: layout; max-height: calc(100vh - 60px)";
      addEventListener("DOMContentLoaded", () => (document.documentElement.style.cssText += short));
    });
    await dimStage(page);
    await newGame(page);
    await comeToRest(page);
    for (const part of ["#stage", "#stage canvas", "game-screen"]) {
      const { y, height } = await page.locator(part).boundingBox();
      expect(y + height, part).toBe(844);
    }
    const dock = await page.locator(".dock").boundingBox();
    const { bottom } = await page.evaluate(() => wardenroad.app.layout.insets.value);
    expect(bottom).toBe(Math.round(dock.height));
  });
});
