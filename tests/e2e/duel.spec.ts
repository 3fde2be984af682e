import { readFileSync } from "node:fs";
import { serveSite } from "../../scripts/site.js";
import { EXPERT, playOn, stepToBlow } from "./support/bot.ts";
import { CHALLENGE, fightOut, REPLY } from "./support/duels.ts";
import { expect, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

const [DAILY] = readFileSync("tests/unit/golden/daily-links-2.txt", "utf8").split(/\s/);

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const received = (page) =>
  page.evaluate(
    () => wardenroad.app.saves.profile.peek().received.filter((it) => !it.removed).length,
  );

test.beforeEach(({ page }) => dimStage(page));

test("a stranger is greeted, taught by the first blow, and led from the result into the full game", async ({
  page,
}) => {
  await page.goto(`duel/?debug=manual#${REPLY.toUpperCase()}`);
  await expect(button(page, "Fight")).toBeFocused();
  await expect(button(page, "Fight")).toHaveAccessibleDescription(
    /You have 11, and they have 2.*Granny Bramble of the Last Biscuit felled them twice.*Won in 17 rounds/,
  );
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await stateOf(page)).phase.kind).toBe("action");
  // The hero has only begun to charge. The press is taken now, and played after the Warden's entrance.
  const strike = page.locator("[data-input=action1]");
  await expect(strike).toBeEnabled();
  await page.keyboard.press("Digit1");
  await expect(strike).toBeDisabled();
  expect((await stateOf(page)).phase.kind).toBe("parry");
  await page.evaluate(() => wardenroad.step(500));
  await expect(page.locator("hint-line").getByRole("status")).toHaveText(/“.+”/);
  await stepToBlow(page, 5000);
  await expect(page.locator("hint-line")).toContainText(/waits|hold/i);
  expect((await stateOf(page)).tally.blows).toBe(0);

  const { fight } = await playOn(page, EXPERT);
  await onScreen(page, "duel_result");
  await expect(page.getByRole("row", { name: `Rounds ${fight.round} 17` })).toBeVisible();
  await button(page, "Fight again").click();
  await expect.poll(async () => (await stateOf(page)).fight?.round).toBe(1);
  await fightOut(page, false);
  await expect(page.getByRole("columnheader")).toHaveText(["You", "Best", "Mark"]);
  await button(page, "Play the full game").click();
  await expect(page.locator('[data-lane="1"]')).toBeVisible();
  expect(new URL(page.url()).pathname + new URL(page.url()).hash).toBe("/");
  expect(await received(page)).toBe(1);
});

test("a spoilt link names its cause, and any field or address takes any kind of link", async ({
  page,
}) => {
  await page.goto(`duel/?debug=manual#${CHALLENGE.slice(0, 20)}`);
  await expect(page.getByRole("alert")).toContainText("cut short");
  const enter = async (text) => {
    await page.getByRole("textbox").fill(text);
    await page.getByRole("textbox").press("Enter");
  };
  await enter(CHALLENGE.replace(/^(w1-.{9})/, "$1a"));
  await expect(page.locator("link-field").getByRole("alert")).toContainText("altered");
  await enter(`Race me: daily/#${DAILY}`);
  await onScreen(page, "daily");
  await enter(`> ${CHALLENGE.slice(0, 20)}\n> ${CHALLENGE.slice(20)}`);
  await onScreen(page, "duel");

  await page.goto(`./?debug=manual#${REPLY}`);
  await onScreen(page, "duel");
  await expect.poll(() => received(page)).toBeGreaterThan(0);
  await page.reload();
  await onScreen(page, "title");
  await page.evaluate(() => wardenroad.open("redeem"));
  await enter(CHALLENGE);
  await onScreen(page, "duel");
});

test("a pasted Warden is kept, bars a lane of a journey, and can be removed", async ({ page }) => {
  await page.goto("./?debug=manual&seed=guest-0");
  await button(page, "Duels").click();
  await page.getByRole("textbox").fill(`Try this! https://example.org/duel/#${CHALLENGE}`);
  await button(page, "Open").click();
  const name = await page.locator("duel-screen h1").textContent();
  await expect.poll(() => received(page)).toBe(1);

  await page.reload();
  await button(page, "New Game").click();
  await onScreen(page, "game");
  await playOn(page, EXPERT, ({ leg, phase }) => leg.number === 2 && phase.kind === "road");
  await expect.poll(async () => !!(await stateOf(page)).rivals?.friend).toBe(true);
  await playOn(
    page,
    EXPERT,
    ({ ahead, phase }) =>
      phase.kind === "road" && ahead[0].some(({ pack }) => pack?.foes[0] === "friend"),
  );
  await page.reload();
  await button(page, "Continue").click();
  await expect(page.locator("[data-lane]", { hasText: name })).toBeVisible();

  await page.evaluate(() => wardenroad.open("wardens"));
  await button(page, `Remove ${name}`).click();
  await button(page, "Remove").click();
  await expect(page.getByText("None has come yet")).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("once one duel has been opened, another opens with the server gone", async ({ page }) => {
    const site = await serveSite("dist");
    await page.goto(`${site.url}duel/?debug=manual#${CHALLENGE}`);
    await page.waitForFunction(() => window.wardenroad?.app.readyOffline.peek());
    await site.close();
    await page.goto(`${site.url}duel/?debug=manual&from=chat#${REPLY}`);
    await button(page, "Fight").click();
    await expect.poll(async () => (await stateOf(page)).phase.kind).toBe("action");
  });
});
