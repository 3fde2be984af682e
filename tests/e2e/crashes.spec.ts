import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import {
  FOREIGN_ERRORS,
  THROW_IN_CHUNK,
  THROW_IN_FIRST_SCRIPT,
} from "../../scripts/engines/imitations.ts";
import { button, expectText, openTitle, playOn, resume, withoutStage } from "./support/saves.ts";
import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";
import { dimStage } from "./support/tour.ts";

test("an uncaught error leads to Reload, Export and a report that replays", async ({
  page,
  pageErrors,
}) => {
  await withoutStage({ context: page.context() });
  await newGame(page);
  await playOn(page, 4);
  await page.evaluate(THROW_IN_CHUNK);
  await onScreen(page, "crash");
  const { phase } = await stateOf(page);
  const input = await page.getByRole("textbox", { name: "Error report" }).inputValue();
  const replay = spawnSync(process.execPath, ["--import", "tsx", "scripts/replay.ts"], {
    input,
    encoding: "utf8",
  });
  expect(replay.stdout).toContain("Planted.");
  expect(replay.stdout).toContain(`reached "${phase.kind}"`);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^wardenroad-\d{4}-\d\d-\d\d\.txt$/);
  await button(page, "Reload").click();
  await onScreen(page, "title");
  expect(pageErrors.splice(0).join()).toContain("Planted.");
});

test("a chunk that is missing in play is explained, and nothing reloads by itself", async ({
  page,
  pageErrors,
}) => {
  await page.route("**/far-art-*", (route) => route.fulfill({ status: 404 }));
  await newGame(page);
  await page.evaluate(() => wardenroad.stage({ biome: "sunsands" }));
  await expectText(page, "Part of the game is missing");
  expect(await stateOf(page)).toMatchObject({ leg: { biome: "sunsands" } });
  await page.close();
  expect(pageErrors.splice(0)).not.toEqual([]);
});

test("with no script to be had, the page reloads once and then explains itself", async ({
  page,
}) => {
  let visits = 0;
  page.on("request", (request) => (visits += Number(request.isNavigationRequest())));
  await page.route(/\.js$/, (route) => route.fulfill({ status: 404 }));
  await page.goto("./", { waitUntil: "commit" });
  await expectText(page, "The game couldn’t go on");
  await expect(button(page, "Reload")).toBeVisible();
  expect(visits).toBe(2);
  await expect(button(page, "Export")).toHaveCount(0);
  await expect(page.getByText("Your progress is saved")).toHaveCount(0);
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(page.locator("title-screen")).toBeAttached();
});

test("a first visit that can't fetch its words is not given another language's", async ({
  page,
  pageErrors,
}) => {
  await page.route(/\/en-play-/, (route) => route.fulfill({ status: 503 }));
  await page.goto("./", { waitUntil: "commit" });
  await expectText(page, "The game couldn’t go on");
  await page.close();
  pageErrors.length = 0;
});

test("the last resort exports the saves with no file to be had, and they import whole", async ({
  page,
  browser,
  baseURL,
}) => {
  await withoutStage({ context: page.context() });
  await newGame(page);
  const played = await playOn(page, 4);
  await page.evaluate(() => wardenroad.app.flow.run([{ effect: "save_state" }]));
  await page.route(/\.js$/, (route) => route.fulfill({ status: 404 }));
  await page.goto("./", { waitUntil: "commit" });
  await expectText(page, "The game couldn’t go on");
  await expectText(page, "Your progress is saved");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export").click(),
  ]);
  const file = readFileSync(await download.path(), "utf8");
  await page.close();

  const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
  await withoutStage({ context });
  const elsewhere = await context.newPage();
  await openTitle(elsewhere);
  await elsewhere.evaluate((code) => wardenroad.importCode(code), file);
  await resume(elsewhere);
  expect(await stateOf(elsewhere)).toEqual(played);
  await context.close();
});

for (const [shown, heading, lost] of [
  ["the crash screen", "Something went wrong", /^$/],
  ["the last resort", "The game couldn’t go on", /-rest-/],
]) {
  test(`${shown} tells a demo player that the fight is not saved`, async ({ page, pageErrors }) => {
    await withoutStage({ context: page.context() });
    await page.route(lost, (route) => route.fulfill({ status: 404 }));
    await page.goto("./demo/?debug=manual");
    await page.waitForFunction(() => window.wardenroad?.app.game.peek());
    await page.evaluate(THROW_IN_FIRST_SCRIPT);
    await expectText(page, heading);
    await expectText(page, "Demo and practice fights aren’t saved");
    await expect(page.getByText("Your progress is saved")).toHaveCount(0);
    await page.close();
    expect(pageErrors.splice(0).join()).toContain("Planted.");
  });
}

const PAGES = {
  "the game's page": async () => "./",
  "a page in a folder": async () => "./daily/",
  "the single file": async (outDir) => {
    await build({
      configFile: "scripts/build/single.config.ts",
      logLevel: "warn",
      build: { outDir },
    });
    return pathToFileURL(`${outDir}/wardenroad.html`).href;
  },
};

for (const [name, address] of Object.entries(PAGES)) {
  test(`only the game's own errors are crashes, in ${name}`, async ({ page, pageErrors }, info) => {
    await dimStage(page);
    await page.goto(`${await address(info.outputDir)}?debug=manual`);
    await onScreen(page, /title|daily/);
    const thrown = await page.evaluate(FOREIGN_ERRORS);
    await expect.poll(() => pageErrors.length).toBe(thrown);
    // The first crash is the one that is reported, so none of those was taken for one.
    await page.evaluate(THROW_IN_FIRST_SCRIPT);
    await expect(page.getByRole("textbox", { name: "Error report" })).toHaveValue(/Planted/);
    pageErrors.length = 0;
  });
}
