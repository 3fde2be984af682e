import { content } from "../../src/content/index.ts";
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
  expect(all["copies-1"][0].state.seed).toBe("old-1");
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
  const profile = { ...NEW_PROFILE, unclaimed: { gems: 25, supplies: {} } };
  await plant(page, [
    [1, recordOf(journey("paid"))],
    ["profile", { format: 1, profile }],
  ]);
  for (let visit = 0; visit < 2; visit++) {
    await resume(page);
    expect((await stateOf(page)).hero.gems).toBe(25);
  }
});

test("a lost connection is reopened; full storage is told of, and caught up with", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    const { put } = IDBObjectStore.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      return transaction.apply((window.connection = this), given);
    };
    IDBObjectStore.prototype.put = function (...given) {
      if (window.full) throw new DOMException("Full.", "QuotaExceededError");
      return put.apply(this, given);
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

test("a save that is found after the title shows takes the diamond, and no new game starts", async ({
  page,
}) => {
  // Planting leaves no sign of a visit, so the title doesn't wait for the database.
  await plant(page, [[1, recordOf(journey("kept"))]]);
  await page.addInitScript(() => {
    const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
    const answered = new Promise((resolve) => (window.answer = resolve));
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(handler) {
        set.call(this, (event) => answered.then(() => handler(event)));
      },
    });
    // However slow the machine, the title's patience doesn't run out.
    const wait = setTimeout;
    window.setTimeout = (run, delay) => (delay === 1500 ? 0 : wait(run, delay));
  });
  await openTitle(page);
  await expect(button(page, "New Game")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.evaluate(() => window.answer());
  await expect(button(page, "Continue")).toBeFocused();
  await page.keyboard.press("Enter");
  await onScreen(page, "game");
  expect((await stateOf(page)).seed).toBe("kept");
  expect((await stored(page))[2]).toBeUndefined();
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
