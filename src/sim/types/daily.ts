import type { Command } from "./command.ts";
import type { Stretch } from "./content.ts";
import type { Lane, State } from "./state.ts";
import type { Kit } from "./walker.ts";

/** All that sets one day's road apart. The date alone decides it. */
export interface Day extends Stretch {
  readonly date: string;
  readonly seed: string;
  /** A percent on its foes' health and power. */
  readonly strength: number;
  readonly walker: string;
  readonly twist: string;
  readonly kit: Kit;
}

export type ScorePart = "rows" | "fights" | "terms" | "perfects" | "rounds";

export interface Score {
  readonly parts: Readonly<Record<ScorePart, { readonly count: number; readonly points: number }>>;
  readonly total: number;
}

/** How much health a row left the hero. It tells nothing of the lane taken. */
export type Mark = "hale" | "worn" | "spent";

/** What a race needs to know of one row. None of it needs the rules to be understood. */
export interface RowRecord {
  /** Null for a row that was walked before lanes were noted. */
  readonly lane: Lane | null;
  readonly mark: Mark;
  /** The kind of fight won on it, if one was. */
  readonly won: "monster" | "elite" | "warden" | null;
  readonly rounds: number;
  /** The Perfects that score. */
  readonly perfects: number;
}

export type Ending = "won" | "fell" | "outOfOil";

/** A finished Daily Road: exactly what its link carries. */
export interface DailyRun {
  readonly date: string;
  /** The rules under which it ended, and whether it began under others. */
  readonly rulesVersion: number;
  readonly spansUpdate: boolean;
  /** Whether it was anything but a first attempt, begun on its own day. */
  readonly practice: boolean;
  readonly widened: boolean;
  readonly untimed: boolean;
  readonly ending: Ending;
  /** Every row entered, the Warden's included. Unless the run was won, the last was not passed. */
  readonly rows: readonly RowRecord[];
  /** All of its choices as one number, which only its own rules can replay. Null if left out. */
  readonly choices: bigint | null;
}

/** A run as the rules played it again, to its last state. */
export interface Replay {
  readonly date: string;
  readonly commands: readonly Command[];
  readonly state: State;
}

/** A run in a day's table. */
export interface Entrant {
  readonly run: DailyRun;
  /** The fragment of its link, by which the profile knows it. */
  readonly fragment: string;
  readonly own: boolean;
  /** What the player has called a friend, or "". */
  readonly name: string;
  /** Friends are numbered from 1, by when their runs were first opened, until they have names. */
  readonly number: number;
  readonly score: Score;
  /** Shared by equal scores. Practice has none. */
  readonly place: number | null;
}

/** `counts`, or else the reason that a run on a road would be practice. */
export type Standing = "counts" | "finished" | "practising" | "abandoned" | "past" | "early";
