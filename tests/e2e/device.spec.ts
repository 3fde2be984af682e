import { expect, newGame, onScreen, test } from "./support/test.ts";

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test.use({ viewport: { width: 320, height: 568 } });

test("sound starts on a gesture, stops while hidden, and is rebuilt if it won't resume", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.contexts.push(this);
      }
    };
  });
  const states = () => page.evaluate(() => window.contexts.map((context) => context.state));
  const statesAfterKey = async () => {
    await page.keyboard.press("KeyZ");
    return states();
  };
  await page.goto("./?debug=manual");
  await expect.poll(statesAfterKey).toEqual(["running"]);
  await setHidden(page, true);
  await expect.poll(states).toEqual(["suspended"]);
  await setHidden(page, false);
  await expect.poll(states).toEqual(["running"]);

  await page.evaluate(() => {
    window.contexts[0].resume = () => new Promise(() => {});
    return window.contexts[0].suspend();
  });
  await expect.poll(async () => (await statesAfterKey()).at(-1)).toBe("running");
  await expect.poll(async () => (await states())[0]).toBe("closed");
});

test("the screen is kept awake in play, installing is suggested only after it, and Quit says what it did", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.awake = 0;
    window.close = () => {};
    navigator.wakeLock.request = async () => {
      window.awake++;
      return { release: async () => window.awake-- };
    };
  });
  const awake = () => page.evaluate(() => window.awake);
  const suggestion = page.getByText(/^Install Wardenroad to play/);
  await newGame(page);
  await expect.poll(awake).toBe(1);
  await page.evaluate(() =>
    window.wardenroad.app.saves.changeProfile((it) => ({
      ...it,
      statistics: { ...it.statistics, wardens: 1 },
    })),
  );
  await page.keyboard.press("Escape");
  await onScreen(page, "pause");
  await expect.poll(awake).toBe(0);
  await expect(suggestion).toHaveCount(0);

  await page.getByRole("button", { name: "Quit to title" }).click();
  await expect(suggestion).toBeVisible();
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.getByRole("button", { name: "Quit", exact: true }).click();
  await expect(page.getByText(/safe to close/)).toBeVisible();
});
