import { after, earlyRoad, lateRoad, scenesFrom } from "./support/scenes.ts";
import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

test.beforeEach(({ context }) => dimStage(context));

const early = scenesFrom(earlyRoad());
const late = scenesFrom(lateRoad());

const button = (page, name) => page.getByRole("button", { name, exact: true });
const step = (page, time) => page.evaluate((ms) => window.wardenroad.step(ms), time);
const load = (page, state) => page.evaluate((given) => window.wardenroad.load(given), state);
const insetsOf = (page) => page.evaluate(() => window.wardenroad.app.layout.insets.value);

async function open(page, state) {
  await page.goto("./?debug=manual");
  await onScreen(page, "title");
  await load(page, state);
}

test("a trader keeps the tab and the stall over a trip to the bag", async ({ page }) => {
  const arrived = early.trader();
  await open(page, { ...arrived, hero: { ...arrived.hero, gold: 5000 } });
  const stall = page.locator("trader-stop");
  await stall
    .locator("item-card")
    .getByRole("button", { name: /^Buy.*gold$/ })
    .last()
    .click();
  const { hero, phase } = await stateOf(page);
  expect(hero.bag).toHaveLength(1);

  await button(stall, "Sell").click();
  await button(stall, "Bag").click();
  await onScreen(page, "bag");
  await expect(page.locator("bag-screen bag-list item-card")).toHaveCount(1);
  await button(page, "Back").click();
  await onScreen(page, "game");
  await expect(button(stall, "Bag")).toBeFocused();
  await expect(button(stall, "Sell")).toHaveAttribute("aria-pressed", "true");

  await stall.getByRole("button", { name: /^Sell.*gold$/ }).click();

  await expect(stall.locator("item-card")).toHaveCount(0);
  const sold = await stateOf(page);
  expect(sold.phase.wares).toEqual(phase.wares);
  expect(sold.hero.gold).toBeGreaterThan(hero.gold);
});

test("a bag of 200 keeps its scroll position through a filter, a sort and a sale", async ({
  page,
}) => {
  const state = late.road();
  await open(page, state);
  await page.getByRole("button", { name: /^Bag/ }).click();
  await onScreen(page, "bag");
  const cards = page.locator("bag-list item-card");
  const body = page.locator("screen-dialog [data-scrolls]");
  const scrolled = () => body.evaluate((element) => element.scrollTop);
  await expect(cards.first()).toBeVisible();
  await body.evaluate((element) => element.scrollTo(0, 150));
  expect(await scrolled()).toBe(150);

  // Playwright's own click may scroll to reach a button, which is the very thing being watched.
  await button(page, "Boots").dispatchEvent("click");
  await expect(cards.filter({ hasNotText: "Boots" })).toHaveCount(0);
  expect(await scrolled()).toBe(150);
  await page.getByRole("combobox", { name: "Sort" }).selectOption("rarity");
  await button(page, "All").dispatchEvent("click");
  await expect(cards.filter({ hasNotText: "Boots" })).not.toHaveCount(0);
  expect(await scrolled()).toBe(150);

  const scrollToEnd = async () => {
    await body.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    return cards.count();
  };
  await expect.poll(scrollToEnd, { intervals: [50] }).toBe(200);
  // Not so near the end that a shorter list would have to pull the page back.
  const deep = cards.nth(150);
  await deep.getByRole("button", { expanded: false }).first().click();
  const sell = deep.getByRole("button", { name: /^Sell/ });
  await sell.scrollIntoViewIfNeeded();
  const before = await scrolled();
  await sell.press("Enter");
  await expect(cards).toHaveCount(199);
  expect(await scrolled()).toBe(before);
  await expect(deep.getByRole("button").first()).toBeFocused();
});

test("a fall shows what dealt the damage, and Second Wind or waking goes on", async ({ page }) => {
  const fallen = late.fallen();
  await open(page, fallen);
  await onScreen(page, "game_over");
  await expect(page.locator("game-over-screen li").first()).toContainText("The First Walker");
  await button(page, "Fight log").click();
  await expect(page.locator("fight-log-screen")).toContainText("You fall.");
  await button(page, "Back").click();

  await page.getByRole("button", { name: /^Second Wind/ }).click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toEqual(after(fallen, { type: "secondWind" }));

  const penniless = { ...fallen, hero: { ...fallen.hero, gems: 0 } };
  await load(page, penniless);
  await expect(page.getByRole("button", { name: /^Second Wind/ })).toBeDisabled();
  await page.getByRole("button", { name: /^Wake/ }).click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toEqual(after(penniless, { type: "wake" }));
});

test("a hint is shown once, and only the first blow waits for its press", async ({ page }) => {
  await newGame(page);
  const hint = page.locator("hint-line");
  await expect(hint).toContainText("Pick a lane");
  await load(page, early.road());
  await expect(page.locator("[data-lane]")).toHaveCount(3);
  await expect(hint).not.toContainText("Pick a lane");

  const meetBlow = async () => {
    await load(page, early.fight());
    await page.getByRole("button", { name: /^Brace/ }).click();
    for (const time of [5000, 60_000]) await step(page, time);
    return (await stateOf(page)).tally.blows;
  };
  expect(await meetBlow()).toBe(0);
  await expect(page.locator("parry-panel")).toContainText("Tap now!");
  await page.keyboard.press("Space");
  await expect
    .poll(() => page.evaluate(() => window.wardenroad.app.saves.profile.value.seen))
    .toContain("hint-parry");
  expect(await meetBlow()).toBe(1);
});

test("the controls leave the stage its room, and hold still through a round", async ({ page }) => {
  await open(page, late.warden());
  await expect(page.locator("foe-plates button")).toHaveCount(1);
  const before = await insetsOf(page);
  expect(before.top + before.bottom).toBeLessThan(844 * 0.6);

  await page.getByRole("button", { name: /^Strike/ }).click();
  await step(page, 5000);
  await expect(page.locator("parry-panel button")).toBeFocused();
  expect(await insetsOf(page)).toEqual(before);
});

test("a reward stays under the hero or covers them, and never cuts them in half", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const won = early.reward();
  const panelTop = async () => (await page.locator("reward-stop section").boundingBox()).y;
  await open(page, { ...won, spoils: { ...won.spoils, drops: [] } });
  await step(page, 1000);
  const hero = await page.evaluate(() => window.wardenroad.app.layout.spots.value.get(0));
  expect(await panelTop()).toBeGreaterThan(hero.bottom);

  // Two folded finds are enough to reach the hero's waist.
  await load(page, won);
  await step(page, 1000);
  for (const card of await page.locator("item-card").all())
    await card.getByRole("button", { expanded: true }).dispatchEvent("click");
  expect(await panelTop()).toBeLessThan(hero.top);
  await expect(page.getByRole("button", { name: "Walk on" })).toBeInViewport({ ratio: 1 });
});

test("on a wide screen, a key's hint takes only the room of its letter", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 810 });
  await open(page, early.chest());
  await expect(page.locator("reward-stop footer key-hint")).toHaveCSS("flex-grow", "0");
});

test("controls grow with a very large window, and only then", async ({ page }) => {
  await open(page, early.road());
  await page.setViewportSize({ width: 1440, height: 810 });
  await expect(page.locator("html")).toHaveCSS("font-size", "16px");
  await page.setViewportSize({ width: 2500, height: 1250 });
  await expect(page.locator("html")).toHaveCSS("font-size", "20px");
});
