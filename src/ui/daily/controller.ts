import type { ReadonlySignal } from "@preact/signals-core";
import type {
  Content,
  DailyLink,
  Day,
  Entrant,
  LinkProblem,
  Standing,
  State,
} from "../../sim/types/index.ts";

/** The runs known for one day. */
export interface Group {
  readonly entrants: readonly Entrant[];
  /** Those that the day's table shows, in its order. */
  readonly table: readonly Entrant[];
  /** The friend whose link was opened last. */
  readonly rival: Entrant | undefined;
  /** The player's run that counts, or failing that their latest. */
  readonly own: Entrant | undefined;
}

/** The road on offer: today's, or the one that a link names. */
export interface Road extends Day, Group {
  readonly standing: Standing;
  /** The run whose link was opened last. It may be the player's own. */
  readonly opened: Entrant | undefined;
  /** What must be said of the link last given, if anything. */
  readonly notice: LinkProblem | "noGhost" | null;
}

export interface Result extends Day, Group {
  readonly shown: Entrant;
}

/** What the Daily Road's screens can see and ask for. */
export interface DailyController {
  readonly content: Content;
  readonly longestName: number;
  /** The local date, and the whole minutes until the next. */
  readonly today: ReadonlySignal<{ readonly date: string; readonly minutesLeft: number }>;
  readonly streak: ReadonlySignal<number>;
  readonly bankedDays: ReadonlySignal<number>;
  readonly road: ReadonlySignal<Road>;
  /** The date of a run that was begun and not finished. */
  readonly unfinished: ReadonlySignal<string | null>;
  /** The friends' runs that the game in play is racing, best first. */
  readonly ghosts: ReadonlySignal<readonly Entrant[]>;
  /** What the result screen shows. */
  readonly result: ReadonlySignal<Result | null>;
  /** Reads again what is stored, which another tab may have changed. */
  refresh(): Promise<void>;
  openDate(date: string): void;
  /** Keeps every run that these links hold, and offers the road of the last. */
  openLinks(links: readonly DailyLink[]): Promise<void>;
  /** Offers today's road, and says why the address's link would not open. */
  explain(problem: LinkProblem): void;
  name(friend: Entrant, typed: string): Promise<void>;
  /** Starts the road's run, resumed if it is under way. False if another screen took over instead. */
  play(): Promise<boolean>;
  /** Makes this run the result. */
  show(entrant: Entrant): void;
  hasRoadChanged(entrant: Entrant): boolean;
  canWatch(entrant: Entrant): boolean;
  /** Starts its replay. False if its choices don't give the run that it records. */
  watch(entrant: Entrant): boolean;
  /** The points by which the game in play leads a ghost, once each has passed the present row. */
  leadOver(ghost: Entrant, state: State): number;
  linkTo(entrant: Entrant): string;
  oilLeft(state: State): number;
}
