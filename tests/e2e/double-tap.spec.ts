import { DEFAULT_KEYS } from "../../src/settings/keys.ts";
import { installTapper } from "./support/double-tap.ts";
import { plugInPad } from "./support/pad.ts";
import { lateRoad, scenesFrom } from "./support/scenes.ts";
import { expect, onScreen, stateOf, test } from "./support/test.ts";
import { settleIn, stopsOfTour } from "./support/tour.ts";

const GAPS = [160, 215, 270];
/** The keys that pick by position. The others mean the same on every screen, and may be repeated. */
const AIMED_KEYS = /^(action\d|left|ahead|right|confirm|flee)$/;
const road = lateRoad();
// Common, so that no question comes before a sale.
road.hero.bag = road.hero.bag.slice(0, 4).map((item) => ({ ...item, rarity: 0 }));
const scenes = scenesFrom(road);

test.use({ hasTouch: true });
test.beforeEach(async ({ page }) => {
  await page.addInitScript(installTapper);
  await settleIn(page, "en");
});

const after = (page, milliseconds) => page.evaluate((gap) => tapper.after(gap), milliseconds);
const list = (page) => page.evaluate(() => tapper.rest().then(tapper.list));
const aim = (page, index) => page.evaluate((at) => tapper.rest().then(() => tapper.aim(at)), index);
const load = (page, state) => page.evaluate((given) => wardenroad.load(given), state);

async function aimAt(page, name) {
  const index = (await list(page)).findIndex((control) => name.test(control.name));
  expect(index, `a control named ${name}`).toBeGreaterThanOrEqual(0);
  return aim(page, index);
}

/** A touch's click comes a moment after the finger lifts. */
async function touch(page, { x, y }) {
  const clicks = await page.evaluate(() => tapper.clicks());
  await page.touchscreen.tap(x, y);
  await page.waitForFunction((before) => tapper.clicks() > before, clicks);
}

/** Presses twice, and says what the second press did that it shouldn't have. */
async function pressTwice(page, press, control, gap) {
  await press(control);
  const once = await after(page, gap);
  await press(control);
  const twice = await after(page, 0);
  const [first] = once.pressed;
  const [second] = twice.pressed;
  // The parry and its calibration take a press on its way down, and have rules of their own.
  if (!first) return once.isParrying || control.repeats ? undefined : "the first press was dropped";
  if (first.repeats && first.repeats === second?.repeats) return undefined;
  if (second) return `the second press reached "${second.name}"`;
  // Outside play, what the first press began may still be reading or writing a save.
  return control.inPlay && twice.outcome !== once.outcome
    ? "the second press changed things"
    : undefined;
}

/** The tour's stops, and the pages within them that have controls of their own. */
async function stopsOf(page) {
  const stops = await stopsOfTour(page, road);
  const within = (stop, ...names) => [
    `${stop}, after ${names.join(" and ")}`,
    async () => {
      await Object.fromEntries(stops)[stop]();
      for (const name of names) {
        await aimAt(page, name);
        await page.keyboard.press("Enter");
      }
    },
  ];
  const untimed = async () => {
    await page.evaluate(() => wardenroad.app.settings.change({ parryAssist: "untimed" }));
    await load(page, scenes.untimed());
  };
  return [
    ...stops.filter(([name]) => name !== "the untimed scene"),
    ["the scene with a choice of grade", untimed],
    within("the trader scene", /^Sell$/, /rarity/i),
    within("the trader scene", /^Upgrade$/),
    within("the campfire scene", /^Temper/),
    within("the fight scene", /^Supplies/),
  ];
}

/** Double-presses the controls of each stop, and gives a line for each that went wrong. */
async function faultsAt(page, stops) {
  await page.evaluate(() => tapper.followServices());
  const pad = await plugInPad(page);
  const settings = await page.evaluate(() => wardenroad.app.settings.values.peek());
  const faults = [];
  const tried = new Set();
  let attempts = 0;

  /** Every control is clicked. The first of each kind also gets its own key, and Enter or the pad by turns. */
  function devicesFor({ kind, input }) {
    const mouse = ({ x, y }) => page.mouse.click(x, y);
    if (tried.has(kind)) return { mouse };
    tried.add(kind);
    return {
      mouse,
      ...(tried.size % 2
        ? { Enter: () => page.keyboard.press("Enter") }
        : { pad: () => pad("south") }),
      ...(AIMED_KEYS.test(input) && { key: () => page.keyboard.press(DEFAULT_KEYS[input]) }),
    };
  }

  for (const [stop, show] of stops) {
    const reset = async () => {
      await page.evaluate((values) => {
        wardenroad.app.settings.change(values);
        wardenroad.app.notices.toasts.value = [];
      }, settings);
      await show();
    };
    await reset();
    const controls = await list(page);
    let isFresh = true;
    for (const [index, { kind, input }] of controls.entries()) {
      for (const [device, press] of Object.entries(devicesFor({ kind, input }))) {
        if (!isFresh) await reset();
        isFresh = false;
        const control = await aim(page, index);
        const gap = GAPS[attempts++ % GAPS.length];
        const fault = control && (await pressTwice(page, press, control, gap));
        if (fault) faults.push(`${stop}, "${control.name}" by ${device}: ${fault}`);
      }
    }
  }
  return faults;
}

for (const [where, isScene] of [
  ["a screen", false],
  ["a phase of play", true],
]) {
  test(
    `a double press of any control of ${where} ends where one does`,
    { tag: "@sweep" },
    async ({ page }) => {
      test.slow();
      const stops = (await stopsOf(page)).filter(([name]) => name.includes("scene") === isScene);
      expect(await faultsAt(page, stops)).toEqual([]);
    },
  );
}

test("a double tap on Resume is no parry of the blow that was paused", async ({ page }) => {
  await load(page, scenes.parry());
  await page.evaluate(() => wardenroad.open("pause"));
  const resume = await aimAt(page, /^Resume/);
  await page.evaluate(() => {
    window.graded = [];
    wardenroad.app.game.peek().listen((cue) => cue.kind === "press" && graded.push(cue.grade));
  });
  await page.mouse.click(resume.x, resume.y);
  await after(page, 270);
  await page.mouse.click(resume.x, resume.y);
  expect(await page.evaluate(() => graded)).toEqual([]);
});

test("a finger sells one item to a double tap, and the next after a pause", async ({ page }) => {
  await load(page, scenes.trader());
  await touch(page, await aimAt(page, /^Sell$/));
  const price = await aimAt(page, /^Sell · /);
  const left = [];
  for (const gap of [0, 160, 110, 80]) {
    await after(page, gap);
    await touch(page, price);
    left.push((await stateOf(page)).hero.bag.length);
  }
  expect(left).toEqual([3, 3, 3, 2]);
});

test("talent points go in as fast as they are pressed, on any device", async ({ page }) => {
  const pad = await plugInPad(page);
  await load(page, { ...road, hero: { ...road.hero, build: { ...road.hero.build, level: 50 } } });
  await page.evaluate(() => wardenroad.open("talents"));
  const might = await aimAt(page, /^Might/);
  const key = (name) => () => page.keyboard.press(name);
  for (const press of [() => touch(page, might), key("1"), key("Enter"), () => pad("south")]) {
    for (const gap of [160, 0, 160]) {
      await press();
      await after(page, gap);
    }
  }
  expect((await stateOf(page)).hero.build.talents.might).toBe(road.hero.build.talents.might + 12);
});

test("a press elsewhere, or after the focus is moved, is taken at once", async ({ page }) => {
  await load(page, road);
  await touch(page, await aimAt(page, /^Pause/));
  await onScreen(page, "pause");
  await after(page, 0);
  await page.getByRole("button", { name: "Settings" }).tap();
  await onScreen(page, "settings");
  for (const key of ["Escape", "Enter", "Escape", "ArrowDown", "Enter"]) {
    await page.keyboard.press(key);
    await after(page, 0);
  }
  await onScreen(page, "how_to_play");
});

test("a button that comes by itself under a waiting finger takes no tap at first", async ({
  page,
}) => {
  const offer = () =>
    page.evaluate(() => wardenroad.app.notices.toast({ text: "share-copied", stays: true }));
  await page.evaluate(() => wardenroad.open("credits"));
  await offer();
  const dismiss = await aimAt(page, /^Dismiss/);
  await touch(page, dismiss);
  await page.evaluate(() => tapper.wait(1000));
  await offer();
  const toasts = [];
  for (const gap of [100, 200]) {
    await page.evaluate((time) => tapper.wait(time), gap);
    await touch(page, dismiss);
    toasts.push(await page.evaluate(() => wardenroad.app.notices.toasts.peek().length));
  }
  expect(toasts).toEqual([1, 0]);
});

test("a double Enter that opens the maker strikes no blow there", async ({ page }) => {
  await Object.fromEntries(await stopsOfTour(page, road))["a duel's result"]();
  const reply = await aimAt(page, /^Send yours back/);
  expect(await pressTwice(page, () => page.keyboard.press("Enter"), reply, 160)).toBeUndefined();
});
