import { css, type ReactiveController } from "lit";
import type { View } from "../../sim/queries.ts";
import type { Phase } from "../../sim/types/index.ts";
import type { PlayPart } from "./play-part.ts";
import { boonStyles } from "./stops/boon-card.ts";
import { playing } from "./styles.ts";

/** A column of choices, with what leads up to them. */
export const deciding = [
  playing,
  boonStyles,
  css`
    div {
      display: grid;
      gap: 0.5rem;
    }
    button.boon {
      min-height: 0;
      padding-block: 0.5rem;
    }
  `,
];

/** For a screen that stands for one phase of the rules, and closes once its choice has been made. */
export class Decision implements ReactiveController {
  readonly #screen: PlayPart;
  readonly #phase: Phase["kind"];
  #asked: View | undefined;

  constructor(screen: PlayPart, phase: Phase["kind"]) {
    this.#screen = screen;
    this.#phase = phase;
    screen.addController(this);
  }

  /** The game as it last stood in the phase, so that the screen doesn't change as it closes. */
  view(): View | undefined {
    const { view } = this.#screen;
    if (view.state.phase.kind === this.#phase) this.#asked = view;
    return this.#asked;
  }

  hostUpdated(): void {
    const { flow, game } = this.#screen.shell;
    const phase = game.peek()?.state.peek().phase.kind;
    if (this.#asked && phase && phase !== this.#phase) void flow.act("resume");
  }
}
