import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../../scripts/site.js";

export { expect };

/** Serves the production build, and fails any test whose page throws. */
export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serveSite("dist");
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  // Only the tests about offline play and updates let a service worker in.
  serviceWorkers: "block",
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (fault) => errors.push(String(fault.error().stack)));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export function onScreen(page, id) {
  return expect(page.locator("html")).toHaveAttribute("data-screen", id);
}

/** Starts a new journey on the stepped clock. */
export async function newGame(page, seed = "abc") {
  await page.goto(`./?debug=manual&seed=${seed}`);
  await page.getByRole("button", { name: "New Game" }).click();
  await onScreen(page, "game");
}

export function stateOf(page) {
  return page.evaluate(() => window.wardenroad.state());
}
