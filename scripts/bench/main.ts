// Measures the production build. Usage: npm run bench [-- load|frames|fill|memory ...]
import { loadavg } from "node:os";
import { chromium } from "playwright-core";
import { build } from "vite";
import type { DebugHooks } from "../../src/app/debug.ts";
import { numbering } from "../../src/content/duel/numbering.ts";
import { content } from "../../src/content/index.ts";
import { LANGUAGES } from "../../src/settings/languages.ts";
import { duelFragment } from "../../src/sim/duel/link.ts";
import { storedBytes } from "../build/budget.ts";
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
import { type Arrival, load, median } from "./load.ts";
import { memoryAfter } from "./memory.ts";

declare const wardenroad: DebugHooks;

const TITLE = "html[data-screen=title]";
const STAGE = "html[data-stage=ready]";
const LANE = "[data-lane][aria-disabled=false]";
const ACTION = "[data-input=action1][aria-disabled=false]";
/** Each figure is the median of this many. */
const ROUNDS = 3;

type Milestone =
  | "button"
  | "pixi"
  | "title"
  | "lane"
  | "roadDrawn"
  | `${"demo" | "duel"}${"Drawn" | "Open"}`
  | "duelAction";

function report(measure: string, value: number, most: number, unit: string, detail = ""): void {
  const figure = `${Number(value.toFixed(2))}${unit}`;
  console.log(
    measure.padEnd(50),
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

async function inRounds<Found>(measure: () => Promise<Found>): Promise<Found[]> {
  const rounds: Found[] = [];
  while (rounds.length < ROUNDS) rounds.push(await measure());
  return rounds;
}

/** The pages in turn, so that a slow spell of the machine falls on all alike. */
async function loadPages(): Promise<Record<Milestone, Arrival>> {
  const link = duelFragment(numbering, randomChallenge(content, "bench"));
  return {
    ...(await load({ url: `${baselines.url}button.html`, milestones: { button: TITLE } })),
    ...(await load({ url: `${baselines.url}pixi.html`, milestones: { pixi: STAGE } })),
    ...(await load({
      url: game.url,
      milestones: { title: TITLE, lane: LANE, roadDrawn: STAGE },
      pressesOn: "title",
    })),
    ...(await load({
      url: `${game.url}demo/`,
      milestones: { demoDrawn: STAGE, demoOpen: "html[data-screen=game]" },
    })),
    ...(await load({
      url: `${game.url}duel/#${link}`,
      milestones: { duelDrawn: STAGE, duelOpen: "html[data-screen=game]", duelAction: ACTION },
      pressesOn: "duel",
    })),
  };
}

/** The three scenes in turn, for the same reason. */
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
    const rounds = await inRounds(loadPages);
    const time = (at: Milestone): number => median(rounds.map((it) => it[at].milliseconds));
    const kB = (at: Milestone): number => median(rounds.map((it) => it[at].bytes)) / 1000;
    report("Bytes before the title takes input", kB("title"), 14, " kB");
    ratio("Time to that", time("title"), time("button"), 1.5);
    ratio("New Game, tapped at once, to the first lane", time("lane"), time("pixi"), 1.5);
    console.log(`  the stage behind it has drawn after ${time("roadDrawn").toFixed()} ms`);
    for (const page of ["demo", "duel"] as const) {
      const after = `after ${time(`${page}Open`).toFixed()} ms`;
      report(`Bytes before the ${page}'s fight opens`, kB(`${page}Open`), 260, " kB", after);
      ratio(`Time until the ${page}'s stage has drawn`, time(`${page}Drawn`), time("pixi"), 1.5);
    }
    report("From a friend's link to the first action", time("duelAction") / 1000, 5, " s");
    const stored = LANGUAGES.map((language) => storedBytes("dist", language) / 1000);
    const lightest = `${Math.min(...stored).toFixed()} kB in the lightest`;
    report(
      "Stored for offline play, in the heaviest language",
      Math.max(...stored),
      600,
      " kB",
      lightest,
    );
  },

  async frames(): Promise<void> {
    const samples = await inRounds(sampleScenes);
    const middle = (scene: "bare" | "road" | "fight", figure: keyof Frames): number =>
      median(samples.map((sample) => sample[scene][figure]));
    const most = (figure: keyof Frames): number =>
      Math.max(...samples.flatMap(({ road, fight }) => [road[figure], fight[figure]]));
    const bare = middle("bare", "script");
    ratio("Script time a frame, on the road", middle("road", "script"), bare, 2);
    ratio("Script time a frame, in the wildest fight", middle("fight", "script"), bare, 3);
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
      "Pixels filled on Balanced, in the wildest fight",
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
        kind === "heap" ? 5 : 10,
        "%",
        `${(from / 1e6).toFixed(1)} MB to ${(to / 1e6).toFixed(1)} MB`,
      );
    }
  },
};

const chosen = process.argv.slice(2);
console.log("Measure".padEnd(50), "Figure".padStart(12), "Target".padStart(12));
for (const [name, measure] of Object.entries(PARTS)) {
  if (chosen.length === 0 || chosen.includes(name)) await measure();
}
console.log(
  `Took ${(performance.now() / 60_000).toFixed(1)} minutes, at a load average of ${loadavg()[1]?.toFixed(1)}.`,
);
await Promise.all([game.close(), baselines.close()]);
