import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { PAGES } from "../../scripts/build/pages.ts";
import { VERSION } from "../../scripts/build/version.ts";
import { launchOptions } from "../../scripts/chromium.js";
import { serveSite } from "../../scripts/site.js";
import { expect, onScreen, stateOf, test } from "./support/test.ts";

test.use({ serviceWorkers: "allow" });

async function expectDemoAt(page, site, path) {
  await page.goto(site.url + path);
  await expect(page.locator("html")).toHaveAttribute("data-screen", /demo_countdown|game/);
  expect(new URL(page.url()).pathname).toBe(new URL("demo/", site.url).pathname);
}

for (const base of ["/", "/games/wardenroad/"]) {
  test(`after one visit at ${base}, all of it runs with the server gone`, async ({
    page,
    context,
  }) => {
    const site = await serveSite("dist", { base });
    const strangers = [];
    context.on(
      "request",
      (request) => request.url().startsWith(site.url) || strangers.push(request.url()),
    );
    const demoPaths = ["demo", "demo/", "demo/?from=x"];
    for (const path of demoPaths) await expectDemoAt(page, site, path);
    await page.goto(`${site.url}?debug=manual`);
    await expect(page.getByText(/ready offline/i)).toBeVisible();
    await site.close();

    await page.goto(`${site.url}?debug=manual`);
    await page.getByRole("button", { name: "New Game" }).click();
    await expect(page.locator('[data-lane="1"]')).toBeVisible();
    await page.evaluate(() => window.wardenroad.stage({ biome: "voidreach", foes: ["unlit-one"] }));
    await page.goto(`${site.url}index.html?debug=manual`);
    await onScreen(page, "title");
    await page.goto(`${site.url}daily/?debug=manual`);
    await onScreen(page, "daily");
    for (const path of demoPaths) await expectDemoAt(page, site, path);
    await onScreen(page, "game");
    expect(strangers).toEqual([]);
  });
}

test("Chromium finds nothing against installing it", async ({ site }) => {
  const profile = mkdtempSync(join(tmpdir(), "wardenroad-profile-"));
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  const page = await context.newPage();
  await page.goto(`${site.url}?debug=manual`);
  await onScreen(page, "title");
  const tools = await context.newCDPSession(page);
  expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  expect((await tools.send("Page.getAppManifest")).errors).toEqual([]);
  await context.close();
});

test("every page serves its own preview and a strict policy, and every file it names", async ({
  request,
}) => {
  const pictures = new Set();
  for (const { folder } of PAGES) {
    const html = await (await request.get(folder || ".")).text();
    const [picture, ...others] = [...html.matchAll(/"og:image" content="(.*?)"/g)].map(
      (it) => it[1],
    );
    expect([picture, others]).toEqual([expect.stringMatching(/^https?:\/\/.+\.jpg$/), []]);
    pictures.add(picture);
    expect(/Content-Security-Policy" content="(.*?)"/.exec(html)[1]).toMatch(
      /^default-src 'self';(?!.*(unsafe-eval|https?:))/,
    );
    const files = [...html.matchAll(/(?:href|src)="(\..*?)"/g)].map((it) => folder + it[1]);
    for (const file of [...files, picture.replace(/.*(?=previews)/, "")])
      expect((await request.get(file)).ok(), file).toBe(true);
  }
  expect(pictures.size).toBe(PAGES.length);
  const { icons, screenshots } = await (await request.get("manifest.webmanifest")).json();
  for (const { src } of [...icons, ...screenshots])
    expect((await request.get(src)).ok(), src).toBe(true);
  expect(readFileSync("dist/sw.js", "utf8")).not.toMatch(/previews\/|launch\/|screenshots\//);
});

test("the footer, version.json and the service worker all have VERSION", async ({
  page,
  request,
}) => {
  await page.goto("./?debug=manual");
  await expect(page.locator("footer")).toContainText(VERSION);
  expect(await (await request.get("version.json")).json()).toEqual({ version: VERSION });
  expect(readFileSync("dist/sw.js", "utf8")).toContain(`revision:"${VERSION}"`);
});

test("the one-file build plays and saves from disk", async ({ page }) => {
  await build({ configFile: "scripts/build/single.config.ts", logLevel: "warn" });
  const address = `${pathToFileURL(resolve("dist-single/wardenroad.html")).href}?debug=manual`;
  await page.goto(address);
  await page.getByRole("button", { name: "New Game" }).click();
  await expect(page.locator('[data-lane="1"]')).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-stage", "ready");
  await page.evaluate(() => window.wardenroad.dispatch({ type: "lane", lane: 1 }));
  const played = await stateOf(page);
  await page.goto(address);
  await page.getByRole("button", { name: "Continue" }).click();
  await onScreen(page, "game");
  expect(await stateOf(page)).toEqual(played);
});
