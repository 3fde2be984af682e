import * as v from "valibot";
import { content } from "../../content/index.ts";
import type { Taken } from "../../play/game.ts";
import { choiceOf } from "../../sim/daily/choices.ts";
import { fragmentOf } from "../../sim/daily/link.ts";
import { packRun, replay } from "../../sim/daily/replay.ts";
import { recordDay, withDaysBegun } from "../../sim/daily/streak.ts";
import type { Profile, Replay, State } from "../../sim/types/index.ts";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const AttemptSchema = v.object({
  rulesVersion: v.literal(content.daily.rulesVersion),
  choices: v.array(v.tuple([Count, v.pipe(Count, v.minValue(1))])),
  /** Whether it was begun on its own day, as that day's first. */
  counts: v.boolean(),
  /** The fragment of the run that it races. */
  rival: v.nullable(v.string()),
  /** Where format 1 noted the last first attempt that was left unfinished. */
  abandoned: v.optional(v.string()),
});

/** What is saved beside the state of a Daily Road, so that it can be scored and shared at its end. */
export type Attempt = v.InferOutput<typeof AttemptSchema>;

/** Null if it is damaged, or was begun under other rules and so could not be replayed. */
export function readAttempt(stored: unknown): Attempt | null {
  return v.is(AttemptSchema, stored) ? stored : null;
}

/** The run that is stored, finished or not. */
export interface Stored {
  readonly date: string;
  readonly state: State;
  readonly attempt: Attempt;
}

export function isUnderWay(stored: Stored): boolean {
  return stored.state.phase.kind !== "ended";
}

/** The dates whose first attempts the stored run shows to have been used. */
export function daysBegunBy(stored: Stored | null): string[] {
  const dates = [stored?.attempt.counts ? stored.date : undefined, stored?.attempt.abandoned];
  return dates.filter((date) => date !== undefined);
}

/** `used` lists the dates whose first attempts have been begun or finished. */
export function newAttempt(date: string, today: string, used: readonly string[]): Attempt {
  return {
    rulesVersion: content.daily.rulesVersion,
    choices: [],
    counts: date === today && !used.includes(date),
    rival: null,
  };
}

export function follow(attempt: Attempt, { before, command }: Taken): Attempt {
  const choice = choiceOf({ content, state: before }, command);
  return choice ? { ...attempt, choices: [...attempt.choices, [...choice]] } : attempt;
}

/** Even the player's own score comes from a replay, so it is the one that a friend will see. */
export function finishedRun(attempt: Attempt, state: State): Replay | null {
  if (!state.mode.date || state.phase.kind !== "ended") return null;
  return replay(content, state.mode.date, packRun(attempt.choices, state));
}

export function reward(profile: Profile, { state }: Taken, attempt: Attempt): Profile {
  if (!attempt.counts || !state.mode.date) return profile;
  const begun = withDaysBegun(profile, [state.mode.date]);
  const run = finishedRun(attempt, state);
  if (!run) return begun;
  return recordDay(content, begun, {
    date: run.date,
    score: run.score.total,
    won: run.won,
    run: fragmentOf(content, run),
  });
}
