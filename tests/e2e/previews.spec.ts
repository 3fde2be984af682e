import { content } from "../../src/content/index.ts";
import { forecast, intentOf, MOST_FLAME, talePrice } from "../../src/sim/queries.ts";
import { earlyRoad, lateRoad, scenesFrom } from "./support/scenes.ts";
import { expect, onScreen, stateOf, test } from "./support/test.ts";

const early = scenesFrom(earlyRoad());

const card = (page, name) => page.getByRole("button", { name });
const withHero = (state, changes) => ({ ...state, hero: { ...state.hero, ...changes } });

const forecastOf = (state, skill) =>
  forecast({ content, state }, { type: "act", skill, target: 1 });
const load = (page, state) => page.evaluate((given) => window.wardenroad.load(given), state);

async function open(page, state) {
  await page.goto("./?debug=manual");
  await onScreen(page, "title");
  await load(page, state);
}

test("an action's name tells of the blows that it raises, and of a fall", async ({ page }) => {
  const state = withHero(early.warden(), { health: 1 });
  await open(page, state);
  await expect(card(page, /^Strike/)).toHaveAccessibleName(/Parry or fall/);
  const { incoming } = forecastOf(state, "ember-cleave");
  await expect(card(page, /^Ember Cleave/)).toHaveAccessibleName(
    new RegExp(`blows rise to ${incoming}\\b`),
  );

  await load(page, withHero(early.threat(), { health: 1 }));
  await expect(card(page, /^Strike/)).toHaveAccessibleName(/You will fall/);
});

test("a threat names the damage that stops it, and a card that deals it says so", async ({
  page,
}) => {
  const state = early.threat();
  const [foe] = state.fight.foes;
  foe.faltersAt = foe.health - forecastOf(state, "strike").damage;
  await open(page, state);
  const { resolve } = intentOf({ content, state }, foe);
  await expect(page.locator("foe-plates")).toContainText(`Deal ${resolve} to stop it`);
  await expect(card(page, /^Brace/)).not.toContainText("stops its blow");
  await card(page, /^Strike.*stops its blow/).click();
  await page.evaluate(() => window.wardenroad.step(5000));
  await expect(page.locator("game-announcer")).toContainText("falters");
});

test("a row that the land hides is not told", async ({ page }) => {
  const road = early.road();
  const bend = Object.keys(content.bends).find((id) => content.bends[id].sight === 2);
  await open(page, road);
  await expect(page.locator("lane-cards")).toContainText("Row 3");
  await load(page, { ...road, leg: { ...road.leg, bend } });
  await expect(page.locator("lane-cards")).toContainText("Row 2");
  await expect(page.locator("lane-cards")).not.toContainText("Row 3");
});

test("a tale offers, charges for and reports only what there is room for", async ({ page }) => {
  const phase = { kind: "tale", tale: "toll-bridge" };
  const state = { ...withHero(early.road(), { gold: 900 }), flame: MOST_FLAME - 1, row: 1, phase };
  const { gold } = talePrice({ content, state }, content.tales[phase.tale].choices[0]);
  await open(page, state);
  const pay = card(page, /^Pay/);
  await expect(pay).toHaveAccessibleName(new RegExp(`−${gold} gold \\+1 flame$`));
  await pay.click();
  await page.evaluate(() => window.wardenroad.step(3000));
  await expect(page.locator("tale-stop .came")).toHaveText("+1 flame");
  expect(await stateOf(page)).toMatchObject({ flame: MOST_FLAME, hero: { gold: 900 - gold } });
});

test("Wake says what a repeat pays", async ({ page }) => {
  await open(page, early.fallen());
  await expect(card(page, /Wake/)).toContainText(/A repeat pays \d+% gold and XP, and no gems\./);
});

test("the map numbers a later rank's legs as the road does", async ({ page }) => {
  const road = lateRoad();
  await open(page, { ...road, leg: { ...road.leg, number: 40, rank: 2 } });
  await card(page, "Map").click();
  await onScreen(page, "world_map");
  await expect(page.locator("world-map-screen li").last()).toContainText("leg 40");
});
