import { step } from "../step.ts";
import type { Command, Content, GameEvent, Lane, State } from "../types/index.ts";
import { newDaily } from "./begin.ts";
import { type Choice, choiceCount, commandsFor } from "./choices.ts";
import { type Score, scoreOf } from "./score.ts";

/** How the hero came out of a row. It tells nothing of the lane taken. */
export type Mark = "hale" | "worn" | "spent" | "fallen" | "crowned";

/** A finished run, as the rules replayed it. */
export interface Run {
  readonly date: string;
  readonly commands: readonly Command[];
  readonly state: State;
  readonly won: boolean;
  readonly score: Score;
  /** One of each for every row entered, the Warden's included. */
  readonly lanes: readonly Lane[];
  readonly marks: readonly Mark[];
}

const WIDTHS = [100, 150, 200];

/** A whole run as one number, in which each choice is a digit with as many values as it had options. */
export function packRun(choices: readonly Choice[], { assists, tally }: State): bigint {
  const width = tally.widened ? Math.max(1, WIDTHS.indexOf(assists.widen)) : 0;
  const digits: Choice[] = [[width, WIDTHS.length], ...choices];
  return digits.reduceRight((later, [taken, outOf]) => later * BigInt(outOf) + BigInt(taken), 0n);
}

function markOf({ hero }: State): Mark {
  if (hero.health * 3 > hero.maxHealth * 2) return "hale";
  return hero.health * 3 > hero.maxHealth ? "worn" : "spent";
}

/** Plays a packed run through the rules. Null if the number is not a run of that day's road. */
export function replay(content: Content, date: string, packed: bigint): Run | null {
  const takeDigit = (outOf: number): number => {
    const digit = Number(packed % BigInt(outOf));
    packed /= BigInt(outOf);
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

  take({ type: "assist", assists: { ...state.assists, widen: WIDTHS[takeDigit(WIDTHS.length)] ?? 100 } });
  while (state.phase.kind !== "ended") {
    const view = { content, state };
    if (!commandsFor(view, takeDigit(choiceCount(view)))?.every(take)) return null;
  }
  if (packed !== 0n) return null;
  const won = state.phase.outcome === "won";
  return {
    date,
    commands,
    state,
    won,
    score: scoreOf(events, state),
    lanes: events.flatMap((event) => (event.type === "laneTaken" ? event.lane : [])),
    marks: [...marks, won ? "crowned" : "fallen"],
  };
}
