import { readFileSync } from "node:fs";
import { content } from "../../src/content/index.ts";
import { unpack } from "../../src/save/bundle.ts";
import { FORMAT } from "../../src/save/format.ts";
import { newJourney } from "../../src/sim/begin.ts";
import { NEW_PROFILE } from "../../src/sim/profile.ts";
import {
  button,
  expectText,
  openTitle,
  plant,
  playOn,
  recordOf,
  resume,
  stored,
  withoutStage,
} from "./support/saves.ts";
import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";

test.beforeEach(withoutStage);

const journey = (seed) => newJourney(content, seed);
const seedIn = (all, slot) => all[slot]?.state.seed;
const branchesIn = (all) => Object.values(all).flatMap((it) => it.record?.state ?? []);

/** Lets a test fill the page's storage, by setting `window.full`. */
function allowFilling(page) {
  return page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (window.full) throw new DOMException("Full.", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
}

/** Another window on the title, once it is listening to the first. */
async function secondWindow(context) {
  const second = await context.newPage();
  await openTitle(second);
  await second.evaluate(async () => (await wardenroad.app.saves.manager()).refresh());
  return second;
}

test("slots: New Game overwrites nothing, a deletion asks first, and a copy brings it back", async ({
  page,
}) => {
  await plant(
    page,
    [1, 2, 3].map((slot) => [slot, recordOf(journey(`old-${slot}`), 1e12 + slot)]),
  );
  await openTitle(page, "&seed=new");
  await button(page, "New Game").click();
  await expectText(page, "Every slot is in use");
  await button(page, "Delete slot 2").click();
  await button(page, "Cancel").click();
  expect(seedIn(await stored(page), 2)).toBe("old-2");
  await button(page, "Delete slot 2").click();
  await button(page, /^Delete$/).click();
  await button(page, "Begin a journey").click();
  await onScreen(page, "game");
  expect(seedIn(await stored(page), 2)).toBe("new");

  await page.evaluate(() => wardenroad.open("earlier_copies"));
  await button(page, "Restore to slot 1").click();
  await expectText(page, "This replaces the journey in slot 1");
  await button(page, /^Restore$/).click();
  await expectText(page, "The copy is restored");
  const all = await stored(page);
  expect([1, 2, 3].map((slot) => seedIn(all, slot))).toEqual(["old-2", "new", "old-3"]);

  await page.evaluate(() => wardenroad.open("earlier_copies"));
  expect(branchesIn(all).map(({ seed }) => seed)).toEqual(["old-1"]);
  await button(page, /^Delete this copy/).click();
  await button(page, /^Delete$/).click();
  await expect(page.getByText("Kept for you")).toHaveCount(0);
  expect(branchesIn(await stored(page))).toEqual([]);
});

test("a damaged field is repaired; what can't be opened is named and left as it is", async ({
  page,
}) => {
  const state = journey("hurt");
  const hurt = recordOf({ ...state, hero: { ...state.hero, gold: "lots" } });
  await plant(page, [
    [1, "garbage"],
    [2, { format: 99 }],
    [3, hurt],
  ]);
  await openTitle(page);
  await button(page, "See why").click();
  await expectText(page, "Damaged");
  await expectText(page, "From a newer version");
  await button(page, /^Slot 3/).click();
  await expectText(page, "has been repaired");
  expect(await stateOf(page)).toEqual(state);
  expect(await stored(page)).toMatchObject({ 1: "garbage", 2: { format: 99 }, aside: [hurt] });
});

test("a waiting reward is paid once, however often the journey is opened", async ({ page }) => {
  const profile = { ...NEW_PROFILE, rewards: { "gems/test": 25 } };
  await plant(page, [
    [1, recordOf(journey("paid"))],
    ["profile", { format: FORMAT, profile, tallies: {} }],
  ]);
  for (let visit = 0; visit < 2; visit++) {
    await resume(page);
    expect((await stateOf(page)).hero.gems).toBe(25);
  }
});

test("a lost connection is reopened; full storage is told of, and caught up with", async ({
  page,
}) => {
  await allowFilling(page);
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      return transaction.apply((window.connection = this), given);
    };
    StorageManager.prototype.persist = async () => (window.askedToPersist = true);
  });
  await newGame(page);
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await page.evaluate(() => window.connection.close());
  const reopened = await playOn(page, 1);
  expect((await stored(page))[1].state).toEqual(reopened);

  await page.evaluate(() => (window.full = true));
  await playOn(page, 2);
  await expectText(page, "isn’t being saved");
  await page.keyboard.press("Escape");
  await button(page, /^Save$/).click();
  expect((await stored(page))[1].state).toEqual(reopened);

  await page.evaluate(() => (window.full = false));
  await expectText(page, "Saving works again");
  expect((await stored(page))[1].state).toEqual(await stateOf(page));
  await page.evaluate(async () => {
    while (!window.askedToPersist) await wardenroad.dispatch(wardenroad.legal()[0]);
  });
});

test("with storage denied, play goes on, Continue works, and the export opens elsewhere", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied.", "SecurityError");
    };
  });
  await newGame(page);
  const state = await playOn(page, 3);
  await page.keyboard.press("Escape");
  await button(page, "Quit").click();
  await onScreen(page, "title");
  await button(page, "Continue").click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toEqual(state);
  await button(page, "Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a file").click(),
  ]);
  const file = test.info().outputPath("renamed.dat");
  await download.saveAs(file);
  await page.close();

  const other = await context.newPage();
  await openTitle(other);
  await other.evaluate(() => wardenroad.open("transfer"));
  await other.locator("input[type=file]").setInputFiles(file);
  await button(other, /^Import$/).click();
  await expectText(other, "Imported");
  expect((await stored(other))[1].state).toEqual(state);
});

test("a state spoiled by a bug leads to the crash screen, and the good save stays", async ({
  page,
  pageErrors,
}) => {
  await newGame(page);
  const good = await stateOf(page);
  await page.evaluate(() => {
    wardenroad.app.game.value.state.value.distance = 0.5;
    return wardenroad.dispatch(wardenroad.legal()[0]);
  });
  await expectText(page, "Something went wrong");
  expect((await stored(page))[1].state).toEqual(good);
  expect(pageErrors.splice(0).join()).toContain("a state that can't be saved");
});

test("the title shows though storage never answers", async ({ page }) => {
  await openTitle(page);
  await page.addInitScript(() => (IDBFactory.prototype.open = () => ({})));
  await openTitle(page);
  await expect(button(page, "New Game")).toBeEnabled();
});

test("on a later visit, the title knows of a save before it takes input", async ({ page }) => {
  await newGame(page);
  await page.addInitScript(() =>
    new MutationObserver(() => (window.knew ??= wardenroad.app.flow.holds("has_save"))).observe(
      document,
      { attributeFilter: ["data-screen"], subtree: true },
    ),
  );
  await openTitle(page);
  expect(await page.evaluate(() => window.knew)).toBe(true);
});

test("one tab plays a journey; the other says so and can take over", async ({ page, context }) => {
  await newGame(page);
  const state = await playOn(page, 2);
  const second = await context.newPage();
  await openTitle(second);
  await button(second, "Continue").click();
  await onScreen(second, "other_tab");
  await button(second, "Play here").click();
  await onScreen(second, "game");
  await onScreen(page, "other_tab");
  expect(await stateOf(second)).toEqual(state);

  const later = await playOn(second, 2);
  await button(page, "Play here").click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toEqual(later);
});

test("a tab that never learns that its lock was taken still overwrites nothing", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const { request } = LockManager.prototype;
    LockManager.prototype.request = function (...given) {
      return request.apply(this, given).catch(() => new Promise(() => {}));
    };
  });
  await newGame(page);
  const second = await context.newPage();
  await openTitle(second);
  await button(second, "Continue").click();
  await button(second, "Play here").click();
  await onScreen(second, "game");
  await playOn(second, 3);
  const newest = await stored(second);

  await onScreen(page, "game");
  await playOn(page, 1);
  await onScreen(page, "other_tab");
  const after = await stored(page);
  expect([after[1], after.profile.profile]).toEqual([newest[1], newest.profile.profile]);
});

test("steps that failed before a takeover are kept, and both windows say so", async ({
  page,
  context,
}) => {
  await allowFilling(page);
  await newGame(page);
  await page.evaluate(() => (window.full = true));
  const ahead = await playOn(page, 3);
  const second = await secondWindow(context);
  await button(second, "Continue").click();
  await button(second, "Play here").click();
  await onScreen(page, "other_tab");
  await page.evaluate(() => (window.full = false));
  for (const window of [page, second])
    await expectText(window, "They are kept under Earlier copies");
  await expect(page.getByText(/Nothing was lost|isn’t being saved/)).toHaveCount(0);
  expect(branchesIn(await stored(page))).toEqual([ahead]);
});

test("every window follows the others: the title, the export, and a deletion", async ({
  page,
  context,
}) => {
  const second = await secondWindow(context);
  await expect(button(second, "Continue")).toBeDisabled();
  await newGame(page);
  await expect(button(second, "Continue")).toBeEnabled();

  await second.evaluate(() => wardenroad.open("transfer"));
  const field = second.getByRole("textbox", { name: "Your transfer code" });
  await expect(field).not.toHaveValue("");
  const state = await playOn(page, 3);
  const stateIn = async (text) => (await unpack(content, text)).runs.get(1).state;
  await expect.poll(async () => stateIn(await field.inputValue())).toEqual(state);
  const [download] = await Promise.all([
    second.waitForEvent("download"),
    button(second, "Save a file").click(),
  ]);
  expect(await stateIn(readFileSync(await download.path(), "utf8"))).toEqual(state);
  expect(await second.evaluate(() => wardenroad.records().statistics.distance)).toBe(
    state.distance,
  );

  await second.evaluate(() => wardenroad.open("slots"));
  await button(second, "Delete slot 1").click();
  await button(second, /^Delete$/).click();
  await expectText(page, "This journey was deleted");
  await button(page, "Earlier copies").click();
  await button(page, "Restore to slot 1").click();
  await button(page, /^Restore$/).click();
  await expect(button(second, /^Slot 1 .*Level 1/)).toBeVisible();
});

test("New Game in two windows with one slot free: the second is told", async ({
  page,
  context,
}) => {
  await plant(
    page,
    [1, 2].map((slot) => [slot, recordOf(journey(`old-${slot}`))]),
  );
  const second = await context.newPage();
  // It hears nothing, as if both were pressed in the same instant.
  await second.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  await openTitle(second);
  await second.evaluate(async () => (await wardenroad.app.saves.manager()).refresh());
  await newGame(page, "first");
  await button(second, "New Game").click();
  await expectText(second, "No slot is free");
  await onScreen(second, "slots");
  expect([seedIn(await stored(page), 3), await stateOf(second)]).toEqual(["first", null]);
});

test("a sequence begins a mode that is saved apart, and resumes it after a reload", async ({
  page,
}) => {
  const playMode = async (start?) => {
    await openTitle(page);
    await page.evaluate(
      (start) =>
        wardenroad.app.flow.run(
          [
            { effect: "play_mode", mode: "daily" },
            { effect: "transition_screen", to: "game" },
          ],
          start,
        ),
      start,
    );
    await onScreen(page, "game");
  };
  await playMode({ mode: { kind: "daily", date: "2027-01-01" } });
  const state = await playOn(page, 2);
  await playMode();
  expect([await stateOf(page), (await stored(page))[1]]).toEqual([state, undefined]);
});

test("the database that 0.1.0 left opens whole", async ({ page }) => {
  const lines = readFileSync("tests/unit/save/fixtures/0.1.0/database.txt", "utf8")
    .trim()
    .split("\n");
  const old = new Map(lines.map((line) => JSON.parse(line)));
  const { statistics, achievements, skins, days, unclaimed } = old.get("profile").profile;
  await page.clock.setFixedTime(new Date("2026-12-06T12:00"));
  await plant(page, [...old]);
  await openTitle(page);
  await button(page, "Load Game").click();
  await button(page, /^Slot 2/).click();
  await onScreen(page, "game");
  expect(await page.evaluate(() => wardenroad.records())).toMatchObject({
    statistics,
    skins,
    days,
  });
  expect(await page.evaluate(() => wardenroad.records().achievements)).toEqual(
    expect.arrayContaining(achievements),
  );
  expect((await stateOf(page)).hero.gems).toBeGreaterThanOrEqual(
    old.get(2).state.hero.gems + unclaimed.gems,
  );
  // That day's first attempt was left for the next day's road.
  await page.goto("daily/?debug=manual");
  await expect(button(page, "Run it again")).toBeVisible();
  expect((await stored(page)).aside).toBeUndefined();
});

test("on an iPhone, Install offers the code to a player who has only run Daily Roads", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "userAgent", { value: "iPhone Version/17.0 Safari/604.1" });
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  });
  await openTitle(page);
  await page.evaluate(() => wardenroad.open("install"));
  await expectText(page, "Add to Home Screen");
  await page.evaluate(() => wardenroad.exportCode());
  await expect(button(page, "Copy transfer code")).toHaveCount(0);
  await page.evaluate(() =>
    wardenroad.app.saves.changeProfile((it) => ({
      ...it,
      days: [{ date: "2027-01-01", score: 9, won: true }],
    })),
  );
  await expect(button(page, "Copy transfer code")).toBeVisible();
});

test("an import shows what it holds, asks, and can be undone; a cut code changes nothing", async ({
  page,
}) => {
  await newGame(page, "trip");
  const exported = await playOn(page, 2);
  const code = await page.evaluate(() => wardenroad.exportCode());
  const later = await playOn(page, 3);
  await openTitle(page);
  await page.evaluate(() => wardenroad.open("transfer"));
  const paste = async (text) => {
    await page.getByRole("textbox", { name: "Paste a code" }).fill(text);
    await button(page, "Read the code").click();
  };
  await paste(code.slice(0, -50));
  await expectText(page, "Part of this code is missing");
  await expect(page.evaluate(() => wardenroad.importCode("hello"))).rejects.toThrow(
    "isn’t a Wardenroad save",
  );
  await paste(`Here you go:\n> ${code.replace(/.{70}/g, "$&\n> ")}\nBye`);
  await expectText(page, "Yours is further on");
  await expect(button(page, "Change nothing")).toBeVisible();
  await page.getByRole("checkbox", { checked: false }).click();
  await expectText(page, "This replaces the journey in slot 1");
  expect((await stored(page))[1].state).toEqual(later);

  await button(page, /^Import$/).click();
  await expectText(page, "Imported");
  expect((await stored(page))[1].state).toEqual(exported);
  await button(page, "Undo the import").click();
  await page.getByRole("alertdialog").getByRole("button", { name: "Undo the import" }).click();
  await expectText(page, "The import is undone");
  expect((await stored(page))[1].state).toEqual(later);
});

test("the installed app's first empty launch offers an import", async ({ page }) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await openTitle(page);
  await button(page, /^Import$/).click();
  await onScreen(page, "transfer");
});

test("a player in a Safari tab is told once how to keep the journey", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  const state = journey("safari");
  await plant(page, [[1, recordOf({ ...state, tally: { ...state.tally, rows: 9 } })]]);
  await resume(page);
  await expectText(page, "Safari may erase");
  await expect.poll(async () => (await stored(page)).profile.profile.seen).toContain("safari-tab");
  await resume(page);
  await expect(page.getByText("Safari may erase")).toHaveCount(0);
});
