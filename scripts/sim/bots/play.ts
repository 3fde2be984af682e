import { lengthsOf } from "../../../src/play/pacing.ts";
import { nth, PARRY, type View } from "../../../src/sim/queries.ts";
import { step } from "../../../src/sim/step.ts";
import type { Blow, Command, Content, GameEvent, State } from "../../../src/sim/types/index.ts";
import type { Bot } from "./bot.ts";

/** Milliseconds that a player is taken to think before anything but a parry. */
const THINKING = 2000;

/** One command of a bot's, and all that came of it. */
export interface Played {
  readonly content: Content;
  readonly before: State;
  readonly command: Command;
  readonly events: readonly GameEvent[];
  readonly state: State;
}

/** Plays until the run ends, or the caller stops asking. */
export function* play({ content, state }: View, bot: Bot): Generator<Played, void> {
  while (state.phase.kind !== "ended") {
    const before = state;
    const command = bot.next({ content, state });
    const result = step(content, state, command);
    if ("refused" in result) {
      throw new Error(`${JSON.stringify(command)} was refused: ${result.refused}.`);
    }
    state = result.state;
    yield { content, before, command, events: result.events, state };
  }
}

function endOf({ at, style }: Blow): number {
  return style === "beam" ? at + PARRY.beam : at;
}

/** The milliseconds that it takes at normal speed: thought or wind-up, then the beats. */
export function timeOf({ content, before, events, state }: Played): number {
  // Between the blows of one move the beats take no time, so the last blow stands for them all.
  if (state.phase.kind === "parry" && state.phase.attack.graded > 0) return 0;
  const lead = before.phase.kind === "parry" ? endOf(nth(before.phase.attack.blows, 0)) : THINKING;
  return lengthsOf(content, events).reduce((time, length) => time + length, lead);
}
