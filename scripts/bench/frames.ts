import type { Browser, CDPSession, Page } from "playwright-core";
import type { DebugHooks } from "../../src/app/debug.ts";
import { content } from "../../src/content/index.ts";
import { newJourney } from "../../src/sim/begin.ts";
import { sum } from "../../src/sim/numbers.ts";
import { BAG, nth, RARITIES } from "../../src/sim/queries.ts";
import { PHONE } from "./load.ts";
import { installProbes } from "./probes.ts";

declare const wardenroad: DebugHooks;

const SAMPLE = 6000;
const WARM_UP = 2000;

/** A Warden and five others, against three evolutions that strike them all and the wild boons that repeat most. */
const WILDEST_FIGHT = {
  biome: "emberdeep",
  foes: ["deep-smith", "forge-imp", "forge-imp", "forge-imp", "forge-imp", "forge-imp"],
  boons: [
    "tempest",
    "supernova",
    "maelstrom",
    "dominoes",
    "hall-of-echoes",
    "stuck-clock",
    "second-hand",
    "crimson-tide",
  ],
};

/** The events of a trace in which script runs. Chromium's own count of script time lacks the last, where Lit renders. */
const SCRIPT = ["EvaluateScript", "FunctionCall", "RunMicrotasks"];

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  /** Microseconds: its start, its length, and its thread's time on the processor. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

export interface Frames {
  readonly script: number;
  readonly rate: number;
  readonly drawCalls: number;
  readonly longestScript: number;
}

export interface Probed {
  readonly page: Page;
  readonly tools: CDPSession;
}

/**
 * Script does the same work at any pixel ratio. Without a GPU only a small canvas keeps near the
 * display's frame rate, and at a lower rate each frame would be charged for several frames' sound and input.
 */
export async function openProbed(browser: Browser, url: string): Promise<Probed> {
  const page = await browser.newPage({
    ...PHONE,
    deviceScaleFactor: 0.25,
    serviceWorkers: "block",
  });
  await page.addInitScript(`var __name = (it) => it; (${installProbes.toString()})()`);
  await page.goto(url);
  await page.waitForSelector("html[data-stage=ready]");
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  return { page, tools };
}

async function metric({ tools }: Probed, name: string): Promise<number> {
  return (
    (await tools.send("Performance.getMetrics")).metrics.find((it) => it.name === name)?.value ??
    NaN
  );
}

/** Milliseconds of the processor that script takes during `act`, microtasks included. */
async function scriptDuring(page: Page, act: () => Promise<unknown>): Promise<number> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await act();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const thread = events.find(({ name }) => name === "FunctionCall")?.tid;
  const scripts = events.filter(({ name, tid }) => tid === thread && SCRIPT.includes(name));
  let [spent, end] = [0, 0];
  for (const { ts, dur = 0, tdur = 0 } of scripts.toSorted((a, b) => a.ts - b.ts)) {
    // One that starts inside another is already counted.
    if (ts < end) continue;
    spent += tdur;
    end = ts + dur;
  }
  return spent / 1000;
}

export async function sampleFrames({ page }: Probed): Promise<Frames> {
  await page.waitForTimeout(WARM_UP);
  let seen = { frames: 0, mostDrawCalls: 0, longestScript: 0 };
  const script = await scriptDuring(page, async () => {
    await page.evaluate(() => void Object.assign(probes, { frames: 0, mostDrawCalls: 0 }));
    await page.waitForTimeout(SAMPLE);
    seen = await page.evaluate(() => ({ ...probes }));
  });
  return {
    script: script / seen.frames,
    rate: (1000 * seen.frames) / SAMPLE,
    drawCalls: seen.mostDrawCalls,
    longestScript: seen.longestScript,
  };
}

/** The most screens of pixels that a frame fills on each biome's road, in some forty seconds. It needs a manual clock. */
export async function peakFillsOnRoads({ page }: Probed): Promise<[biome: string, fill: number][]> {
  const peaks: [string, number][] = [];
  for (const biome of Object.keys(content.biomes)) {
    await page.evaluate((scene) => wardenroad.stage(scene), { biome });
    const peak = await page.evaluate(async () => {
      const fills: number[] = (probes.fills = []);
      probes.dry = true;
      // The probes end a frame in a microtask.
      for (let look = 0; look < 40; look++) await Promise.resolve(wardenroad.step(970));
      probes.fills = null;
      return Math.max(...fills);
    });
    peaks.push([biome, peak]);
  }
  return peaks;
}

/** Stages the wildest fight, with so much health on both sides that it never ends. */
async function stageWildestFight(page: Page): Promise<void> {
  await page.evaluate(async (scene) => {
    await wardenroad.stage(scene);
    const start = wardenroad.state();
    if (!start?.fight) throw new Error("The scene has no fight.");
    for (const fighter of [start.hero, ...start.fight.foes])
      fighter.health = fighter.maxHealth *= 1000;
    await wardenroad.load(start);
  }, WILDEST_FIGHT);
}

/**
 * The screens of pixels filled by each frame in 12 seconds of the wildest fight, with one blow in four
 * missed. It needs a manual clock: counting makes real frames late, which would lower their resolution.
 */
export async function fillsInFight({ page }: Probed): Promise<number[]> {
  await stageWildestFight(page);
  return page.evaluate(async () => {
    const FRAME = 40;
    const game = wardenroad.app.game.peek();
    if (!game) throw new Error("There is no game.");
    const fills: number[] = (probes.fills = []);
    probes.dry = true;
    let blows = 0;
    for (const end = game.time + 12_000; game.time < end;) {
      if (!game.busy.peek() && wardenroad.phase() === "action")
        void game.dispatch({ type: "act", skill: "strike", target: 1 });
      const windUp = game.windUp.peek();
      const next = windUp?.blows[windUp.graded];
      const wait = ((windUp?.holding ? next?.end : next?.impact) ?? Infinity) - game.time;
      const lands = wait > 0 && wait <= FRAME;
      // The probes end a frame in a microtask.
      await Promise.resolve(wardenroad.step(lands ? Math.ceil(wait) : FRAME));
      if (lands && windUp?.holding) game.release(0);
      else if (lands && (++blows % 4 !== 0 || windUp?.waits)) game.press(0);
    }
    return fills;
  });
}

/** Plays the wildest fight for as long as the page is open, with a Perfect on every blow. */
export async function fightOn({ page }: Probed): Promise<void> {
  await stageWildestFight(page);
  await page.evaluate(() => {
    const game = wardenroad.app.game.peek();
    if (!game) return;
    const windUps: { from: number; to: number }[] = [];
    game.listen((cue) => {
      if (cue.kind !== "windUp") return;
      const { holding } = cue.windUp;
      const due = holding ? wardenroad.releaseAt() : wardenroad.impactAt();
      if (due === null) return;
      windUps.push({ from: performance.now(), to: due });
      setTimeout(() => game[holding ? "release" : "press"](due), due - performance.now() + 1);
    });
    game.busy.subscribe((busy) => {
      if (!busy && wardenroad.phase() === "action")
        setTimeout(() => void game.dispatch({ type: "act", skill: "strike", target: 1 }));
    });
    new PerformanceObserver((list) => {
      const scripts = list
        .getEntries()
        .flatMap((frame) => (frame as unknown as { scripts: PerformanceEntry[] }).scripts);
      for (const { startTime, duration } of scripts) {
        const inWindUp = windUps.some(
          ({ from, to }) => startTime < to && startTime + duration > from,
        );
        if (inWindUp) probes.longestScript = Math.max(probes.longestScript, duration);
      }
    }).observe({ type: "long-animation-frame" });
  });
}

/** Milliseconds of script, style and layout in opening a bag of 200 items for the first time. */
export async function openFullBag(probed: Probed): Promise<number> {
  const state = newJourney(content, "bag");
  const bases = Object.keys(content.bases);
  state.hero.bagSlots = BAG.most;
  state.hero.bag = Array.from({ length: BAG.most }, (_, index) => ({
    uid: state.nextUid++,
    base: nth(bases, index % bases.length),
    rarity: nth(RARITIES, index % RARITIES.length),
    level: 1,
    affixes: [],
  }));
  const spent = async (): Promise<number> =>
    1000 *
    sum(
      await Promise.all(
        ["Script", "RecalcStyle", "Layout"].map((kind) => metric(probed, `${kind}Duration`)),
      ),
    );
  await probed.page.evaluate((full) => wardenroad.load(full), state);
  await probed.page.waitForTimeout(WARM_UP);
  const before = await spent();
  await probed.page.evaluate(() => wardenroad.open("bag"));
  await probed.page.waitForTimeout(500);
  return (await spent()) - before;
}
