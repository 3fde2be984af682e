import { button, expectText, playOn, stored } from "./support/saves.ts";
import { expect, newGame, onScreen, test } from "./support/test.ts";

test.use({ hasTouch: true });

/** The function that it gives lets the files through. */
async function holdBack(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** Opens the title with the app's scripts held back. The function that it gives lets them through. */
async function openEarly(page) {
  const release = await holdBack(page, /\.js$/);
  await page.goto("./", { waitUntil: "commit" });
  await onScreen(page, "title");
  return async () => {
    release();
    await expect(page.locator("#prerendered-title")).toHaveCount(0);
  };
}

async function saveAJourney(page) {
  await newGame(page);
  await playOn(page, 3);
}

/** Every word on the title, with its place and its look. */
async function drawn(page) {
  await page.evaluate(() =>
    Promise.all([...document.fonts].map((font) => font.load())).then(() => {}),
  );
  return page.locator("h1, header p, nav button").evaluateAll((elements) =>
    elements.map((element) => {
      const { color, font, opacity } = getComputedStyle(element);
      const box = element.getBoundingClientRect().toJSON();
      return { text: element.textContent.trim(), box, color, font, opacity };
    }),
  );
}

test("New Game, tapped before the app has come, moves at once and is then carried out", async ({
  page,
}) => {
  const takeOver = await openEarly(page);
  await expect(button(page, "Continue")).toBeDisabled();
  await button(page, "Credits").tap();
  await button(page, "New Game").tap();
  await expect(page.locator("[aria-busy]")).toHaveText("New Game");
  const playing = await button(page, "New Game").evaluate((it) =>
    it.getAnimations({ subtree: true }).map(({ playState }) => playState),
  );
  expect(playing).toContain("running");
  await takeOver();
  await expect(page.locator('[data-lane="1"]')).toBeVisible();
  expect(Object.keys(await stored(page)).filter((key) => /^\d$/.test(key))).toEqual(["1"]);
});

test("the first lanes don't wait for the stage, and the road's stops are fetched only after it", async ({
  page,
}) => {
  const fetched = (chunk) =>
    page.evaluate(
      (name) => performance.getEntriesByType("resource").some((it) => it.name.includes(name)),
      `/${chunk}-`,
    );
  const takeOver = await openEarly(page);
  const releaseStage = await holdBack(page, /\/stage-/);
  await button(page, "New Game").tap();
  await takeOver();
  await expect(page.locator('[data-lane="1"]')).toBeEnabled();
  expect(await fetched("saves")).toBe(true);
  expect(await fetched("journey")).toBe(false);
  releaseStage();
  await expect(page.locator("html")).toHaveAttribute("data-stage", "ready");
  await expect.poll(() => fetched("journey")).toBe(true);
});

test("the arrows work before the app has come, and the focus carries over", async ({ page }) => {
  const takeOver = await openEarly(page);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await takeOver();
  await expect(button(page, "Credits")).toBeFocused();
  await page.keyboard.press("Enter");
  await onScreen(page, "credits");
});

test("a returning player gets Continue, in their own language and size, and nothing moves at the takeover", async ({
  page,
}) => {
  await saveAJourney(page);
  await page.evaluate(() => wardenroad.app.settings.change({ language: "fr", textSize: 130 }));
  const english = [];
  page.on("request", (request) => request.url().includes("/en-") && english.push(request.url()));
  const takeOver = await openEarly(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(button(page, "Continuer")).toBeFocused();
  const before = await drawn(page);
  await takeOver();
  await expectText(page, "Niveau");
  expect(await drawn(page)).toEqual(before);
  expect(english).toEqual([]);
});

test("the menu is no taller on a phone than eight plain rows, and each way to play says what it is", async ({
  page,
}) => {
  await saveAJourney(page);
  await openEarly(page);
  expect((await page.locator("nav").boundingBox()).height).toBeLessThanOrEqual(8 * 44);
  for (const way of ["New Game", "Pilgrimage", "Daily Road"])
    await expect(button(page, way)).toHaveAccessibleDescription(/ · /);
});

test("an early Continue opens the journey", async ({ page }) => {
  await saveAJourney(page);
  const takeOver = await openEarly(page);
  await button(page, "Continue").tap();
  await takeOver();
  await onScreen(page, "game");
  expect(await stored(page)).not.toHaveProperty("2");
});

test("an early New Game is dropped if a save turns up that the title hadn't offered", async ({
  page,
}) => {
  await saveAJourney(page);
  await page.evaluate(() => localStorage.clear());
  const takeOver = await openEarly(page);
  const { 1: journey } = await stored(page);
  await button(page, "New Game").tap();
  await takeOver();
  await expect(button(page, "Continue")).toBeFocused();
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
  const after = await stored(page);
  expect([after[1], after[2]]).toEqual([journey, undefined]);
});
