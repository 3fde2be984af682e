import { css, html, nothing } from "lit";
import { sections } from "../../list-styles.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { boonStyles, slimStyles } from "../stops/boon-card.ts";
import { playing } from "../styles.ts";

/** Base of the build screen's pages. */
export abstract class BuildPage extends PlayPart {
  protected override readonly immediate = true;

  static override styles = [
    playing,
    boonStyles,
    slimStyles,
    sections,
    css`
      .cards {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
        gap: 0.5rem;
      }
      .rule {
        display: block;
        margin-bottom: 0.5rem;
      }
      /* In a fight nothing can be changed, but all of it is still read. */
      button.boon[aria-disabled="true"] {
        opacity: 1;
      }
    `,
  ];

  /** A heading over cards, with a line that says how they work. Nothing, if there are no cards. */
  protected section(heading: string, cards: readonly Drawn[], rule: Drawn | string = ""): Drawn {
    if (cards.length === 0) return nothing;
    return html`<h2 class="kicker">${heading}</h2>
      ${typeof rule === "string" ? rule && html`<small class="rule">${rule}</small>` : rule}
      <div class="cards">${cards}</div>`;
  }
}
