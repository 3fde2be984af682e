import { settle, stepToBlow } from "./support/bot.ts";
import { expect, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

test.beforeEach(({ page }) => dimStage(page));

const button = (page, name) => page.getByRole("button", { name, exact: true });
const offsetInPlay = (page) => page.evaluate(() => wardenroad.app.game.value.timingOffset);

async function openSettings(page, stored = {}) {
  await page.addInitScript((given) => {
    for (const [key, value] of Object.entries(given)) localStorage[key] ??= JSON.stringify(value);
  }, stored);
  await page.goto("./?debug=manual&seed=abc");
  await button(page, "Settings").click();
  await onScreen(page, "settings");
}

/** Imitates a slow screen: each tap reaches the game this late. Gives each blow's grade. */
async function tapLate(page, late, blows) {
  const grades = [];
  while (grades.length < blows) {
    if ((await stateOf(page)).phase.kind !== "parry") {
      await settle(page);
      await page.evaluate(async () => {
        const state = wardenroad.state();
        if (state.phase.kind === "parry") return;
        const hero = { ...state.hero, health: state.hero.maxHealth };
        await wardenroad.load({ ...state, hero });
        wardenroad.app.game.value.teachesParry = false;
        await wardenroad.dispatch(wardenroad.legal().find(({ skill }) => skill === "brace"));
      });
      continue;
    }
    await stepToBlow(page, late);
    await page.mouse.click(195, 300);
    // A tap that falls outside every window is graded only once the Miss is called.
    await page.evaluate(() => wardenroad.step(200));
    grades.push(await page.evaluate(() => wardenroad.lastGrade()));
  }
  await settle(page);
  return grades;
}

async function faceFoe(page) {
  await page.evaluate(() => wardenroad.stage({ foes: ["stump-troll"] }));
  await onScreen(page, "game");
}

test("taps that come after the Miss is called still teach the lag, which stays on the device", async ({
  page,
}) => {
  await openSettings(page);
  await faceFoe(page);
  const grades = await tapLate(page, 300, 16);
  expect([grades[0], grades.at(-1)]).toEqual(["miss", "parry"]);

  const code = await page.evaluate(() => wardenroad.exportCode());
  await openSettings(page);
  await expect(page.getByText("how late this device is: 200 ms")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await openSettings(page);
  await page.evaluate((given) => wardenroad.importCode(given), code);
  await expect(page.getByText("No lag found so far")).toBeVisible();
});

test("the demo's blows teach the lag", async ({ page }) => {
  await page.goto("./demo/?debug=manual&seed=abc");
  await expect(async () => {
    await page.evaluate(() => wardenroad.step(1000));
    expect(await page.locator("html").getAttribute("data-screen")).toBe("game");
  }).toPass();
  while ((await offsetInPlay(page)) === 0) {
    if ((await stateOf(page)).phase.kind === "parry") {
      await stepToBlow(page, 100);
      await page.keyboard.press("Space");
    } else {
      await settle(page);
      await page.evaluate(() => wardenroad.play(wardenroad.legal()[0]));
    }
  }
  // At most: the move that waits, seven presses, the rest of their move, and the next move's first blow.
  expect((await stateOf(page)).tally.blows).toBeLessThanOrEqual(4 + 7 + 3 + 1);
  expect(await offsetInPlay(page)).toBeGreaterThan(0);
});

test("an offset set by hand in an earlier version wins, until automatic timing is turned on", async ({
  page,
}) => {
  await openSettings(page, {
    "wardenroad-settings": { timingOffset: 35 },
    "wardenroad-lag": { offset: 90, recent: [90] },
  });
  const automatic = page.getByRole("switch", { name: "Automatic timing" });
  const slider = page.getByRole("slider", { name: "Timing offset" });
  await expect(automatic).not.toBeChecked();
  await expect(slider).toHaveValue("35");
  await automatic.click();
  await expect(slider).toHaveValue("90");
  await slider.press("ArrowRight");
  await expect(automatic).not.toBeChecked();
  await faceFoe(page);
  expect(await offsetInPlay(page)).toBe(95);
});

test("calibration by ear finds how late earphones are, and the ticks then come that much earlier", async ({
  page,
}) => {
  // An audio clock that keeps exact pace with the page's, and a record of when each high tick is due.
  await page.addInitScript(() => {
    const fixed = (name, get) => Object.defineProperty(AudioContext.prototype, name, { get });
    fixed("currentTime", () => (window.heldAt ?? performance.now()) / 1000);
    fixed("baseLatency", () => 0);
    fixed("outputLatency", () => 0.02);
    window.ticks = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value === 1320) ticks.push(time * 1000);
      return setValueAtTime.call(this, value, time);
    };
  });
  await openSettings(page, { "wardenroad-settings": { music: 0, timingOffset: 50 } });
  await expect(page.getByText("On, with 20 ms of reported delay")).toBeVisible();
  await button(page, "Calibrate timing").click();
  await button(page, "By ear").click();
  await button(page, "Start").click();
  await page.waitForFunction(() => ticks.length > 0);
  // The chime follows the high tick by 300 ms. The earphones add 180 ms to the 20 that are reported.
  await button(page, "Tap").evaluate((pad) => {
    for (let beat = 0; beat < 8; beat++) {
      const value = ticks[0] + 300 + 20 + 180 + beat * 1250;
      const tap = Object.defineProperty(new PointerEvent("pointerdown"), "timeStamp", { value });
      pad.dispatchEvent(tap);
    }
  });
  await expect(page.getByText("You hear the beat 180 ms late")).toBeVisible();

  await faceFoe(page);
  const lead = await page.evaluate(async () => {
    window.heldAt = performance.now();
    ticks.length = 0;
    await wardenroad.dispatch(wardenroad.legal().find(({ skill }) => skill === "brace"));
    const game = wardenroad.app.game.value;
    return heldAt + game.windUp.value.blows[0].impact - game.time - ticks[0];
  });
  expect(Math.round(lead)).toBe(300 + 20 + 180 - 50);
});

test("the readout of this device is shown, and copied whole", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    localStorage["wardenroad-lag"] = JSON.stringify({ offset: 80, recent: [75, 85] });
    navigator.storage.persisted = async () => true;
  });
  await page.goto("./");
  await button(page, "Settings").click();
  await expect(page.getByRole("definition")).toHaveText(
    [
      /\d+ a second/,
      /^(High|Balanced|Low|Lowest), WebGL/,
      "80 ms, from 2 presses",
      "Protected",
      /^On, with \d+ ms/,
    ],
    { timeout: 20_000 },
  );
  await button(page, "Copy these details").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Wardenroad .*Chrome.*Frame rate: \d.*Learnt lag: 80 ms.*Storage: Protected.*Sound/s);
});
