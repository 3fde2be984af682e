import { css } from "lit";
import type { View } from "../../sim/queries.ts";
import type { Phase } from "../../sim/types/index.ts";
import type { Drawn } from "./play-part.ts";
import { PlayScreen } from "./play-screen.ts";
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

/** A screen that stands for one phase of the rules, and closes once its choice has been made. */
export abstract class DecisionScreen extends PlayScreen {
  protected abstract readonly phase: Phase["kind"];
  #asked: Drawn | undefined;

  protected abstract ask(view: View): Drawn;

  protected draw(view: View): Drawn {
    const { flow } = this.shell;
    if (view.state.phase.kind === this.phase) return (this.#asked = this.ask(view));
    if (!this.#asked) return this.nothingToShow();
    queueMicrotask(() => void flow.act("resume"));
    return this.#asked;
  }
}
