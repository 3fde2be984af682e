import { newJourney } from "../../../src/sim/begin.ts";
import { step } from "../../../src/sim/step.ts";
import type { Command, Content } from "../../../src/sim/types/index.ts";
import { Bot } from "../bots/bot.ts";
import { play } from "../bots/play.ts";
import { REFERENCE } from "../bots/policies.ts";
import { meanOf } from "../finding.ts";
import { LEGS, type Target } from "../study.ts";

/** Thousands of commands a second of CPU time, replaying a journey with no bot to wait for. */
function replayRate(content: Content, seed: string): number {
  let state = newJourney(content, seed);
  const commands: Command[] = [];
  for (const played of play({ content, state }, new Bot(REFERENCE, seed))) {
    if (played.state.leg.number > LEGS) break;
    commands.push(played.command);
  }
  const began = process.cpuUsage();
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
    const rates = study.seeds(20).map((seed) => replayRate(study.content, seed));
    // It has no band, since it would fail the game for a slow machine.
    return [{ claim: "thousand commands a second", ...meanOf(rates), of: "journeys" }];
  },
};
