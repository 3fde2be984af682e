import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { PAGES } from "../../scripts/build/pages.ts";
import { VERSION } from "../../scripts/build/version.ts";
import { launchOptions } from "../../scripts/chromium.js";
import { serveSite } from "../../scripts/site.js";
import { languageOfFile } from "../../src/settings/languages.ts";
import { CHALLENGE } from "./support/duels.ts";
import { comeBack, expectText } from "./support/saves.ts";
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

test("only the language in use is fetched and stored, and offline another says that it isn't", async ({
  page,
  context,
}) => {
  const site = await serveSite("dist");
  const fetched = new Set();
  context.on("request", (request) =>
    fetched.add(languageOfFile(request.url().slice(site.url.length))),
  );
  const stored = async () => {
    const paths = await page.evaluate(async () => {
      const all = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return all.flat().map(({ url }) => new URL(url).pathname.slice(1));
    });
    return [...new Set(paths.flatMap((path) => languageOfFile(path) ?? []))];
  };
  const choose = (language) =>
    page.evaluate((it) => wardenroad.app.settings.change({ language: it }), language);
  await page.goto(`${site.url}?debug=manual`);
  await expectText(page, "Ready offline");
  expect([await stored(), [...fetched].filter(Boolean)]).toEqual([["en"], ["en"]]);

  await choose("fr");
  await expect.poll(stored).toEqual(["fr"]);
  await site.close();
  await page.reload();
  await onScreen(page, "title");
  await choose("en");
  await expectText(page, "English : cette langue n’est pas sur l’appareil");
  await page.reload();
  await onScreen(page, "title");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await page.getByRole("button", { name: /^Nouvelle partie/i }).click();
  await expect(page.locator('[data-lane="1"]')).toBeVisible();
});

test("a host that doesn't redirect a folder to its slash still serves every page", async ({
  browser,
}) => {
  // A service worker would add the slash by itself.
  const page = await browser.newPage({ serviceWorkers: "block" });
  const site = await serveSite("dist", { base: "/wardenroad/" });
  for (const [folder, screen] of [
    ["/demo", /demo_countdown|game/],
    ["/daily", "daily"],
    ["", "title"],
  ]) {
    const address = site.url.slice(0, -1) + folder;
    expect((await fetch(address, { redirect: "manual" })).status).toBe(200);
    await page.goto(`${address}?debug=manual#kept`, { waitUntil: "commit" });
    await onScreen(page, screen);
    expect(page.url()).toBe(`${address}/?debug=manual#kept`);
  }
  await page.close();
  await site.close();
});

test("a file that has gone from the cache is stored again, and until then nothing says Ready offline", async ({
  page,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "wardenroad-"));
  cpSync("dist", folder, { recursive: true });
  const site = await serveSite(folder);
  await page.goto(`${site.url}?debug=manual`);
  await expectText(page, "Ready offline");

  // The host's page is by now another version's, which must not be stored among this one's files.
  appendFileSync(join(folder, "index.html"), "<!-- A later version. -->");
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await comeBack(page);
  await expect(page.getByText("Ready offline")).toHaveCount(0);

  cpSync("dist/index.html", join(folder, "index.html"));
  await comeBack(page);
  await expectText(page, "Ready offline");
  await site.close();
  rmSync(folder, { recursive: true });
  await page.reload();
  await page.getByRole("button", { name: "New Game" }).click();
  await expect(page.locator('[data-lane="1"]')).toBeVisible();
});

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
    expect([picture, others]).toEqual([expect.stringMatching(/previews\/\w+\.jpg$/), []]);
    expect(html).not.toContain("localhost");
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
  expect(readFileSync("dist/sw.js", "utf8")).toContain(`"revision":"${VERSION}"`);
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
  await page.goto("about:blank");
  await page.goto(`${address}#${CHALLENGE}`);
  await page.getByRole("button", { name: "Fight", exact: true }).click();
  await expect.poll(async () => (await stateOf(page)).fight?.foes[0].kind).toBe("friend");
});
