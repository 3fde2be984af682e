import { ASSIST_WIDTHS } from "../fixed.ts";
import { step } from "../step.ts";
import type { Command, Content, GameEvent, Mark, Replay, State } from "../types/index.ts";
import { newDaily } from "./begin.ts";
import { type Choice, choiceCount, commandsFor } from "./choices.ts";
import { scoreOf } from "./score.ts";

/** A whole run as one number, in which each choice is a digit with as many values as it had options. */
export function packRun(choices: readonly Choice[], { assists, tally }: State): bigint {
  const width = tally.widened ? Math.max(1, ASSIST_WIDTHS.indexOf(assists.widen)) : 0;
  const digits: Choice[] = [[width, ASSIST_WIDTHS.length], ...choices];
  return digits.reduceRight((later, [taken, outOf]) => later * BigInt(outOf) + BigInt(taken), 0n);
}

function markOf({ hero }: State): Mark {
  if (hero.health * 3 > hero.maxHealth * 2) return "hale";
  return hero.health * 3 > hero.maxHealth ? "worn" : "spent";
}

/** Plays a packed run through the rules. Null if the number is not a run of that day's road. */
export function replay(content: Content, date: string, packed: bigint): Replay | null {
  let left = packed;
  const takeDigit = (outOf: number): number => {
    const digit = Number(left % BigInt(outOf));
    left /= BigInt(outOf);
    return digit;
  };
  let state = newDaily(content, date);
  const commands: Command[] = [];
  const events: GameEvent[] = [];
  const marks: Mark[] = [];
  const take = (command: Command): boolean => {
    const result = step(content, state, command);
    if ("refused" in result) return false;
    if (command.type === "lane" && state.row > 0) marks.push(markOf(state));
    commands.push(command);
    events.push(...result.events);
    state = result.state;
    return true;
  };

  take({
    type: "assist",
    assists: { ...state.assists, widen: ASSIST_WIDTHS[takeDigit(ASSIST_WIDTHS.length)] ?? 100 },
  });
  while (state.phase.kind !== "ended") {
    const view = { content, state };
    if (!commandsFor(view, takeDigit(choiceCount(view)))?.every(take)) return null;
  }
  if (left !== 0n) return null;
  const won = state.phase.outcome === "won";
  return {
    date,
    packed,
    commands,
    state,
    won,
    score: scoreOf(events, state),
    lanes: events.flatMap((event) => (event.type === "laneTaken" ? event.lane : [])),
    marks: [...marks, won ? "crowned" : "fallen"],
  };
}
