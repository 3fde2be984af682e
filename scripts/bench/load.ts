import { chromium } from "playwright-core";
import { launchOptions } from "../chromium.js";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  locale: "en-GB",
};
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;
const LOADS = 5;

export interface Arrival {
  readonly milliseconds: number;
  /** Of every file that had been asked for by then, whether or not it had come. */
  readonly bytes: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Opens the page in a fresh browser, and notes when `<html>` first matches each selector. */
async function loadOnce(url: string, selectors: readonly string[]): Promise<Arrival[]> {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage(PHONE);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript((watched) => {
    new MutationObserver(() => {
      for (const it of watched) {
        if (document.documentElement.matches(it) && performance.getEntriesByName(it).length === 0)
          performance.mark(it);
      }
      // A duel waits for its Fight button, which has the focus, and is pressed as soon as it can be.
      let focused = document.querySelector("[data-screen=duel]") && document.activeElement;
      while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
      if (focused instanceof HTMLButtonElement) focused.click();
    }).observe(document, { attributes: true, subtree: true });
  }, selectors);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(
    (count) => performance.getEntriesByType("mark").length === count,
    selectors.length,
    { polling: 500, timeout: 90_000 },
  );
  await page.waitForTimeout(1000);
  const arrivals = await page.evaluate(
    (watched) =>
      watched.map((it) => {
        const milliseconds = performance.getEntriesByName(it)[0]?.startTime ?? NaN;
        const files = performance
          .getEntries()
          .filter((entry) => entry instanceof PerformanceResourceTiming);
        const asked = files.filter(({ startTime }) => startTime < milliseconds);
        return { milliseconds, bytes: asked.reduce((sum, file) => sum + file.encodedBodySize, 0) };
      }),
    selectors,
  );
  await browser.close();
  return arrivals;
}

/** The median of five loads, for each selector. */
export async function measureLoad(url: string, ...selectors: string[]): Promise<Arrival[]> {
  const loads: Arrival[][] = [];
  for (let load = 0; load < LOADS; load++) loads.push(await loadOnce(url, selectors));
  return selectors.map((_, index) => {
    const arrivals = loads.flatMap((load) => load[index] ?? []);
    return {
      milliseconds: median(arrivals.map((it) => it.milliseconds)),
      bytes: median(arrivals.map((it) => it.bytes)),
    };
  });
}
