import { spawnSync } from "node:child_process";
import { button, expectText, openTitle, playOn } from "./support/saves.ts";
import { expect, newGame, onScreen, test } from "./support/test.ts";

test("an uncaught error leads to Reload, Export and a report that replays", async ({
  page,
  pageErrors,
}) => {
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

test("a missing chunk is tried again by one reload, and then explained", async ({
  page,
  pageErrors,
}) => {
  await page.route("**/slots-screen-*", (route) => route.fulfill({ status: 404 }));
  await openTitle(page);
  await Promise.all([page.waitForEvent("load"), button(page, "Load Game").click()]);
  await button(page, "Load Game").click();
  await expectText(page, "Part of the game is missing");
  expect(pageErrors.splice(0)).toHaveLength(2);
});

test("with no chunk to be had, the page still explains itself", async ({ page, pageErrors }) => {
  await page.route(/(slots|crash)-screen-/, (route) => route.abort());
  await openTitle(page);
  await page.route("**/?debug=manual", (route) => route.abort());
  await button(page, "Load Game").click();
  await expectText(page, "The game couldn’t go on");
  await expect(button(page, "Reload")).toBeVisible();
  expect(pageErrors.splice(0)).toHaveLength(1);
});
