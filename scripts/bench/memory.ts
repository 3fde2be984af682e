import type { DebugHooks } from "../../src/app/debug.ts";
import { content } from "../../src/content/index.ts";
import { newJourney } from "../../src/sim/begin.ts";
import type { Command } from "../../src/sim/types/index.ts";
import { Bot } from "../sim/bots/bot.ts";
import { HANDS } from "../sim/bots/hands.ts";
import { play } from "../sim/bots/play.ts";
import { POLICIES } from "../sim/bots/policies.ts";
import type { Probed } from "./frames.ts";

declare const wardenroad: DebugHooks;

export interface Memory {
  /** Without compiled code, which grows as the engine optimizes more of the game. */
  readonly heap: number;
  readonly textures: number;
}

/** Kinds of node in a snapshot. The native ones are the browser's own, and lie outside the heap. */
const LEFT_OUT = ["code", "native"];
/** Milliseconds of beats for each frame drawn. */
const STRIDE = 4000;
/** One row in this many is shown. Showing them all would take longer than the rest of the benchmark. */
const SHOWN_EVERY = 4;

/** A snapshot collects the garbage first. */
async function heapBytes({ tools }: Probed): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  tools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await tools.send("HeapProfiler.takeHeapSnapshot");
  tools.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!LEFT_OUT.includes(types[type][nodes[at + type]])) bytes += nodes[at + size];
  return bytes;
}

/** Runs in the page. Every command is saved, and those that are `shown` have their beats played and drawn. */
async function playRows([skipped, shown, stride]: readonly [
  Command[],
  Command[],
  number,
]): Promise<void> {
  const game = wardenroad.app.game.peek();
  if (!game) throw new Error("There is no game.");
  const stage = await wardenroad.app.stage();
  const saves: Promise<void>[] = [];
  for (const command of skipped) {
    saves.push(game.dispatch(command));
    game.skip();
  }
  await stage.drawn();
  for (const command of shown) {
    saves.push(game.dispatch(command));
    // Time waits for the bot to answer every blow, or the clock would miss some for it.
    if (wardenroad.phase() === "parry") continue;
    if (command.type === "lane") await stage.drawn();
    while (game.busy.peek() && !game.frozen.peek()) await Promise.resolve(wardenroad.step(stride));
  }
  // A screen such as the ending's waits for a press, though the bot has answered it.
  if (game.frozen.peek()) await wardenroad.open("game");
  // The particles that a row happens to leave are no part of any growth.
  game.skip();
  await Promise.all(saves);
}

/** The bytes held after each count of rows of one saved journey. */
export async function memoryAfter(probed: Probed, counts: readonly number[]): Promise<Memory[]> {
  const { page } = probed;
  await page.evaluate(() => {
    probes.dry = true;
    // Sound keeps to real time, so hours of it would be heaped on one another.
    wardenroad.app.settings.change({ music: 0, effects: 0 });
  });
  await page.getByRole("button", { name: "New Game" }).click();
  await page.waitForSelector("html[data-screen=game]");
  const seed = await page.evaluate(() => wardenroad.state()?.seed ?? "");
  const bot = new Bot({ hands: HANDS.expert, policy: POLICIES.planner }, seed);
  const held: Memory[] = [];
  let [skipped, shown]: [Command[], Command[]] = [[], []];
  for (const { command, state } of play({ content, state: newJourney(content, seed) }, bot)) {
    const isShown = state.tally.rows % SHOWN_EVERY === 0;
    (isShown || shown.length > 0 ? shown : skipped).push(command);
    if (!isShown || state.phase.kind !== "road") continue;
    await page.evaluate(playRows, [skipped, shown, STRIDE] as const);
    [skipped, shown] = [[], []];
    if (state.tally.rows < (counts[held.length] ?? 0)) continue;
    held.push({
      heap: await heapBytes(probed),
      textures: await page.evaluate(() => probes.textureBytes()),
    });
    if (held.length === counts.length) break;
  }
  return held;
}
