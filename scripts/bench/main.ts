// Measures the production build. Usage: npm run bench [-- load|frames|memory ...]
import { chromium } from "playwright-core";
import { build } from "vite";
import type { DebugHooks } from "../../src/app/debug.ts";
import { gzippedSize, precachedFiles } from "../build/budget.ts";
import { launchOptions } from "../chromium.js";
import { buildBaselines } from "./baselines.ts";
import {
  fightOn,
  type Frames,
  memoryAfter,
  openFullBag,
  openProbed,
  type Probed,
  sampleFrames,
} from "./frames.ts";
import { serveGzipped } from "./gzip-site.ts";
import { measureLoad } from "./load.ts";

declare const wardenroad: DebugHooks;

const TITLE = "[data-screen=title]";
const STAGE = "[data-stage=ready]";
const PLAYABLE = "[data-screen=game]";

function report(measure: string, value: number, most: number, unit: string, detail = ""): void {
  const figure = `${Number(value.toFixed(2))}${unit}`;
  console.log(
    measure.padEnd(48),
    figure.padStart(12),
    `${most}${unit}`.padStart(12),
    value <= most ? " met   " : " MISSED",
    detail,
  );
}

function ratio(measure: string, own = NaN, baseline = NaN, most: number): void {
  report(
    measure,
    own / baseline,
    most,
    "×",
    `${Number(own.toFixed(2))} ms against ${Number(baseline.toFixed(2))} ms`,
  );
}

await build({ logLevel: "warn" });
const [game, baselines] = [await serveGzipped("dist"), await serveGzipped(await buildBaselines())];

async function probing<Found>(
  url: string,
  measure: (probed: Probed) => Promise<Found>,
): Promise<Found> {
  const browser = await chromium.launch(launchOptions());
  return measure(await openProbed(browser, url)).finally(() => browser.close());
}

function inScene(set: (probed: Probed) => Promise<void>): Promise<Frames> {
  return probing(`${game.url}?debug`, async (probed) => {
    // A tap, so that the sound is running too.
    await probed.page.touchscreen.tap(300, 200);
    await probed.page.evaluate(() => wardenroad.app.settings.change({ graphics: "balanced" }));
    await set(probed);
    return sampleFrames(probed);
  });
}

const PARTS = {
  async load(): Promise<void> {
    const [button] = await measureLoad(`${baselines.url}button.html`, TITLE);
    const [title] = await measureLoad(game.url, TITLE);
    const [pixi] = await measureLoad(`${baselines.url}pixi.html`, STAGE);
    const [drawn, playable] = await measureLoad(`${game.url}demo/`, STAGE, PLAYABLE);
    report("Bytes before the title takes input", (title?.bytes ?? NaN) / 1000, 24, " kB");
    ratio("Time to that", title?.milliseconds, button?.milliseconds, 2);
    report(
      "Bytes before the demo is playable",
      (playable?.bytes ?? NaN) / 1000,
      260,
      " kB",
      `after ${playable?.milliseconds.toFixed()} ms`,
    );
    ratio("Time until the demo's stage has drawn", drawn?.milliseconds, pixi?.milliseconds, 1.5);
    report(
      "The whole precache, gzipped",
      gzippedSize("dist", precachedFiles("dist")) / 1000,
      440,
      " kB",
    );
  },

  async frames(): Promise<void> {
    const bare = await probing(`${baselines.url}pixi.html`, sampleFrames);
    const road = await inScene(({ page }) =>
      page.evaluate(() => wardenroad.stage({ biome: "greenway" })),
    );
    const fight = await inScene(fightOn);
    ratio("Script time a frame, on the road", road.script, bare.script, 2);
    ratio("Script time a frame, in the heaviest fight", fight.script, bare.script, 2);
    console.log(
      `  at ${[road, fight, bare].map(({ rate }) => rate.toFixed()).join(", ")} frames a second: road, fight, bare page`,
    );
    report("Draw calls a frame", Math.max(road.drawCalls, fight.drawCalls), 10, "");
    report(
      "Pixels filled a frame, on Balanced",
      Math.max(road.screens, fight.screens),
      4,
      " screens",
      `road ${road.screens.toFixed(1)}, fight ${fight.screens.toFixed(1)}`,
    );
    report(
      "Longest script between a wind-up and its impact",
      fight.longestScript,
      50,
      " ms",
      "0 if no frame was long",
    );
    report(
      "Opening a bag of 200 items",
      await probing(`${game.url}?debug=manual`, openFullBag),
      50,
      " ms",
    );
  },

  async memory(): Promise<void> {
    const [early, late] = await probing(`${game.url}?debug=manual&seed=bench`, (probed) =>
      memoryAfter(probed, [200, 2000]),
    );
    report("Textures", Math.max(early?.textures ?? NaN, late?.textures ?? NaN) / 1e6, 64, " MB");
    for (const kind of ["heap", "textures"] as const) {
      const [from = NaN, to = NaN] = [early?.[kind], late?.[kind]];
      report(
        `Growth of ${kind} from 200 rows to 2,000`,
        (100 * to) / from - 100,
        10,
        "%",
        `${(from / 1e6).toFixed(1)} MB to ${(to / 1e6).toFixed(1)} MB`,
      );
    }
  },
};

const chosen = process.argv.slice(2);
console.log("Measure".padEnd(48), "Figure".padStart(12), "Target".padStart(12));
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await measure();
}
await Promise.all([game.close(), baselines.close()]);
