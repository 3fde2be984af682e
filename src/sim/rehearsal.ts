import { settleFight } from "./fight/ending.ts";
import { gainsOf } from "./gains.ts";
import type { Played } from "./records.ts";
import { carryOut, refusalOf } from "./step.ts";
import { Turn, type View } from "./turn.ts";
import type { Command, Content, Gains, GameEvent, Refusal, State } from "./types/index.ts";

/**
 * Play on a copy, from which every preview is read. It knows what the dice will do, so a preview
 * takes from it only what no die decides.
 */
export class Rehearsal implements View, Played {
  readonly content: Content;
  readonly before: State;
  readonly events: GameEvent[] = [];
  state: State;

  constructor({ content, state }: View) {
    this.content = content;
    this.before = this.state = state;
  }

  /** Plays it even where it can't be afforded, since a barred card still says what it would do. */
  play(command: Command): this {
    return this.#follow(carryOut(this, command));
  }

  /** Plays what is no command, such as one chosen outcome of a gamble. */
  suppose(happen: (turn: Turn) => void): this {
    const turn = new Turn(this);
    happen(turn);
    settleFight(turn);
    return this.#follow(turn);
  }

  #follow({ state, events }: Turn): this {
    this.state = state;
    this.events.push(...events);
    return this;
  }
}

export interface Preview {
  readonly gains: Gains;
  readonly after: State;
  readonly refusal: Refusal | null;
}

/** What a command of the present phase would do. */
export function preview(view: View, command: Command): Preview {
  const played = new Rehearsal(view).play(command);
  return { gains: gainsOf(played), after: played.state, refusal: refusalOf(view, command) };
}
