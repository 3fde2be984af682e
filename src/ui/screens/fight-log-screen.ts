import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { HERO } from "../../sim/queries.ts";
import type { LoggedEvent } from "../../sim/types/index.ts";
import { facts } from "../game/bits.ts";
import { condensed } from "../game/condense.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { eventLine } from "../game/event-line.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { playing } from "../game/styles.ts";
import "../parts/screen-dialog.ts";

export const words = ["rules", "foes", "boons", "items", "play", "recap"];

interface Round {
  readonly round: number;
  readonly events: LoggedEvent[];
}

/** A very long log has lost its oldest lines, and may begin part-way through a round. */
function roundsOf(log: readonly LoggedEvent[], last: number): Round[] {
  const first = log.find((event) => event.type === "roundBegun")?.round ?? last + 1;
  const rounds: Round[] = [{ round: first - 1, events: [] }];
  for (const event of log) {
    if (event.type === "roundBegun") rounds.push({ round: event.round, events: [] });
    else rounds.at(-1)?.events.push(event);
  }
  return rounds.filter(({ events }) => events.length > 0);
}

function lookOf(event: LoggedEvent): string {
  if (event.type === "acted" || event.type === "moved" || event.type === "finisher") return "deed";
  return event.type === "hurt" && event.who === HERO ? "harm" : "";
}

/** Every round of the fight under way or just ended, the latest first. */
@customElement("fight-log-screen")
export class FightLogScreen extends PlayPart {
  protected override readonly immediate = true;

  static override styles = [
    playing,
    css`
      h2.kicker {
        margin: 0.875rem 0 0.25rem;
      }
      li {
        padding-left: 0.75rem;
        border-left: 2px solid var(--line);
        color: var(--muted);
      }
      .deed {
        margin: 0.25rem 0 0.125rem;
        padding: 0;
        border: 0;
        color: var(--cream);
      }
      .harm {
        color: var(--rose);
      }
    `,
  ];

  protected override drawWithoutGame(): Drawn {
    return emptyDialog(this, "fight-log");
  }

  protected draw(): Drawn {
    const { fight } = this.game.shown.value;
    if (!fight) return emptyDialog(this, "fight-log");
    const { log, round, dealt, taken, parries, blows } = fight;
    const rounds = roundsOf(log, round).toReversed();
    const summary = facts(
      this.say("recap-dealt", { dealt, taken }),
      blows > 0 && this.say("recap-parries", { parries, blows }),
    );
    return html`<screen-dialog heading=${this.say("fight-log")}>
      <p>${summary}</p>
      ${rounds.map((each) => this.#round(each))}
    </screen-dialog>`;
  }

  #round({ round, events }: Round): Drawn {
    const lines = condensed(events.map((event) => ({ event }))).map(
      ({ event }) =>
        html`<li class=${lookOf(event)}>${eventLine(this.shell.text, this.view.state, event)}</li>`,
    );
    return html`<h2 class="kicker">${this.say("fight-round", { round })}</h2>
      <ol>
        ${lines}
      </ol>`;
  }
}
