import { ASSIST_WIDTHS } from "../fixed.ts";
import { type Digit, DigitReader, pack } from "../links/digits.ts";
import { nth } from "../lookup.ts";
import { step } from "../step.ts";
import type { Command, Content, DailyRun, Replay, RowRecord, State } from "../types/index.ts";
import { newDaily } from "./begin.ts";
import { choiceCount, commandsFor } from "./choices.ts";
import { fragmentOf } from "./link.ts";
import { rowsEntered } from "./rows.ts";

/** A whole run as one number, in which each choice is a digit with as many values as it had options. */
export function packChoices(choices: readonly Digit[], { assists, tally }: State): bigint {
  const width = tally.widened ? Math.max(1, ASSIST_WIDTHS.indexOf(assists.widen)) : 0;
  return pack([[width, ASSIST_WIDTHS.length], ...choices]);
}

/** Whether any of the run was played under rules other than these. */
export function hasRoadChanged(content: Content, run: DailyRun): boolean {
  return run.spansUpdate || run.rulesVersion !== content.daily.rulesVersion;
}

/** Plays the run's choices through the rules. Null unless they give the very rows that it records. */
export function replay(content: Content, run: DailyRun): Replay | null {
  if (run.choices === null || hasRoadChanged(content, run)) return null;
  const digits = new DigitReader(run.choices);
  let state = newDaily(content, run.date);
  let rows: RowRecord[] = [];
  const commands: Command[] = [];
  const take = (command: Command): boolean => {
    const result = step(content, state, command);
    if ("refused" in result) return false;
    if (command.type === "lane") rows = rowsEntered(state, rows);
    commands.push(command);
    state = result.state;
    return true;
  };

  const widen = nth(ASSIST_WIDTHS, digits.take(ASSIST_WIDTHS.length));
  take({ type: "assist", assists: { ...state.assists, widen } });
  while (state.phase.kind !== "ended") {
    const view = { content, state };
    if (!commandsFor(view, digits.take(choiceCount(view)))?.every(take)) return null;
  }
  const isSame = fragmentOf({ ...run, rows: rowsEntered(state, rows) }) === fragmentOf(run);
  return digits.left === 0n && isSame ? { date: run.date, commands, state } : null;
}
