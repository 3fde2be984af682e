import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { serveSite } from "../../scripts/site.js";
import { button, comeBack, expectText, playOn, withoutStage } from "./support/saves.ts";
import { expect, onScreen, stateOf, test } from "./support/test.ts";

test.beforeEach(withoutStage);

const NEXT = "99.0.0";
const BUILT_FROM =
  /^(src|scripts|public|index\.html|manifest\.webmanifest|package\.json|tsconfig\.json|vite\.config\.ts)$/;

/** Builds these same sources under another version, and gives the site's folder. */
function buildNext(folder) {
  mkdirSync(folder);
  for (const name of readdirSync("."))
    if (BUILT_FROM.test(name)) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "VERSION"), NEXT);
  execFileSync(process.execPath, [resolve("node_modules/vite/bin/vite.js"), "build"], {
    cwd: folder,
  });
  return join(folder, "dist");
}

const updating = test.extend({
  serviceWorkers: "allow",
  host: async ({ browserName: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "wardenroad-"));
    const live = join(folder, "live");
    const next = buildNext(join(folder, "next"));
    cpSync("dist", live, { recursive: true });
    const site = await serveSite(live, { base: "/games/road/" });
    await use({
      url: `${site.url}?debug=manual&seed=update`,
      release() {
        rmSync(live, { recursive: true });
        renameSync(next, live);
      },
    });
    await site.close();
    rmSync(folder, { recursive: true });
  },
});

function playUntil(page, phases) {
  return page.evaluate(async (phases) => {
    while (!phases.includes(wardenroad.phase())) await wardenroad.dispatch(wardenroad.legal()[0]);
    return wardenroad.state();
  }, phases);
}

updating(
  "an update that arrives mid-fight, on a first visit, keeps the fight",
  async ({ page, context, host }) => {
    await page.goto(host.url);
    await expectText(page, "Ready offline");
    await button(page, "New Game").click();
    await onScreen(page, "game");
    await playUntil(page, ["action"]);
    const before = await stateOf(page);

    host.release();
    await comeBack(page);
    await expect
      .poll(() =>
        page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting),
      )
      .toBe(true);

    // A second tab is offered it and takes it, while the first fights on undisturbed.
    const second = await context.newPage();
    await second.goto(host.url);
    await button(second, "Update").click();
    await expectText(second, `v${NEXT}`);
    await expect(button(page, "Update")).toHaveCount(0);
    expect(await stateOf(page)).toEqual(before);
    const midFight = await playOn(page, 1);

    await button(second, "Continue").click();
    await button(second, "Play here").click();
    await onScreen(second, "game");
    expect(await stateOf(second)).toEqual(midFight);

    // Out of the fight, the first tab is offered it too.
    await button(page, "Update").click();
    await expectText(page, `v${NEXT}`);
  },
);

/** Opens the game for the nth time, and says whether it offers the news. */
async function offersNews(page, launch) {
  await page.goto("./?debug=manual");
  await page.waitForFunction(
    (it) => window.wardenroad?.app.saves.profile.peek().launches === it,
    launch,
  );
  // The count shows before it is written.
  await page.evaluate(async () => (await wardenroad.app.saves.manager()).flush());
  return button(page, "What’s new").isVisible();
}

test("a newcomer is never told what is new", async ({ page }) => {
  expect([await offersNews(page, 1), await offersNews(page, 2)]).toEqual([false, false]);
});

test("a returning player is told once", async ({ page }) => {
  await page.goto("daily/?debug=manual");
  await onScreen(page, "daily");
  await page.evaluate(() => wardenroad.app.saves.changeProfile((it) => ({ ...it, launches: 1 })));
  expect(await offersNews(page, 2)).toBe(true);
  await button(page, "What’s new").click();
  await onScreen(page, "news");
  expect(await offersNews(page, 3)).toBe(false);
});
