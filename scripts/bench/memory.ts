import type { DebugHooks } from "../../src/app/debug.ts";
import { content } from "../../src/content/index.ts";
import { newJourney } from "../../src/sim/begin.ts";
import type { Command } from "../../src/sim/types/index.ts";
import { Bot } from "../sim/bots/bot.ts";
import { HANDS } from "../sim/bots/hands.ts";
import { play } from "../sim/bots/play.ts";
import { POLICIES } from "../sim/bots/policies.ts";
import { metric, type Probed } from "./frames.ts";

declare const wardenroad: DebugHooks;

export interface Memory {
  readonly heap: number;
  /** The part of the heap that is code, which grows as the engine optimizes more of the game. */
  readonly code: number;
  readonly textures: number;
}

async function codeBytes({ tools }: Probed): Promise<number> {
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
    if (types[type][nodes[at + type]] === "code") bytes += nodes[at + size];
  return bytes;
}

/** The bytes held after each count of rows of one saved journey, with its beats played and drawn. */
export async function memoryAfter(probed: Probed, counts: readonly number[]): Promise<Memory[]> {
  const { page, tools } = probed;
  await page.getByRole("button", { name: "New Game" }).click();
  await page.waitForSelector("html[data-screen=game]");
  const seed = await page.evaluate(() => wardenroad.state()?.seed ?? "");
  const bot = new Bot({ hands: HANDS.expert, policy: POLICIES.planner }, seed);
  const held: Memory[] = [];
  let commands: Command[] = [];
  for (const { command, state } of play({ content, state: newJourney(content, seed) }, bot)) {
    commands.push(command);
    if (state.phase.kind !== "road") continue;
    await page.evaluate(async (given) => {
      const game = wardenroad.app.game.peek();
      for (const next of given) {
        void game?.dispatch(next);
        // Time waits for the bot to answer every blow, or the clock would miss some for it.
        if (wardenroad.phase() === "parry") continue;
        if (next.type === "lane") await (await wardenroad.app.stage()).drawn();
        while (game?.busy.peek()) await Promise.resolve(wardenroad.step(500));
      }
      await (await wardenroad.app.stage()).drawn();
      wardenroad.step(2000);
    }, commands);
    commands = [];
    if (state.tally.rows < (counts[held.length] ?? 0)) continue;
    await tools.send("HeapProfiler.collectGarbage");
    held.push({
      heap: await metric(probed, "JSHeapUsedSize"),
      code: await codeBytes(probed),
      textures: await page.evaluate(() => probes.textureBytes()),
    });
    if (held.length === counts.length) break;
  }
  return held;
}
