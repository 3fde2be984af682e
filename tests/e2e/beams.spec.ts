import { stepToBlow } from "./support/bot.ts";
import { plugInPad } from "./support/pad.ts";
import { earlyRoad, fighting } from "./support/scenes.ts";
import { expect, onScreen, test } from "./support/test.ts";

test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

function facingBeam() {
  const state = structuredClone(fighting(earlyRoad(), ["lighthouse-keeper"], "warden"));
  state.fight.foes[0].move = "beam";
  return state;
}

test("a beam is held and let go by touch, keys and pad, and the first one teaches", async ({
  page,
  context,
}) => {
  await page.goto("./?debug=manual&seed=abc");
  await onScreen(page, "title");
  const device = await context.newCDPSession(page);
  const touch = (type) =>
    device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchStart" ? [{ x: 200, y: 400 }] : [],
    });
  await plugInPad(page);
  const setPad = (pressed) =>
    page.evaluate(async (down) => {
      pad.buttons[0].pressed = down;
      await new Promise(requestAnimationFrame);
    }, pressed);
  const step = (time) => page.evaluate((it) => wardenroad.step(it), time);
  const grades = () =>
    page.evaluate(() => wardenroad.state().fight.log.flatMap((event) => event.grade ?? []));
  const meetBeam = async () => {
    await page.evaluate(async (state) => {
      await wardenroad.load(state);
      await wardenroad.dispatch({ type: "act", skill: "brace", target: 1 });
      wardenroad.app.game.value.teachesParry = false;
    }, facingBeam());
    await stepToBlow(page);
  };

  await meetBeam();
  await step(3000);
  await expect(page.getByText("Press and hold now!")).toBeVisible();
  await touch("touchStart");
  await step(3000);
  await expect(page.getByText("Let go now!")).toBeVisible();
  await touch("touchEnd");
  await expect.poll(grades).toEqual(["parry"]);
  await page.waitForFunction(() => wardenroad.app.saves.profile.value.seen.includes("lesson-beam"));

  const key = (name) => [() => page.keyboard.down(name), () => page.keyboard.up(name)];
  for (const [down, up] of [
    [() => touch("touchStart"), () => touch("touchEnd")],
    key("Space"),
    [() => setPad(true), () => setPad(false)],
  ]) {
    await meetBeam();
    await down();
    await step(300);
    await expect(page.getByText("Let go as the second ring closes")).toBeVisible();
    // A key that is held repeats.
    await page.evaluate(() =>
      dispatchEvent(new KeyboardEvent("keydown", { code: "Space", repeat: true })),
    );
    await page.evaluate(() => wardenroad.step(wardenroad.releaseAt() - performance.now()));
    expect(await grades()).toEqual([]);
    await up();
    await expect.poll(grades).toEqual(["perfect"]);
  }

  await meetBeam();
  await touch("touchStart");
  await step(300);
  await touch("touchCancel");
  await page.waitForFunction(() => !wardenroad.app.game.value.windUp.value?.holding);
  await step(10);
  await expect(page.getByText("Once more")).toBeVisible();
  expect(await grades()).toEqual([]);
});
