import { newJourney } from "../../../src/sim/begin.ts";
import { step } from "../../../src/sim/step.ts";
import type { Command, Content, State } from "../../../src/sim/types/index.ts";
import { Bot } from "../bots/bot.ts";
import { play } from "../bots/play.ts";
import { REFERENCE } from "../bots/policies.ts";
import { meanOf } from "../finding.ts";
import { LEGS, type Target } from "../study.ts";

interface Recording {
  readonly start: State;
  readonly commands: readonly Command[];
}

function record(content: Content, seed: string): Recording {
  const start = newJourney(content, seed);
  const commands: Command[] = [];
  for (const { command, state } of play({ content, state: start }, new Bot(REFERENCE, seed))) {
    if (state.leg.number > LEGS) break;
    commands.push(command);
  }
  return { start, commands };
}

/** Thousands of commands a second of CPU time, with no bot to wait for. */
function replayRate(content: Content, { start, commands }: Recording): number {
  const began = process.cpuUsage();
  let state = start;
  for (const command of commands) {
    const result = step(content, state, command);
    if ("state" in result) state = result.state;
  }
  const { user, system } = process.cpuUsage(began);
  return (1000 * commands.length) / (user + system);
}

export const speed: Target = {
  id: "speed",
  title: "The rules alone",
  measure(study) {
    // All are recorded first, so that the compiler's own work is over before any is timed.
    const recordings = study.seeds(6).map((seed) => record(study.content, seed));
    const rates = recordings.map((recording) => replayRate(study.content, recording));
    // It has no band, since it would fail the game for a slow machine.
    return [{ claim: "thousand commands a second", ...meanOf(rates), of: "journeys" }];
  },
};
