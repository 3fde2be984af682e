import { chromium, type Request } from "playwright-core";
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

export interface Visit<Milestone extends string> {
  readonly url: string;
  /** For each, a selector that something in the page or in a shadow root then matches. */
  readonly milestones: Readonly<Record<Milestone, string>>;
  /** The screen whose focused button is pressed as soon as it can be. */
  readonly pressesOn?: string;
}

export interface Arrival {
  readonly milliseconds: number;
  /** Of every file that had been asked for by then, whether or not it had come. */
  readonly bytes: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Runs in the page before its own scripts, and leaves a mark at each milestone. */
function watch({ milestones, pressesOn }: Visit<string>): void {
  const awaited = new Map(Object.entries(milestones));
  let pressed = false;
  const holds = (root: ParentNode, selector: string): boolean =>
    !!root.querySelector(selector) ||
    [...root.querySelectorAll("*")].some((it) => it.shadowRoot && holds(it.shadowRoot, selector));
  const look = (): void => {
    const screen = document.documentElement.dataset["screen"];
    for (const [name, selector] of awaited) {
      // Searching every shadow root takes time, and only the game's controls need it.
      if (screen === "game" ? !holds(document, selector) : !document.querySelector(selector))
        continue;
      performance.mark(name);
      awaited.delete(name);
    }
    if (pressed || !screen || screen !== pressesOn) return;
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    if (!(focused instanceof HTMLButtonElement)) return;
    pressed = true;
    focused.click();
  };
  new MutationObserver(look).observe(document, { attributes: true, subtree: true });
  setInterval(look, 50);
}

/** Opens the page in a fresh browser, on a slow link and a slow processor. */
export async function load<Milestone extends string>(
  visit: Visit<Milestone>,
): Promise<Record<Milestone, Arrival>> {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage(PHONE);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const requests: Request[] = [];
  page.on("request", (request) => requests.push(request));
  await page.addInitScript(
    `var __name = (it) => it; (${watch.toString()})(${JSON.stringify(visit)})`,
  );
  await page.goto(visit.url, { waitUntil: "commit" });
  await page.waitForFunction(
    (count) => performance.getEntriesByType("mark").length === count,
    Object.keys(visit.milestones).length,
    { polling: 250, timeout: 90_000 },
  );
  // A file is listed among the page's timings only once it has come.
  const coming = requests.map(async (request) => (await request.response())?.finished());
  await Promise.race([Promise.allSettled(coming), page.waitForTimeout(5000)]);
  const arrivals = await page.evaluate(() => {
    const files = performance.getEntries().filter((it) => it instanceof PerformanceResourceTiming);
    return performance.getEntriesByType("mark").map(({ name, startTime: milliseconds }) => {
      const asked = files.filter(({ startTime }) => startTime < milliseconds);
      const bytes = asked.reduce((sum, file) => sum + file.encodedBodySize, 0);
      return [name, { milliseconds, bytes }];
    });
  });
  await browser.close();
  return Object.fromEntries(arrivals);
}
