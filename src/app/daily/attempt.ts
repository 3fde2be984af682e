import * as v from "valibot";
import { content } from "../../content/index.ts";
import type { Taken } from "../../play/game.ts";
import { choiceOf } from "../../sim/daily/choices.ts";
import { fragmentOf } from "../../sim/daily/link.ts";
import { packRun, replay } from "../../sim/daily/replay.ts";
import { recordDay } from "../../sim/daily/streak.ts";
import type { Profile, Replay, State } from "../../sim/types/index.ts";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const AttemptSchema = v.object({
  rulesVersion: v.literal(content.daily.rulesVersion),
  choices: v.array(v.tuple([Count, v.pipe(Count, v.minValue(1))])),
  /** Whether it was begun on its own day, as that day's first. */
  counts: v.boolean(),
  /** The fragment of the run that it races. */
  rival: v.nullable(v.string()),
  /** The date of the last first attempt that was left unfinished. The profile has only finished ones. */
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

/** The attempt that takes the stored one's place, and so must remember it if it was a first. */
export function newAttempt(
  date: string,
  today: string,
  { days }: Profile,
  replaced: Stored | null,
): Attempt {
  const abandoned =
    replaced?.attempt.counts && isUnderWay(replaced) ? replaced.date : replaced?.attempt.abandoned;
  return {
    rulesVersion: content.daily.rulesVersion,
    choices: [],
    counts: date === today && date !== abandoned && !days.some((day) => day.date === date),
    rival: null,
    ...(abandoned && { abandoned }),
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
  const run = attempt.counts ? finishedRun(attempt, state) : null;
  if (!run) return profile;
  return recordDay(content, profile, {
    date: run.date,
    score: run.score.total,
    won: run.won,
    run: fragmentOf(content, run),
  });
}
