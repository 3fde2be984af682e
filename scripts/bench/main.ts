// Measures the production build. Usage: npm run bench [-- load|frames|fill|memory ...]
import { chromium } from "playwright-core";
import { build } from "vite";
import type { DebugHooks } from "../../src/app/debug.ts";
import { numbering } from "../../src/content/duel/numbering.ts";
import { content } from "../../src/content/index.ts";
import { duelFragment } from "../../src/sim/duel/link.ts";
import { gzippedSize } from "../build/budget.ts";
import { precachedFiles } from "../build/offline.ts";
import { launchOptions } from "../chromium.js";
import { randomChallenge } from "../sim/duels.ts";
import { buildBaselines } from "./baselines.ts";
import {
  fightOn,
  fillsInFight,
  type Frames,
  openFullBag,
  openProbed,
  peakFillsOnRoads,
  type Probed,
  sampleFrames,
} from "./frames.ts";
import { serveGzipped } from "./gzip-site.ts";
import { measureLoad, median } from "./load.ts";
import { memoryAfter } from "./memory.ts";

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

function onBalanced<Found>(
  debug: "debug" | "debug=manual",
  measure: (probed: Probed) => Promise<Found>,
): Promise<Found> {
  return probing(`${game.url}?${debug}`, async (probed) => {
    // A tap, so that the sound is running too.
    await probed.page.touchscreen.tap(300, 200);
    await probed.page.evaluate(() => wardenroad.app.settings.change({ graphics: "balanced" }));
    return measure(probed);
  });
}

/** The three scenes in turn, so that a slow spell of the machine falls on all alike. */
async function sampleScenes(): Promise<Record<"bare" | "road" | "fight", Frames>> {
  return {
    bare: await probing(`${baselines.url}pixi.html`, sampleFrames),
    road: await onBalanced("debug", async (probed) => {
      await probed.page.evaluate(() => wardenroad.stage({ biome: "greenway" }));
      return sampleFrames(probed);
    }),
    fight: await onBalanced("debug", async (probed) => {
      await fightOn(probed);
      return sampleFrames(probed);
    }),
  };
}

const PARTS = {
  async load(): Promise<void> {
    const [button] = await measureLoad(`${baselines.url}button.html`, TITLE);
    const [title] = await measureLoad(game.url, TITLE);
    const [pixi] = await measureLoad(`${baselines.url}pixi.html`, STAGE);
    const [drawn, playable] = await measureLoad(`${game.url}demo/`, STAGE, PLAYABLE);
    report("Bytes before the title takes input", (title?.bytes ?? NaN) / 1000, 14, " kB");
    ratio("Time to that", title?.milliseconds, button?.milliseconds, 1.5);
    report(
      "Bytes before the demo is playable",
      (playable?.bytes ?? NaN) / 1000,
      260,
      " kB",
      `after ${playable?.milliseconds.toFixed()} ms`,
    );
    ratio("Time until the demo's stage has drawn", drawn?.milliseconds, pixi?.milliseconds, 1.5);
    const link = `${game.url}duel/#${duelFragment(numbering, randomChallenge(content, "bench"))}`;
    const [named, fighting] = await measureLoad(link, "[data-screen=duel]", PLAYABLE);
    report(
      "Time from a friend's link to its fight",
      (fighting?.milliseconds ?? NaN) / 1000,
      5,
      " s",
      `named after ${named?.milliseconds.toFixed()} ms`,
    );
    report(
      "The whole precache, gzipped",
      gzippedSize("dist", precachedFiles("dist")) / 1000,
      440,
      " kB",
    );
  },

  async frames(): Promise<void> {
    const samples = [await sampleScenes(), await sampleScenes(), await sampleScenes()];
    const middle = (scene: "bare" | "road" | "fight", figure: keyof Frames): number =>
      median(samples.map((sample) => sample[scene][figure]));
    const most = (figure: keyof Frames): number =>
      Math.max(...samples.flatMap(({ road, fight }) => [road[figure], fight[figure]]));
    const bare = middle("bare", "script");
    ratio("Script time a frame, on the road", middle("road", "script"), bare, 2);
    ratio("Script time a frame, in the heaviest fight", middle("fight", "script"), bare, 2);
    const rates = (["road", "fight", "bare"] as const).map((it) => middle(it, "rate").toFixed());
    console.log(`  at ${rates.join(", ")} frames a second: road, fight, bare page`);
    report("Draw calls a frame", most("drawCalls"), 10, "");
    report(
      "Longest script between a wind-up and its impact",
      most("longestScript"),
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

  async fill(): Promise<void> {
    const roads = await onBalanced("debug=manual", peakFillsOnRoads);
    const [biome, road = NaN] = roads.toSorted((a, b) => b[1] - a[1])[0] ?? [];
    report("Pixels filled on Balanced, on the road", road, 4, " screens", `at most, in ${biome}`);
    const fills = await onBalanced("debug=manual", fillsInFight);
    report(
      "Pixels filled on Balanced, in the heaviest fight",
      Math.max(...fills),
      4,
      " screens",
      `at most; the median is ${median(fills).toFixed(2)}`,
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
    const [from = NaN, to = NaN] = [early?.code, late?.code];
    console.log(
      `  of the heap, code is ${(from / 1e6).toFixed(1)} MB, and then ${(to / 1e6).toFixed(1)} MB`,
    );
  },
};

const chosen = process.argv.slice(2);
console.log("Measure".padEnd(48), "Figure".padStart(12), "Target".padStart(12));
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await measure();
}
await Promise.all([game.close(), baselines.close()]);
