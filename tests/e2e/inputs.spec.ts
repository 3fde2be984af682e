import { settle, stepToBlow } from "./support/bot.ts";
import { plugInPad } from "./support/pad.ts";
import { earlyRoad, fighting, scenesFrom } from "./support/scenes.ts";
import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

const scenes = scenesFrom(earlyRoad());

test.beforeEach(({ page }) => dimStage(page));

const button = (page, name) => page.getByRole("button", { name, exact: true });
const lastGrade = (page) => page.evaluate(() => wardenroad.lastGrade());
const step = (page, milliseconds) => page.evaluate((by) => wardenroad.step(by), milliseconds);

async function playFrom(page, state) {
  await newGame(page);
  await page.evaluate((given) => wardenroad.load(given), state);
}

/** A hero whom the first leg can't stop, so that no change of balance decides these tests. */
function mighty(state) {
  const talents = { might: 20, guard: 20, vigor: 0, precision: 0 };
  const build = { ...state.hero.build, level: 21, talents };
  return { ...state, hero: { ...state.hero, build, health: 5000, maxHealth: 5000 } };
}

test("a leg is played by keyboard alone", async ({ page }) => {
  await page.goto("./?debug=manual&seed=abc");
  await onScreen(page, "title");
  await page.keyboard.press("Enter");
  await onScreen(page, "game");
  await page.evaluate((state) => wardenroad.load(state), mighty(earlyRoad()));
  const KEYS = {
    road: "ArrowUp",
    action: "1",
    parry: "Space",
    reward: "e",
    told: "e",
    trader: "e",
  };

  let state = await stateOf(page);
  for (let presses = 0; state.leg.number === 1 && presses < 200; presses++) {
    const { kind } = state.phase;
    if (kind === "parry") await stepToBlow(page);
    else await settle(page);
    if (await page.getByRole("alertdialog").count()) {
      await page.keyboard.press("ArrowRight");
      await settle(page);
      await page.keyboard.press("Enter");
    } else if (kind === "triumph") {
      // Where the arrows lead here depends on what has the focus, and may be to the log.
      await page.keyboard.press("1");
      await settle(page);
      await page.keyboard.press("e");
    } else if (KEYS[kind]) await page.keyboard.press(KEYS[kind]);
    else {
      await page.keyboard.press("ArrowDown");
      await page.keyboard.press("Enter");
    }
    state = await stateOf(page);
  }
  expect(state.leg.number).toBe(2);
  expect(state.tally.perfects).toBeGreaterThan(0);
});

test("a gamepad alone wins a fight, and works a slider in the settings", async ({ page }) => {
  await playFrom(page, mighty(scenes.warden()));
  const press = await plugInPad(page);
  for (let turns = 0; turns < 100; turns++) {
    const { kind } = (await stateOf(page)).phase;
    if (kind === "triumph") break;
    await (kind === "parry" ? stepToBlow(page) : settle(page));
    await press("south");
  }
  expect((await stateOf(page)).phase.kind).toBe("triumph");
  expect(await lastGrade(page)).toBe("perfect");

  await press("start");
  await onScreen(page, "pause");
  await press("down", "down", "south");
  await onScreen(page, "settings");
  await press("down", "right", "right");
  await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("70");
  await press("east");
  await onScreen(page, "pause");
  await expect(button(page, "Settings")).toBeFocused();
});

test("the world stays frozen under settings opened from pause", async ({ page }) => {
  await playFrom(page, scenes.parry());
  await stepToBlow(page, -400);
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await onScreen(page, "settings");
  const world = () => page.evaluate(() => [wardenroad.state(), wardenroad.app.game.value.time]);
  const frozen = await world();
  await step(page, 10_000);
  expect(await world()).toEqual(frozen);

  await button(page, "Français").click();
  await expect(page.getByRole("dialog", { name: "Réglages" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Réglages")).toBeFocused();
  await step(page, 10_000);
  expect(await world()).toEqual(frozen);
  await page.keyboard.press("Escape");
  await onScreen(page, "game");
  await step(page, 100);
  expect((await world())[1]).toBe(frozen[1] + 100);
});

test("neither Space nor a late tap presses the button that comes after a blow", async ({
  page,
}) => {
  await playFrom(page, mighty(fighting(earlyRoad(), ["stump-troll"])));
  await page.evaluate(() => {
    wardenroad.app.settings.change({ speed: 3 });
    wardenroad.app.game.value.teachesParry = false;
  });
  const brace = page.getByRole("button", { name: /^Brace/ });
  await brace.click();
  await stepToBlow(page, -300);
  await page.keyboard.down("Space");
  await step(page, 300);
  await page.keyboard.down("Space");
  await step(page, 400);
  await step(page, 95);
  expect(await lastGrade(page)).not.toBe("perfect");
  await expect(brace).toBeEnabled();
  const afterBlow = await stateOf(page);

  await page.keyboard.up("Space");
  await brace.click();
  await settle(page);
  await brace.focus();
  await page.keyboard.press("Space");
  expect(await stateOf(page)).toEqual(afterBlow);
  await brace.click();
  expect(await stateOf(page)).not.toEqual(afterBlow);
});

test("Back closes the top screen or pauses, and so does a hidden page", async ({ page }) => {
  await newGame(page);
  await page.keyboard.press("m");
  await onScreen(page, "world_map");
  for (const screen of ["game", "pause", "game"]) {
    await page.waitForFunction(() => history.state === "step");
    await page.evaluate(() => history.back());
    await onScreen(page, screen);
  }
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await onScreen(page, "pause");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Journey saved.");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a swipe takes a lane", async ({ page, context }) => {
    await newGame(page);
    await settle(page);
    const device = await context.newCDPSession(page);
    for (const [type, x] of [
      ["touchStart", 250],
      ["touchMove", 200],
      ["touchMove", 120],
      ["touchEnd"],
    ]) {
      await device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: x ? [{ x, y: 480 }] : [],
      });
    }
    await expect.poll(() => stateOf(page)).toMatchObject({ lane: 0, row: 1 });
  });
});

test("a practice fight from the bestiary ends on a result that leads to another or back, with nothing gained", async ({
  page,
}) => {
  await page.goto("./?debug=manual&seed=abc");
  await onScreen(page, "title");
  const bestiary = { "dusk-moth": { kills: 1, fastest: 3, tier: 1 } };
  await page.evaluate(
    (met) => wardenroad.app.saves.changeProfile((profile) => ({ ...profile, bestiary: met })),
    bestiary,
  );
  for (const name of ["Records", "Bestiary", "Dusk Moth", "Practice fight"])
    await button(page, name).click();
  for (const next of ["Fight again", "Back to the bestiary"]) {
    await onScreen(page, "game");
    await page.evaluate(async () => {
      while (wardenroad.phase() !== "ended") await wardenroad.dispatch(wardenroad.legal()[0]);
    });
    await expect(page.getByRole("heading", { name: "Victory" })).toBeVisible();
    await onScreen(page, "result");
    await button(page, next).click();
  }
  await onScreen(page, "bestiary");
  expect(await page.evaluate(() => wardenroad.app.saves.profile.value.bestiary)).toEqual(bestiary);
});
