import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import type { View } from "../../../sim/queries.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { landNotes } from "./land-notes.ts";

/** Greets a new leg and tells its rules. It soon clears the landmark, since the top bar has the rules too. */
@customElement("arrival-card")
export class ArrivalCard extends PlayPart {
  static override styles = [
    playing,
    css`
      section.card {
        width: fit-content;
        max-width: min(100% - 1.75rem, 26rem);
        margin: 2.625rem auto 0;
        padding: 0.5rem 0.875rem;
        background: color-mix(in srgb, var(--ground) 86%, transparent);
        font-size: 0.9375rem;
        line-height: 1.2;
        text-align: center;
        animation:
          arrive calc(var(--motion) * 0.7s),
          depart 1s var(--reading) forwards;
      }
      .display {
        margin: 0.125rem 0 0.375rem;
        text-wrap: balance;
      }
      .line {
        margin-block: 0.125rem 0.25rem;
        text-wrap: balance;
      }
      b {
        color: var(--gold);
      }
      @media (max-height: 44em) {
        .display,
        .kicker {
          display: none;
        }
      }
      @media (max-height: 40em) {
        section.card {
          padding-block: 0.25rem;
          font-size: min(0.9375rem, 15px);
          line-height: 1.1;
        }
      }
      @media (min-aspect-ratio: 3/2) {
        section.card {
          max-width: min(32%, 22rem);
          margin-left: 0.875rem;
          text-align: left;
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { content } = view;
    const { leg } = view.state;
    const { number, rank, attempt, biome } = leg;
    // Each rank's rule is told once, on the leg where it begins.
    const isNewRank = number % content.route.length === 1;
    const { night } = view.state.mode;
    const { nights, legs } = content.pilgrimage;
    const told = leg.rules
      .filter(
        (id, index) =>
          !content.ranks.includes(id) || index === 0 || (isNewRank && index === rank - 1),
      )
      // A Night's rules were read when it was chosen.
      .filter((id) => !nights.some(({ rule }) => rule === id));
    const notes = landNotes(this.shell.text, view, told);
    if (notes.length === 0) return nothing;
    const sentences = notes.flatMap(({ lines }) => lines).length;
    const kicker = night
      ? this.say("arrival-night", { night, number, legs: legs.length })
      : this.game.mode.followsRoute && this.say("arrival", { number, rank, attempt });
    return html`<section class="card" style=${styleMap({ "--reading": `${4 + 3 * sentences}s` })}>
      ${kicker ? html`<p class="kicker">${kicker}</p>` : nothing}
      <p class="display">${this.say(`biome-${biome}.arrival`)}</p>
      ${notes.map(
        ({ name, lines }) =>
          html`<p><b>${name}</b></p>
            ${lines.map((line) => html`<p class="line">${line}</p>`)}`,
      )}
    </section>`;
  }
}
