import * as v from "valibot";
import type { TakenStep } from "../../play/game.ts";
import type { RunState } from "../../save/format.ts";
import { count, date, flag, whole } from "../../save/shapes.ts";
import { newDaily } from "../../sim/daily/begin.ts";
import { choiceOf } from "../../sim/daily/choices.ts";
import { withRunKept } from "../../sim/daily/group.ts";
import { fragmentOf, MOST_PERFECTS, MOST_ROUNDS, ROW_VALUES } from "../../sim/daily/link.ts";
import { packChoices } from "../../sim/daily/replay.ts";
import { rowsEntered } from "../../sim/daily/rows.ts";
import { rowsPassed, scoreOf } from "../../sim/daily/score.ts";
import { recordDay, withDaysBegun } from "../../sim/daily/streak.ts";
import type { Content, DailyRun, Profile, Standing, State } from "../../sim/types/index.ts";
import type { Opening } from "../runs.ts";

function among<const Value>(values: readonly Value[]): v.GenericSchema<Value> {
  return v.custom<Value>((given) => values.includes(given as Value));
}

const RowSchema = v.object({
  lane: among(ROW_VALUES.lane),
  mark: among(ROW_VALUES.mark),
  won: among(ROW_VALUES.won),
  rounds: whole(0, MOST_ROUNDS),
  perfects: whole(0, MOST_PERFECTS),
});

/** Each field has a fallback, so that no damage to one costs the player the run. */
const AttemptSchema = v.object({
  /** The rules under which it began. */
  rulesVersion: v.fallback(count, 0),
  choices: v.fallback(v.array(v.tuple([count, whole(1)])), []),
  /** The rows that the hero has left behind. Format 1 kept none. */
  rows: v.fallback(v.array(RowSchema), []),
  /** Whether it was begun on its own day, as that day's first. */
  counts: v.fallback(flag, false),
  /** Where format 1 noted the last first attempt that was left unfinished. */
  abandoned: v.fallback(v.optional(date), undefined),
});

/** What is saved beside the state of a Daily Road, so that it can be scored and shared at its end. */
export type Attempt = v.InferOutput<typeof AttemptSchema>;

/** The run that is stored, finished or not. */
export interface Stored {
  readonly date: string;
  readonly state: State;
  readonly attempt: Attempt;
}

export function readStored(run: RunState | null): Stored | null {
  if (!run?.state.mode.date) return null;
  const attempt = v.parse(AttemptSchema, { ...Object(run.extra) });
  return { date: run.state.mode.date, state: run.state, attempt };
}

export function isUnderWay(stored: Stored): boolean {
  return stored.state.phase.kind !== "ended";
}

/** The dates whose first attempts the stored run shows to have been used. */
function daysBegunBy(stored: Stored | null): string[] {
  const dates = [stored?.attempt.counts ? stored.date : undefined, stored?.attempt.abandoned];
  return dates.filter((it) => it !== undefined);
}

/** What decides whether playing a day's road resumes a run, is a first attempt, or is practice. */
export interface Outset {
  readonly date: string;
  readonly today: string;
  readonly profile: Profile;
  readonly stored: Stored | null;
}

function resumable({ stored, date: road }: Outset): Stored | null {
  return stored?.date === road && isUnderWay(stored) ? stored : null;
}

export function standingOf(outset: Outset): Standing {
  const { date: road, today, profile, stored } = outset;
  if (profile.days.some((day) => day.date === road)) return "finished";
  const underWay = resumable(outset);
  if (underWay) return underWay.attempt.counts ? "counts" : "practising";
  if ([...profile.daysBegun, ...daysBegunBy(stored)].includes(road)) return "abandoned";
  if (road !== today) return road < today ? "past" : "early";
  return "counts";
}

/** Carries on the road's run if it is under way, whatever rules it began under, or else begins one. */
export function openAttempt(content: Content, outset: Outset): Opening<Attempt> {
  const mayCount = standingOf(outset) === "counts";
  const resumed = resumable(outset);
  const { rulesVersion } = content.daily;
  const begun = [...daysBegunBy(outset.stored), ...(mayCount ? [outset.date] : [])];
  return {
    resumes: !!resumed,
    change: (profile) => withDaysBegun(profile, begun),
    state: resumed?.state ?? newDaily(content, outset.date),
    extra: { rulesVersion, choices: [], rows: [], ...resumed?.attempt, counts: mayCount },
  };
}

export function follow(
  content: Content,
  attempt: Attempt,
  { before, command }: TakenStep,
): Attempt {
  const choice = choiceOf({ content, state: before }, command);
  if (!choice) return attempt;
  const rows = command.type === "lane" ? rowsEntered(before, attempt.rows) : attempt.rows;
  return { ...attempt, rows, choices: [...attempt.choices, [...choice]] };
}

/** Null until the run has ended. */
export function finishedRun(content: Content, attempt: Attempt, state: State): DailyRun | null {
  const { mode, phase, hero, tally } = state;
  if (!mode.date || phase.kind !== "ended") return null;
  const { rulesVersion } = content.daily;
  const spansUpdate = attempt.rulesVersion !== rulesVersion;
  const loss = hero.health > 0 ? "outOfOil" : "fell";
  return {
    date: mode.date,
    rulesVersion,
    spansUpdate,
    practice: !attempt.counts,
    widened: tally.widened,
    untimed: tally.untimed,
    ending: phase.outcome === "won" ? "won" : loss,
    rows: rowsEntered(state, attempt.rows),
    choices: spansUpdate ? null : packChoices(attempt.choices, state),
  };
}

/** Keeps a run that has just ended. A first attempt is recorded as its day's, and paid. */
export function withRunFinished(content: Content, profile: Profile, run: DailyRun): Profile {
  const kept = withRunKept(profile, run, true);
  if (run.practice) return kept;
  return recordDay(content, kept, {
    date: run.date,
    score: scoreOf(rowsPassed(run)).total,
    won: run.ending === "won",
    run: fragmentOf(run),
  });
}
