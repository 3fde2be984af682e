import { EXPERT, playOn, settle, stepToBlow } from "./support/bot.ts";
import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";

test.use({ hasTouch: true });

test("taps, clicks and keys play from the title through a fight with timed parries", async ({
  page,
}) => {
  await page.goto("./?debug=manual&seed=abc");
  await page.getByRole("button", { name: "New Game" }).tap();
  await onScreen(page, "game");
  const start = await stateOf(page);
  expect(start.seed).toBe("abc");
  await page
    .locator(`[data-lane="${start.ahead[0].findIndex((lane) => lane.kind === "monster")}"]`)
    .tap();

  const presses = [
    [-20, "perfect", () => page.touchscreen.tap(195, 300)],
    [90, "parry", () => page.keyboard.press("Space")],
    [-160, "guard", () => page.mouse.click(195, 300)],
  ];
  let blows = 0;
  for (
    let state = await stateOf(page);
    ["action", "parry"].includes(state.phase.kind);
    state = await stateOf(page)
  ) {
    if (state.phase.kind === "action") {
      await settle(page);
      await page.getByRole("button", { name: /^Strike/ }).tap();
      continue;
    }
    const [offset, grade, press] = presses[blows++ % presses.length];
    await stepToBlow(page, offset);
    await press();
    expect(await page.evaluate(() => window.wardenroad.lastGrade())).toBe(grade);
    await expect(page.getByText(new RegExp(`${Math.abs(offset)} ms`, "i")).first()).toBeVisible();
  }
  expect(blows).toBeGreaterThanOrEqual(presses.length);
});

test("a press is judged by its own timestamp, however late it is handled", async ({ page }) => {
  await page.goto("./?debug&seed=abc");
  await onScreen(page, "title");
  const grade = await page.evaluate(async () => {
    const { stage, dispatch, impactAt, lastGrade, app } = window.wardenroad;
    await stage({ foes: ["briar-wolf"] });
    const game = app.game.peek();
    void dispatch({ type: "act", skill: "strike", target: 1 });
    // The page is kept busy until long after the window has closed, as a slow phone might be.
    const impact = impactAt();
    const press = new KeyboardEvent("keydown", { code: "Space", key: " ", bubbles: true });
    Object.defineProperty(press, "timeStamp", { value: impact + 10 });
    while (performance.now() < impact + 400) game.windUp.peek();
    document.body.dispatchEvent(press);
    return lastGrade();
  });
  expect(grade).toBe("perfect");
});

test("a bot goes on past the first Warden into the second biome", async ({ page }) => {
  await newGame(page);
  await playOn(
    page,
    EXPERT,
    (state) => state.leg.number === 2 && state.row > 1 && state.phase.kind === "road",
  );
  await settle(page);
  await expect(page.getByText("Bloomvale").first()).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-stage", "ready");
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("the page alone brings the title's words", async ({ page }) => {
    await page.route(/\.js$/, () => {});
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByRole("button", { name: "Nouvelle partie" })).toBeFocused();
  });
});

test("the title takes keys before anything else has loaded, and its menu wraps", async ({
  page,
}) => {
  await page.route(/\.js$/, () => {});
  await page.goto("./", { waitUntil: "commit" });
  await onScreen(page, "title");
  const choice = (name) => page.getByRole("button", { name });
  await expect(choice("New Game")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(choice("Pilgrimage")).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(choice("Quit")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(choice("New Game")).toBeFocused();
});
