import { content } from "../../src/content/index.ts";
import { EXPERT, LOSER, playOn, settle } from "./support/bot.ts";
import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

test.beforeEach(({ context }) => dimStage(context));

const skinsOf = (page) => page.evaluate(() => window.wardenroad.skins());

async function openDemo(page) {
  await page.goto("demo/?debug=manual&seed=abc");
  await onScreen(page, "game");
  await expect.poll(async () => (await stateOf(page)).phase.kind).toBe("action");
}

test("a win earns the skin, and Keep playing wears it into the journey that was saved", async ({
  page,
}) => {
  await newGame(page);
  await page.evaluate(() => window.wardenroad.dispatch({ type: "lane", lane: 1 }));
  const journey = await stateOf(page);

  await openDemo(page);
  await settle(page);
  await expect(page.getByRole("button", { name: /^Strike/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Flee|log$/ })).toHaveCount(0);
  const { phase } = await playOn(page, EXPERT, (state) => state.phase.kind === "boon");
  expect(phase.offers.map((id) => content.pools.demo.boons.includes(id))).toEqual([
    true,
    true,
    true,
  ]);
  expect(await skinsOf(page)).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);

  expect((await playOn(page, EXPERT)).phase.outcome).toBe("won");
  await onScreen(page, "demo_end");
  await expect(page.getByText(/earned the Beta skin/)).toBeVisible();
  expect(await skinsOf(page)).toEqual(["beta"]);

  await page.getByRole("button", { name: "Keep playing" }).click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toEqual(journey);
  expect(await page.evaluate(() => window.wardenroad.app.saves.profile.peek().skin)).toBe("beta");
  expect(page.url()).not.toContain("demo");
});

test("a loss earns it too, and its cookie or its code alone carries it to a fresh profile", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openDemo(page);
  expect((await playOn(page, LOSER)).phase.outcome).toBe("lost");
  await onScreen(page, "demo_end");
  expect(await skinsOf(page)).toEqual(["beta"]);
  const code = await page.locator("code").textContent();
  const cookies = await page.context().cookies();

  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText(/^Copied/)).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`\\n${baseURL}demo/$`),
  );
  await page.getByRole("button", { name: "Fight again" }).click();
  await onScreen(page, "game");
  expect((await stateOf(page)).tally.blows).toBe(0);

  const withCookie = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await withCookie.context().addCookies(cookies);
  await withCookie.goto("./?debug=manual");
  await onScreen(withCookie, "title");
  await expect.poll(() => skinsOf(withCookie)).toEqual(["beta"]);
  await withCookie.close();

  const withCode = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await withCode.goto("./?debug=manual");
  await withCode.getByRole("button", { name: "Settings" }).click();
  await withCode.getByRole("button", { name: /a code/ }).click();
  const redeem = async (text) => {
    await withCode.getByRole("textbox").fill(text);
    await withCode.keyboard.press("Enter");
  };
  await redeem("dawn flame");
  await expect(withCode.getByText(/isn’t a code/)).toBeVisible();
  expect(await skinsOf(withCode)).toEqual([]);
  await redeem(`  ${code.toLowerCase().replace(" ", "")} `);
  await expect(withCode.getByText("The Beta skin is yours.")).toBeVisible();
  expect(await skinsOf(withCode)).toEqual(["beta"]);
  await withCode.close();
});

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";

test.describe("on an iPhone", () => {
  test.use({ hasTouch: true, userAgent: `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1` });

  test("Install shows the steps, and offers a journey's transfer code", async ({ page }) => {
    await newGame(page);
    await page.goto("./?debug=manual");
    await page.getByRole("button", { name: "Install" }).tap();
    await expect(page.getByText(/Add to Home Screen/)).toBeVisible();
    await expect(page.getByRole("button", { name: "Copy transfer code" })).toBeVisible();
  });

  test("Install is not offered by the installed app", async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = true));
    await page.goto("./?debug=manual");
    await onScreen(page, "title");
    await expect(page.getByRole("button", { name: "Install" })).toHaveCount(0);
  });
});

test.describe("inside another app", () => {
  test.use({ hasTouch: true, userAgent: `${IPHONE} Mobile/15E148 Instagram 330.0` });

  test("Install says to open the browser", async ({ page }) => {
    await page.goto("./?debug=manual");
    await page.getByRole("button", { name: "Install" }).tap();
    await expect(page.getByText(/Open in browser/)).toBeVisible();
  });
});

test("installing is suggested on the third launch, and uses the browser's own prompt", async ({
  page,
}) => {
  const suggestion = page.getByText(/^Install Wardenroad to play/);
  const profile = () => page.evaluate(() => window.wardenroad.app.saves.profile.peek());
  for (const launch of [1, 2, 3, 4]) {
    await page.goto("./?debug=manual");
    await onScreen(page, "title");
    await expect.poll(async () => (await profile()).launches).toBe(launch);
    await expect(suggestion).toHaveCount(launch === 3 ? 1 : 0);
    if (launch === 3)
      await expect.poll(async () => (await profile()).seen).toContain("install-third-launch");
    await page.evaluate(() => window.wardenroad.app.saves.changeProfile((same) => same));
  }
  await page.evaluate(() => {
    const prompt = async () => void (window.prompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await page.getByRole("button", { name: "Install" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Install" }).click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});
