import { readFileSync } from "node:fs";
import { EXPERT, LOSER, playOn } from "./support/bot.ts";
import { expect, onDay, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

const permissions = ["clipboard-read", "clipboard-write"];
test.use({ permissions });
test.beforeEach(({ context }) => dimStage(context));

const button = (page, name) => page.getByRole("button", { name, exact: true });
const FIRST_VERSION_LINK = "r1-20270101-z3715z3diuexgrbel";
const profileOf = (page) => page.evaluate(() => window.wardenroad.app.saves.profile.peek());

async function sharedMessage(page, name) {
  await button(page, name).click();
  await expect(page.getByText(/^Copied/)).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("one profile finishes and shares; an empty one opens the link, races and replies", async ({
  page,
  browser,
  baseURL,
}) => {
  await onDay(page, "2027-03-04");
  await page.goto("./?debug=manual");
  await button(page, "Daily Road").click();
  await button(page, "Set out").click();
  await onScreen(page, "game");
  const halfway = await playOn(page, EXPERT, (state) => state.row === 2);

  await page.goto("daily/?debug=manual");
  await button(page, "Carry on").click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toEqual(halfway);
  await playOn(page, EXPERT);
  await onScreen(page, "daily_result");
  const { days, rewards } = await profileOf(page);
  expect(days).toMatchObject([{ date: "2027-03-04" }]);
  expect(rewards["potion/day/2027-03-04"]).toBe(1);
  const score = days[0].score.toLocaleString("en");
  const message = await sharedMessage(page, "Share");
  const link = message.split("\n").at(-1);
  expect(link).toBe(await page.evaluate(() => window.wardenroad.shareUrl()));
  expect(message).toMatch(/[🟩🟨🟥]+[👑💀]/u);

  const friend = await browser.newPage({ baseURL, permissions, serviceWorkers: "block" });
  await dimStage(friend);
  await onDay(friend, "2027-03-09");
  await friend.goto(link.replace("#", "?debug=manual#"));
  await expect(friend.getByText(`${score} points`)).toBeVisible();
  await friend.setViewportSize({ width: 320, height: 568 });
  await expect(friend.locator(".rival")).toBeInViewport({ ratio: 1 });
  await expect(friend.getByText(/day is over/)).toBeVisible();
  await friend.getByRole("combobox", { name: "Name for Friend 1" }).fill("<b>Al</b>");
  await button(friend, "Back").click();
  await button(friend, "Daily Road").click();
  await button(friend, "Race the ghost").click();
  await onScreen(friend, "game");
  expect((await stateOf(friend)).mode.date).toBe("2027-03-04");
  await playOn(friend, EXPERT, (state) => state.row === 1 && state.phase.kind === "road");
  await expect(friend.getByText("<b>Al</b> took the same lane.")).toBeVisible();
  await playOn(friend, LOSER);
  await expect(friend.getByRole("heading", { name: /^Behind by/ })).toBeVisible();
  expect((await profileOf(friend)).days).toEqual([]);
  const reply = await sharedMessage(friend, "Send a reply");
  expect(reply).toContain(`in practice, to your ${score}`);
  const saving = friend.waitForEvent("download");
  await button(friend, "Share a picture").click();
  const picture = readFileSync(await (await saving).path());
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);

  await friend.evaluate((fragment) => (location.hash = fragment), FIRST_VERSION_LINK);
  await onScreen(friend, "daily");
  await expect(friend.getByRole("alert")).toContainText("first version");
  await friend.evaluate((fragment) => (location.hash = fragment), new URL(link).hash);
  await button(friend, "See result").click();
  await button(friend, "Play the full game").click();
  await onScreen(friend, "title");
  await friend.close();

  // The reply is pasted whole, as it must be into an app installed on an iPhone, and watched.
  await button(page, "Back").click();
  await page.evaluate(() => {
    const { saves } = wardenroad.app;
    const change = saves.changeProfile;
    const written = new Promise((resolve) => (window.finishWriting = resolve));
    saves.changeProfile = (given) => change(given).then(() => written);
  });
  await page.getByRole("textbox").fill(reply);
  await page.getByRole("textbox").press("Enter");
  await expect(page.locator(".group li")).toHaveText([/1\s+You/, /Practice/]);
  await button(page, "Watch").click();
  await onScreen(page, "game");
  // Slow storage keeps the link only now, which must not end the replay.
  await page.evaluate(() => window.finishWriting());
  const rowsAfter = (steps) =>
    page.evaluate((count) => {
      for (let i = 0; i < count; i++) window.wardenroad.step(1000);
      return window.wardenroad.state().row;
    }, steps);
  await page.locator("daily-bar").getByRole("button", { name: "Pause" }).click();
  expect(await rowsAfter(8)).toBe(0);
  await button(page, "Play").click();
  await button(page, "Speed 1×").click();
  expect(await rowsAfter(8)).toBeGreaterThan(0);
  await button(page, "Skip").click();
  await expect(page.getByRole("heading", { name: "A friend’s run" })).toBeVisible();
  expect((await profileOf(page)).days).toEqual(days);
});

test("a first attempt that is left for another day's road is not given again", async ({ page }) => {
  const setOut = async (address, label) => {
    await page.goto(address);
    await button(page, label).click();
    await button(page, "Leave it").click();
    await onScreen(page, "game");
  };
  await page.goto("daily/?debug=manual");
  await button(page, "Set out").click();
  await onScreen(page, "game");
  await playOn(page, EXPERT, (state) => state.row === 1);

  await setOut(`daily/?debug=manual&friend#${FIRST_VERSION_LINK}`, "Set out");
  await setOut("daily/?debug=manual", "Run it again");
  await playOn(page, LOSER);
  await expect(page.getByText(/^Practice\./)).toBeVisible();
  expect((await profileOf(page)).days).toEqual([]);
});

test("a day finished in one window is practice in another", async ({ page, context }) => {
  const other = await context.newPage();
  for (const window of [page, other]) await window.goto("daily/?debug=manual");
  await button(page, "Set out").click();
  await onScreen(page, "game");
  await playOn(page, LOSER);
  await expect(page.getByText(/This one counts/)).toBeVisible();
  await button(page, "Back").click();

  await button(other, "Run it again").click();
  await onScreen(other, "game");
  await playOn(other, LOSER);
  await expect(other.getByText(/^Practice\./)).toBeVisible();
  await button(other, "See the run that counts").click();
  await expect(other.getByText(/This one counts/)).toBeVisible();
});

test("a cut link gets a clear message, and today's road", async ({ page }) => {
  await page.goto("daily/?debug=manual#r1-20270304-0a1b2c3");
  await expect(page.getByRole("alert")).toContainText("cut short or altered");
  await button(page, "Set out").click();
  await onScreen(page, "game");
  expect((await stateOf(page)).mode.date).toBe("2027-03-09");
});
