import { setTimeout } from "node:timers/promises";
import { serveSite } from "../site.js";
import type { Driver } from "./drivers.ts";

const TAKEN_OVER = `!document.getElementById("prerendered-title") && document.documentElement.dataset.screen === "title"`;
const RELOADED = `performance.getEntriesByType("navigation")[0].type === "reload"`;
const RELOAD_BUTTON = `document.querySelector("body > dialog button")`;

/** Asks from outside the page, because the page may reload meanwhile. */
async function until(driver: Driver, expression: string): Promise<void> {
  for (let tries = 0; tries < 300; tries++) {
    if (await driver.run(`return !!(${expression})`).catch(() => false)) return;
    await setTimeout(100);
  }
  throw new Error(`Never: ${expression}`);
}

/** The host fails for one chunk, and then recovers. `en-play` is preloaded by the page, and `play` by the app. */
async function checkFailedPreload(driver: Driver, chunk: string): Promise<void> {
  let failing = true;
  const site = await serveSite("dist", {
    fails: (path) => failing && path.includes(`/${chunk}-`),
  });
  try {
    await driver.goto(`${site.url}demo/`);
    await until(driver, `${RELOADED} && ${RELOAD_BUTTON}`);
    failing = false;
    await driver.run(`setTimeout(() => ${RELOAD_BUTTON}.click())`);
    await until(driver, `document.documentElement.dataset.screen === "game"`);
  } finally {
    await driver.goto("about:blank");
    await site.close();
  }
}

async function checkSlashAndCache(driver: Driver): Promise<void> {
  const site = await serveSite("dist", { base: "/wardenroad/" });
  const address = `${site.url.slice(0, -1)}?debug=manual`;
  try {
    await driver.goto(address);
    await until(driver, "wardenroad.app.readyOffline.value");
    await driver.run("for (const name of await caches.keys()) await caches.delete(name)");
    await driver.goto(address);
    await until(driver, "wardenroad.app.readyOffline.value");
  } finally {
    await site.close();
  }
  await driver.goto(site.url);
  await until(driver, TAKEN_OVER);
}

/** Each check has a port, and so storage and a service worker, of its own. */
export async function checkLoading(driver: Driver, passed: (what: string) => void): Promise<void> {
  for (const chunk of ["en-play", "play"]) await checkFailedPreload(driver, chunk);
  passed("Reload fetches a file whose preload had failed");
  await checkSlashAndCache(driver);
  passed("an address without its slash opens, and an emptied cache is filled again");
}
