import { copyState } from "./copy-state.ts";
import { type Die, dieOf } from "./dice.ts";
import type {
  Content,
  Fight,
  GameEvent,
  LoggedEvent,
  Refusal,
  State,
  Streams,
} from "./types/index.ts";

/** The rules and the state that a query reads. */
export interface View {
  readonly content: Content;
  readonly state: State;
}

/** Told of each event, with the state as it stood at that moment. */
export type Witness = (event: GameEvent, state: State) => void;

/** How one type of command is refused or carried out. `apply` runs only if `refuse` found nothing. */
export interface Handler<Given> {
  refuse(view: View, command: Given): Refusal | null;
  apply(turn: Turn, command: Given): void;
}

/** A fight's log is cut to this many lines, so that no fight can grow a save without end. */
const MOST_LOG_LINES = 600;

export function fightOf({ state }: Pick<View, "state">): Fight {
  if (!state.fight) throw new Error(`The ${state.phase.kind} phase has no fight.`);
  return state.fight;
}

/** One step's working copy of the state, and the events that it has given so far. */
export class Turn implements View {
  readonly content: Content;
  readonly state: State;
  readonly events: GameEvent[] = [];
  /** Triggers now running, so that none can set itself off again. */
  readonly running: string[] = [];
  /** How many of the hero's triggers have been set off by another. */
  chained = 0;
  readonly #witness: Witness | undefined;
  /** The copy of the fight's log that no other state shares, and that may therefore be added to. */
  #ownLog: LoggedEvent[] | null = null;

  constructor({ content, state }: View, witness?: Witness) {
    this.content = content;
    this.state = copyState(state);
    this.#witness = witness;
  }

  die(stream: keyof Streams): Die {
    return dieOf(this.state.dice, stream);
  }

  /** Call it after the change that it tells of. */
  emit(event: GameEvent): void {
    this.events.push(event);
    if (!this.#witness) return;
    this.#witness(event, copyState(this.state));
    this.#ownLog = null;
  }

  /** Emits the event, and writes it in the log if there is a fight to log. */
  log(event: LoggedEvent): void {
    const { fight } = this.state;
    if (fight) {
      const log = fight.log === this.#ownLog ? this.#ownLog : fight.log.slice();
      if (log.push(event) > MOST_LOG_LINES) log.shift();
      fight.log = this.#ownLog = log;
    }
    this.emit(event);
  }
}
