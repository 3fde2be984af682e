import { readFileSync } from "node:fs";
import { content } from "../../src/content/index.ts";
import { newPractice } from "../../src/sim/begin.ts";
import { newDemo } from "../../src/sim/modes/begin-demo.ts";
import { settle } from "./support/bot.ts";
import { button, expectText, openTitle } from "./support/saves.ts";
import { earlyRoad, lateRoad, scenesFrom } from "./support/scenes.ts";
import { expect, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });
test.beforeEach(async ({ page }) => {
  await dimStage(page);
  await openTitle(page);
});

const load = (page, state) =>
  page.evaluate((json) => wardenroad.load(JSON.parse(json)), JSON.stringify(state));
const bagOf = async (page) => (await stateOf(page)).hero.bag.map(({ uid }) => uid);
const question = (page) => page.getByRole("alertdialog");

/** Taps as a player does who has looked first, and plays out what follows. */
async function tap(page, control) {
  await control.waitFor();
  await page.waitForTimeout(450);
  await control.tap();
  await settle(page);
}

test("a full bag sells what is plain, says so, and keeps the Mythic", async ({ page }) => {
  const code = readFileSync("tests/unit/save/fixtures/0.1.0/full-bag.txt", "utf8");
  await page.evaluate((text) => wardenroad.importCode(text), code);
  await button(page, "Continue").tap();
  await onScreen(page, "game");
  const sale = /Road Sword \(Common, Lv\s1\) and Travel Cloak \(Common, Lv\s1\) for 4 gold/i;
  await expect(page.locator("found-items").getByText(sale)).toBeInViewport({ ratio: 1 });
  await tap(page, page.getByRole("button", { name: /^Equip/ }).first());
  await tap(page, button(page, "Walk on"));
  await tap(page, question(page).getByRole("button", { name: "Walk on" }));
  await expectText(page, /^To make room, you sold Road Sword/);
  const { hero } = await stateOf(page);
  const owned = [...Object.values(hero.build.gear), ...hero.bag].map(({ uid }) => uid);
  expect(owned).toEqual(expect.arrayContaining([75, 77, 78]));
  expect([hero.bag.length, hero.gold]).toEqual([40, 2902]);
});

test("a bag of precious things sells nothing until the player agrees", async ({ page }) => {
  await load(page, {
    ...scenesFrom(earlyRoad()).fullBag(),
    phase: { kind: "reward", from: "chest" },
  });
  const before = await bagOf(page);
  await tap(page, button(page, "Walk on"));
  await expect(page.getByRole("heading", { name: "Your bag is full" })).toBeVisible();
  await expect(button(page, "Walk on")).toBeDisabled();
  const sell = page.locator("item-card").getByRole("button", { name: /^Sell/ }).first();
  await tap(page, sell);
  await tap(page, question(page).getByRole("button", { name: "Cancel" }));
  expect(await bagOf(page)).toEqual(before);
  await tap(page, sell);
  await tap(page, question(page).getByRole("button", { name: "Sell" }));
  await tap(page, button(page, "Walk on"));
  await expect(page.locator("[data-lane]").first()).toBeVisible();
  expect(await bagOf(page)).toHaveLength(8);
});

test("a trader asks before using a Mythic twin, sells back, and shows a relic's gift", async ({
  page,
}) => {
  const state = scenesFrom(earlyRoad()).trader();
  const twin = (uid, rarity) => ({ uid, base: "road-sword", rarity, level: 1, affixes: [] });
  const wares = [{ kind: "relic", id: "reliquary", gems: 20 }];
  const hero = { ...state.hero, gold: 12_345, gems: 20, bag: [twin(90, 5), twin(91, 0)] };
  await load(page, { ...state, nextUid: 100, hero, phase: { ...state.phase, wares } });
  await expect(page.locator("trader-stop header")).toContainText("12,345");
  await expect(page.getByText("12K")).toHaveCount(0);

  await tap(page, button(page, /^Upgrade$/));
  await tap(page, page.getByRole("button", { name: /^Use up Road Sword \(Mythic/ }).first());
  await expect(question(page)).toContainText("Use up Road Sword (Mythic, Lv 1)?");
  await tap(page, question(page).getByRole("button", { name: "Cancel" }));
  await tap(page, page.getByRole("button", { name: /^Use up Road Sword \(Common/ }).first());
  expect(await bagOf(page)).toEqual([90]);

  const { gold } = (await stateOf(page)).hero;
  await tap(page, button(page, /^Sell$/));
  await tap(page, page.locator("item-card").getByRole("button", { name: /^Sell/ }));
  await tap(page, question(page).getByRole("button", { name: "Sell" }));
  await tap(page, button(page, /^Buy$/));
  await tap(page, button(page, /^Buy back/));
  expect([await bagOf(page), (await stateOf(page)).hero.gold]).toEqual([[90], gold]);

  await tap(page, button(page, /Reliquary/));
  await expect(page.getByText(/Reliquary gave: .+ \(.+, Lv\s\d\)/)).toBeInViewport();
  await expect(page.locator("relic-receipt item-card")).toBeInViewport();
});

test("each of a trader's tabs keeps its own place", async ({ page }) => {
  await load(page, scenesFrom(lateRoad()).trader());
  const body = page.locator("trader-stop .body");
  const turnTo = async (name, top) => {
    await tap(page, button(page, name));
    await expect.poll(() => body.evaluate((box) => box.scrollTop)).toBe(top);
  };
  await body.evaluate((box) => (box.scrollTop = 120));
  await turnTo(/^Sell$/, 0);
  await body.evaluate((box) => (box.scrollTop = 900));
  await turnTo(/^Buy$/, 120);
  await turnTo(/^Sell$/, 900);
});

test("M opens the map on a journey, and not in the demo or practice", async ({ page }) => {
  const pressM = async (state) => {
    await load(page, state);
    await page.keyboard.press("m");
    // Chains run in turn, so this one ends after any that the key began.
    await page.evaluate(() => wardenroad.app.flow.run([]));
  };
  await pressM(newDemo(content, "map"));
  await onScreen(page, "game");
  await pressM(newPractice(content, { seed: "map", foes: ["dusk-moth"] }));
  await onScreen(page, "game");
  await pressM(earlyRoad());
  await onScreen(page, "world_map");
});

test("large sums have the language's digit groups in the top bar and after a fight", async ({
  page,
}) => {
  await page.evaluate(() => wardenroad.app.settings.change({ language: "de" }));
  const state = scenesFrom(lateRoad()).reward();
  const hero = { ...state.hero, gems: 1246 };
  await load(page, { ...state, hero, spoils: { ...state.spoils, gold: 3500 } });
  await expect(page.locator("road-bar .count", { hasText: "1.246" })).toBeVisible();
  await expect(page.locator("reward-stop .count", { hasText: "+3.500" })).toBeVisible();
});
