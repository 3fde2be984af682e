import type { ReadonlySignal, Signal } from "@preact/signals-core";
import type { Content, Day, Reading, Replay, State } from "../../sim/types/index.ts";

/** The road on offer: today's, or the one that a friend's link names. */
export interface Road extends Day {
  readonly rival: Replay | null;
  /** What was wrong with the link last given, if anything. */
  readonly problem: Exclude<Reading["kind"], "run"> | null;
}

export interface Result {
  readonly run: Replay;
  /** A day's first attempt, a later one, or a friend's run that was only watched. */
  readonly as: "counted" | "practice" | "watched";
  readonly rival: Replay | null;
}

/** What the Daily Road's screens can see and ask for. */
export interface DailyController {
  readonly content: Content;
  /** The local date, and the whole minutes until the next. */
  readonly today: ReadonlySignal<{ readonly date: string; readonly minutesLeft: number }>;
  readonly streak: ReadonlySignal<number>;
  readonly bankedDays: ReadonlySignal<number>;
  readonly road: ReadonlySignal<Road>;
  /** The date of a run that was begun and not finished. */
  readonly unfinished: ReadonlySignal<string | null>;
  /** The date whose first attempt was left for another road, and so never counted. */
  readonly abandoned: ReadonlySignal<string | null>;
  /** The friend's run that the game in play is racing. */
  readonly ghost: ReadonlySignal<Replay | null>;
  /** The first attempt at the road on offer, or failing that the last run finished on it. */
  readonly past: ReadonlySignal<Result | null>;
  /** What the result screen shows. */
  readonly result: Signal<Result | null>;
  /** Reads again what is stored, which another tab may have changed. */
  refresh(): Promise<void>;
  openDate(date: string): void;
  openLink(text: string): void;
  /** Starts the road's run, resumed if it is under way. False if another screen took over instead. */
  play(): Promise<boolean>;
  watch(result: Result): void;
  linkTo(run: Replay): string;
  oilLeft(state: State): number;
}
