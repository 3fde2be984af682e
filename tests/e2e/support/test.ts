import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../../scripts/site.js";

export { expect };

/** Only the date is changed: the page's timers run as they do for a player. */
export function onDay(pageOrContext, date) {
  return pageOrContext.addInitScript(
    (shift) => {
      window.Date = class extends Date {
        constructor(...given) {
          super(...(given.length > 0 ? given : [Date.now() + shift]));
        }
      };
    },
    new Date(`${date}T12:00`) - Date.now(),
  );
}

/** Serves the production build on a fixed day, and fails any test whose page throws. */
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
  context: async ({ context }, use) => {
    await onDay(context, "2027-03-09");
    await use(context);
  },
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
