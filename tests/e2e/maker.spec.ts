import { EXPERT, playOn, settle, stepToBlow } from "./support/bot.ts";
import { plugInPad } from "./support/pad.ts";
import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  permissions: ["clipboard-read", "clipboard-write"],
};
test.use(PHONE);

const button = (page, name) => page.getByRole("button", { name, exact: true });
const step = (page, milliseconds) => page.evaluate((time) => wardenroad.step(time), milliseconds);
const draftOf = (page) =>
  page.evaluate(async () => (await wardenroad.app.maker()).drafts.draft.peek());

/** Each rhythm as its styles and the gaps between them. */
function written({ manner }) {
  return manner.rhythms.map(({ blows }) =>
    blows.map(({ after, style }, index) => (index ? `${after} ${style}` : style)).join(" "),
  );
}

/** A number is a pause, and anything else is a press. */
async function drum(page, press, beats) {
  for (const beat of beats) await (typeof beat === "number" ? step(page, beat) : press(beat));
}

async function sent(page) {
  await expect(page.getByText(/^Copied/)).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function open(page, message) {
  await page.goto(message.split("\n").at(-1).replace("#", "?debug=manual&seed=reply#"));
  await onScreen(page, "duel");
}

test("a Warden tapped out after the demo is fought by a stranger, who sends one back by keyboard", async ({
  page,
  browser,
}) => {
  await dimStage(page);
  await page.goto("demo/?debug=manual&seed=abc");
  await onScreen(page, "game");
  await expect.poll(async () => (await stateOf(page)).phase.kind).toBe("action");
  await playOn(page, EXPERT);
  await button(page, "Be the Warden").tap();
  await onScreen(page, "warden_maker");
  const tap = (name) => button(page, name).tap();
  const SKY = "Tap to strike";
  await drum(page, tap, [SKY, 520, SKY, 790, SKY, 2000]);
  await drum(page, tap, ["Feint", 1300, SKY, 2000]);
  await drum(page, tap, ["Plain", 600, "Beam", 2500]);
  const tapped = ["plain 500 plain 800 plain", "feint 1300 held", "plain 600 beam"];
  expect(written(await draftOf(page))).toEqual(tapped);
  await tap("Name it");
  await page.getByRole("combobox", { name: "Name" }).selectOption("Lord Turnip");
  await page.getByRole("combobox", { name: "Title" }).selectOption("the Overdue");
  await tap("Send");
  const message = await sent(page);
  expect(message).toContain("Lord Turnip the Overdue");

  const friend = await browser.newPage({ ...PHONE, hasTouch: false, serviceWorkers: "block" });
  await dimStage(friend);
  await open(friend, message);
  await expect(friend.getByRole("heading", { name: "Lord Turnip the Overdue" })).toBeVisible();
  await button(friend, "Fight").press("Enter");
  await onScreen(friend, "game");
  await expect.poll(async () => (await stateOf(friend)).phase.kind).toBe("action");
  await settle(friend);
  await friend.keyboard.press("Digit1");
  await stepToBlow(friend);
  const { leg, phase, rivals } = await stateOf(friend);
  expect(written(rivals.friend)).toEqual(tapped);
  expect(phase.attack.blows.map(({ at }) => at)).toEqual([1000, 1500, 2300]);
  await playOn(friend, EXPERT);
  await expect(button(friend, "Send yours back")).toBeFocused();
  await friend.keyboard.press("Enter");
  await expect(button(friend, SKY)).toBeFocused();
  await step(friend, 400);
  const key = (code) => friend.keyboard.press(code);
  await drum(friend, key, ["Space", 450, "Enter", 700, "Digit4", 2500]);
  await expect(friend.locator("#said")).toContainText(/plain, plain, beam/i);
  await key("KeyE");
  await expect(button(friend, "Send")).toBeFocused();
  await key("Enter");
  const reply = await sent(friend);
  expect(reply).toContain("I felled your Lord Turnip the Overdue");
  const answered = await draftOf(friend);
  expect(written(answered)[0]).toBe("plain 450 plain 700 beam");
  expect(answered.land.biome).not.toBe(leg.biome);
  await friend.context().close();

  await open(page, reply);
  await expect(page.getByText(/They felled your Lord Turnip the Overdue/)).toBeVisible();
});

test("a trial fight sets the mark, and leaves the journey as it was", async ({ page }) => {
  await dimStage(page);
  await newGame(page);
  const triumph = await playOn(page, EXPERT, ({ phase }) => phase.kind === "triumph");
  await button(page, "Be the Warden").click();
  await button(page, "Name it").click();
  await button(page, "Fight it first").click();
  await onScreen(page, "game");
  await page.keyboard.press("Escape");
  await button(page, "Back to your Warden").click();
  await button(page, "Fight it first").click();
  await expect.poll(async () => (await stateOf(page)).fight?.round).toBe(1);
  await onScreen(page, "game");
  const { fight } = await playOn(page, EXPERT);
  await button(page, "Back to your Warden").click();
  await expect(page.getByText(`Your mark: Won in ${fight.round} rounds`)).toBeVisible();

  await button(page, "Leave your Warden").click();
  await expect(page.locator("triumph-stop")).toBeVisible();
  expect(await stateOf(page)).toEqual(triumph);
  const later = await playOn(page, EXPERT, ({ phase }) => phase.kind === "road");
  await page.reload();
  await button(page, "Continue").click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toEqual(later);
});

test("every quick press counts, by finger and by pad, and what was made is there next time", async ({
  page,
}) => {
  await dimStage(page);
  await page.goto("./?debug=manual&seed=abc");
  await button(page, "Records").click();
  await button(page, "Be the Warden").click();
  await onScreen(page, "warden_maker");
  await button(page, "Tap to strike").tap({ position: { x: 200, y: 100 } });
  const { y } = await button(page, "Tap to strike").boundingBox();
  for (let taps = 1; taps < 8; taps++) await page.touchscreen.tap(200, y + 100);
  const press = await plugInPad(page);
  await button(page, "Feint").focus();
  await press("south", "south", "left", "south");
  await step(page, 2000);
  const four = "plain 400 plain 400 plain 400 plain";
  const made = [four, four, "feint 1000 feint 1100 held"];
  expect(written(await draftOf(page))).toEqual(made);

  await press("east");
  await onScreen(page, "records");
  await button(page, "Be the Warden").click();
  await onScreen(page, "warden_maker");
  expect(written(await draftOf(page))).toEqual(made);
  await button(page, "Ready-made").click();
  expect(written(await draftOf(page))).toEqual(["plain 450 plain", ...made.slice(1)]);
});
