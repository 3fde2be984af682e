import { content } from "../../src/content/index.ts";
import { pilgrimageFragment } from "../../src/sim/pilgrimage/queries.ts";
import { LOSER, playOn, settle } from "./support/bot.ts";
import { LAST_NIGHT, PILGRIM_SCENES } from "./support/pilgrim-scenes.ts";
import { expect, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

test.beforeEach(({ page }) => dimStage(page));

const button = (page, name) => page.getByRole("button", { name, exact: true });
const FRAGMENT = pilgrimageFragment(content, LAST_NIGHT);

async function openTitle(page) {
  await page.goto("./?debug=manual&seed=abc");
  await onScreen(page, "title");
}

async function setOut(page) {
  await openTitle(page);
  await page.evaluate(() => wardenroad.pilgrimage({ walker: "wayfarer", night: 1, seed: "own" }));
}

async function expectRoad(page, { walker, night, seed }) {
  await onScreen(page, "game");
  expect(await stateOf(page)).toMatchObject({ seed, mode: { night }, hero: { build: { walker } } });
}

test("a Pilgrimage is played by keyboard alone with no timing, past a fork, to its end and again", async ({
  page,
}) => {
  await openTitle(page);
  await page.evaluate(() => wardenroad.app.settings.change({ parryAssist: "untimed", speed: 3 }));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await onScreen(page, "pilgrimage");
  await settle(page);
  await page.keyboard.press("Enter");
  await onScreen(page, "game");

  // So that no change of balance decides the test, the hero wins the first leg and loses the second.
  const fixOdds = () =>
    page.evaluate(() => {
      const { leg, hero, fight } = wardenroad.app.game.peek().state.peek();
      hero.health = leg.number === 1 ? hero.maxHealth : 1;
      for (const foe of fight?.foes ?? [])
        if (foe.health > 0) foe.health = leg.number === 1 ? 1 : foe.maxHealth;
    });
  const KEYS = {
    road: ["ArrowUp"],
    boon: ["1"],
    action: ["1"],
    parry: ["1"],
    fork: ["1"],
    crossroads: ["2"],
    triumph: ["1", "e"],
    told: ["e"],
    trader: ["e"],
    reward: ["e"],
  };
  const met = new Set();
  for (let turns = 0; turns < 200; turns++) {
    await settle(page);
    const phase = await page.evaluate(() => wardenroad.phase());
    met.add(phase);
    if (phase === "ended") break;
    await fixOdds();
    const asked = await page.getByRole("alertdialog").count();
    const keys = asked ? ["ArrowRight", "Enter"] : (KEYS[phase] ?? ["ArrowDown", "Enter"]);
    for (const key of keys) {
      await page.keyboard.press(key);
      if (key !== keys.at(-1)) await settle(page);
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(["boon", "parry", "crossroads", "ended"]));

  await onScreen(page, "pilgrimage_result");
  await expect(page.getByText("Felled by")).toBeVisible();
  await expect(button(page, "Again")).toBeFocused();
  await settle(page);
  await page.keyboard.press("Enter");
  await onScreen(page, "game");
  expect(await stateOf(page)).toMatchObject({ row: 0, leg: { number: 1 } });
});

test("Continue goes on with whatever was last played", async ({ page }) => {
  await openTitle(page);
  await button(page, "New Game").click();
  await onScreen(page, "game");
  const continued = async () => {
    await openTitle(page);
    await button(page, "Continue").click();
    await onScreen(page, "game");
    return (await stateOf(page)).mode.kind;
  };
  await page.evaluate(() => wardenroad.open("daily"));
  await button(page, "Set out").click();
  await onScreen(page, "game");
  expect(await continued()).toBe("daily");
  await page.evaluate(() => wardenroad.pilgrimage());
  expect(await continued()).toBe("pilgrimage");
});

test("the end is shared as a picture, with a link that opens the same road for a stranger", async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => void (window.sent = [text, files[0].type]);
  });
  await openTitle(page);
  const road = { ...LAST_NIGHT, walker: "wayfarer" };
  await page.evaluate((asked) => wardenroad.pilgrimage(asked), road);
  const { ahead } = await stateOf(page);
  await playOn(page, LOSER);
  await button(page, "Share").click();
  const [text, type] = await (await page.waitForFunction(() => window.sent)).jsonValue();
  expect(type).toBe("image/png");

  await page.evaluate(() => (navigator.canShare = () => false));
  const saved = page.waitForEvent("download");
  await settle(page);
  await button(page, "Share").click();
  expect((await saved).suggestedFilename()).toBe("wardenroad-pilgrimage-scenes.png");

  const stranger = await browser.newPage({ serviceWorkers: "block" });
  await dimStage(stranger);
  await stranger.goto(text.split("\n").at(-1).replace("#", "?debug=manual#"));
  await button(stranger, "Set out").click();
  await expectRoad(stranger, road);
  expect((await stateOf(stranger)).ahead).toEqual(ahead);
  await stranger.close();
});

test("a pasted link names its fault, and a whole one asks before it replaces a run", async ({
  page,
}) => {
  await setOut(page);
  await page.evaluate(() => wardenroad.open("pilgrimage"));
  const paste = async (text) => {
    await page.getByRole("textbox").fill(text);
    await button(page, "Open").click();
  };
  const future = pilgrimageFragment(content, { ...LAST_NIGHT, walker: "tinker" });
  for (const [link, cause] of [
    [FRAGMENT.slice(0, -4), /cut/],
    [FRAGMENT.replace("scenes", "scones"), /changed|altered/],
    [future, /newer/],
  ]) {
    await paste(`https://example.com/#${link}`);
    await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
  }

  await paste(`Try this!\n https://example.com/#${FRAGMENT.toUpperCase()}\n`);
  await button(page, "Set out").click();
  await button(page, "Cancel").click();
  await button(page, "Continue").click();
  await expectRoad(page, { walker: "wayfarer", night: 1, seed: "own" });
  await page.evaluate(() => wardenroad.open("pilgrimage"));
  await button(page, "Set out").click();
  await button(page, "Begin the new one").click();
  await expectRoad(page, LAST_NIGHT);
});

test("New Game offers the Walkers once a second is open, and a locked one says what opens it", async ({
  page,
}) => {
  const { goal } = content.pilgrimage.unlocks.duellist;
  await openTitle(page);
  await page.evaluate(
    (wardens) =>
      wardenroad.app.saves.changeProfile((profile) => ({
        ...profile,
        statistics: { ...profile.statistics, wardens },
      })),
    goal,
  );
  await button(page, "New Game").click();
  await page.getByRole("button", { name: "Magpie" }).click();
  await expect(button(page, "Locked")).toBeDisabled();
  await expect(page.locator(".goal")).toContainText(/0 of \d/);
  await button(page, "Duellist").click();
  // The poster is painted again for a larger window, and not stretched.
  const stretch = () =>
    page.locator(".poster canvas").evaluate((it) => it.clientHeight / it.height);
  await expect.poll(stretch).toBeLessThanOrEqual(1.2);
  await page.setViewportSize({ width: 1440, height: 810 });
  await expect.poll(stretch).toBeLessThanOrEqual(1.2);
  await button(page, "Set out").click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toMatchObject({
    mode: { kind: "journey" },
    hero: { build: { walker: "duellist" } },
  });
});

test("with no bag, one tap wears a find and walks on", async ({ page }) => {
  const state = PILGRIM_SCENES.find();
  await openTitle(page);
  await page.evaluate((given) => wardenroad.load(given), state);
  await button(page, "Wear it").click();
  const { hero, phase } = await stateOf(page);
  expect(Object.values(hero.build.gear)).toContainEqual(state.hero.bag[0]);
  expect([hero.bag, phase.kind]).toEqual([[], "road"]);
});
