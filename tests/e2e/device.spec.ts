import { withoutStage } from "./support/saves.ts";
import { expect, newGame, onScreen, test } from "./support/test.ts";

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test.use({ viewport: { width: 320, height: 568 } });

/** Starts the sound, and gives ways to read the state of every audio context made. */
async function startSound(page) {
  await withoutStage({ context: page.context() });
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
  await expect.poll(async () => (await statesAfterKey()).at(-1)).toBe("running");
  // A slow machine may have gone through a context already.
  await page.evaluate(() => window.contexts.splice(0, window.contexts.length - 1));
  return { states, statesAfterKey };
}

test("sound starts on a gesture, stops while hidden, and is rebuilt if it won't resume", async ({
  page,
}) => {
  const { states, statesAfterKey } = await startSound(page);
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

test("sound that is running with a frozen clock is rebuilt, though it refuses to suspend or close", async ({
  page,
}) => {
  const { statesAfterKey } = await startSound(page);
  await page.evaluate(() => {
    const [context] = window.contexts;
    Object.defineProperty(context, "currentTime", { value: context.currentTime });
    context.suspend = context.close = () => Promise.reject(new Error("The device is busy."));
  });
  await setHidden(page, true);
  await setHidden(page, false);
  await expect.poll(async () => (await statesAfterKey()).slice(1)).toContain("running");
  await onScreen(page, "title");
});

test("a wake lock that is refused or taken back is asked for at the next gesture, and only then", async ({
  page,
}) => {
  await withoutStage({ context: page.context() });
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!window.allowed) throw new DOMException("No gesture.", "NotAllowedError");
      window.locks.push(new EventTarget());
      return window.locks.at(-1);
    };
  });
  const locksAfterKey = async () => {
    await page.keyboard.press("KeyZ");
    return page.evaluate(() => window.locks.length);
  };
  await newGame(page);
  expect(await locksAfterKey()).toBe(0);
  await page.evaluate(() => (window.allowed = true));
  expect([await locksAfterKey(), await locksAfterKey()]).toEqual([1, 1]);
  await page.evaluate(() => window.locks[0].dispatchEvent(new Event("release")));
  expect(await locksAfterKey()).toBe(2);
});

test("the screen is kept awake in play, installing is suggested only after it, and Quit says what it did", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.awake = 0;
    window.close = () => {};
    navigator.wakeLock.request = async () => {
      window.awake++;
      return Object.assign(new EventTarget(), { release: async () => window.awake-- });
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
