import { earlyRoad, lateRoad, scenesFrom } from "./support/scenes.ts";
import { expect, onScreen, stateOf, test } from "./support/test.ts";

const early = scenesFrom(earlyRoad());

const card = (page, name) => page.getByRole("button", { name });
const withHero = (state, changes) => ({ ...state, hero: { ...state.hero, ...changes } });

async function open(page, state) {
  await page.goto("./?debug=manual");
  await onScreen(page, "title");
  await page.evaluate((given) => window.wardenroad.load(given), state);
}

test("an action's name tells of the blows that it raises, and of a fall", async ({ page }) => {
  await open(page, withHero(early.warden(), { health: 6 }));
  await expect(card(page, /^Brace/)).toHaveAccessibleName(/Parry or fall/);
  await expect(card(page, /^Ember Cleave/)).toHaveAccessibleName(
    /blows rise to \d+.*You will fall/,
  );
});

test("a tale offers, charges for and reports only what there is room for", async ({ page }) => {
  const phase = { kind: "tale", tale: "toll-bridge" };
  await open(page, { ...withHero(early.road(), { gold: 90 }), flame: 4, row: 1, phase });
  const pay = card(page, /^Pay/);
  await expect(pay).toHaveAccessibleName(/−9 gold \+1 flame$/);
  await pay.click();
  await page.evaluate(() => window.wardenroad.step(3000));
  await expect(page.locator("tale-stop .came")).toHaveText("+1 flame");
  expect(await stateOf(page)).toMatchObject({ flame: 5, hero: { gold: 81 } });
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
