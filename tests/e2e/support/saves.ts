import { FORMAT } from "../../../src/save/format.ts";
import { expect, onScreen } from "./test.ts";

/** Painting scenery would be most of these tests' time, and storage has no part in it. */
export function withoutStage({ context }) {
  return context.addInitScript(() => {
    Object.defineProperty(window, "wardenroad", {
      configurable: true,
      set(value) {
        value.app.stage = async () => ({ gallery: { biome: async () => {}, foe: async () => {} } });
        Object.defineProperty(window, "wardenroad", { value });
      },
    });
  });
}

export function button(page, name) {
  return page.getByRole("button", { name }).last();
}

export async function openTitle(page, query = "") {
  await page.goto(`./?debug=manual${query}`);
  await onScreen(page, "title");
}

export async function resume(page) {
  await openTitle(page);
  await button(page, "Continue").click();
  await onScreen(page, "game");
}

/** Takes the first legal command so many times, and gives the state reached. */
export function playOn(page, steps) {
  return page.evaluate(async (steps) => {
    for (let taken = 0; taken < steps; taken++) await wardenroad.dispatch(wardenroad.legal()[0]);
    return wardenroad.state();
  }, steps);
}

/** Writes the entries given, and then gives all that is stored, by key. */
export function stored(page, entries = []) {
  return page.evaluate(
    (entries) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("wardenroad");
        opening.onerror = reject;
        opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
        opening.onsuccess = () => {
          const store = opening.result.transaction("saves", "readwrite").objectStore("saves");
          for (const [key, value] of entries) store.put(value, key);
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          store.transaction.oncomplete = () =>
            resolve(Object.fromEntries(keys.result.map((key, i) => [key, values.result[i]])));
          opening.result.close();
        };
      }),
    entries,
  );
}

/** Fills storage from a page of the site on which no game runs. */
export async function plant(page, entries) {
  await page.goto("./version.json");
  await stored(page, entries);
}

export function recordOf(state, savedAt = 1e12) {
  return { format: FORMAT, savedAt, state };
}

export function expectText(page, text) {
  return expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
}

export function comeBack(page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}
