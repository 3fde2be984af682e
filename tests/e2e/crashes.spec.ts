import { spawnSync } from "node:child_process";
import { button, expectText, playOn, withoutStage } from "./support/saves.ts";
import { expect, newGame, onScreen, stateOf, test } from "./support/test.ts";

test("an uncaught error leads to Reload, Export and a report that replays", async ({
  page,
  pageErrors,
}) => {
  await withoutStage({ context: page.context() });
  await newGame(page);
  const { phase } = await playOn(page, 4);
  await page.evaluate(() => reportError(new Error("Planted.")));
  await onScreen(page, "crash");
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

test("with only the title's code to be had, the page reloads once and then explains itself", async ({
  page,
  pageErrors,
}) => {
  let visits = 0;
  page.on("request", (request) => (visits += Number(request.isNavigationRequest())));
  await page.route(/\.js$/, (route) => route.fulfill({ status: 404 }));
  await page.goto("./", { waitUntil: "commit" });
  await expectText(page, "The game couldn’t go on");
  await expect(button(page, "Reload")).toBeVisible();
  expect(visits).toBe(2);
  await page.close();
  expect(pageErrors.splice(0)).not.toEqual([]);
});
