import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { ICONS } from "../../look/icons.ts";
import { COLOURS } from "../../look/tokens.ts";
import { collectionOf, type Find, type Shelf } from "../../sim/pilgrimage/queries.ts";
import { boonStyles, heldCard, slimStyles } from "../game/stops/boon-card.ts";
import { seal } from "../game/stops/seal.ts";
import { playing } from "../game/styles.ts";
import { tabStyles } from "../game/tab-styles.ts";
import "../parts/screen-dialog.ts";
import { findNote, whereToFind } from "../pilgrimage/finds.ts";
import { PilgrimagePart } from "../pilgrimage/pilgrimage-part.ts";
import { PILGRIMAGE_WORDS } from "../pilgrimage/words.ts";

export const words = PILGRIMAGE_WORDS;

const UNKNOWN = { path: ICONS.unknown, tone: COLOURS.muted };

/** All that a hero can hold, found or not. The one that is chosen is told of at the foot. */
@customElement("collection-screen")
export class CollectionScreen extends PilgrimagePart {
  @state() private shelf: Shelf = "boons";
  @state() private chosen: string | undefined;

  static override styles = [
    playing,
    tabStyles,
    boonStyles,
    slimStyles,
    css`
      .tabs {
        flex-wrap: wrap;
        margin: -0.625rem 0 0.625rem;
      }
      .row.tabs button {
        flex: 1 1 auto;
        padding: 0.25rem;
        font-size: min(1rem, 3.7vw);
      }
      .tabs small {
        display: block;
        font-size: 0.85em;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(3.25rem, 1fr));
      }
      li button {
        display: block;
        width: 100%;
        border: 2px solid transparent;
        border-radius: 10px;
      }
      li [aria-pressed="true"] {
        border-color: var(--gold);
      }
      .unfound .seal {
        opacity: 0.3;
      }
      /* As tall as most of its cards, so that the shelf doesn't shift under the finger. */
      .told {
        display: grid;
        flex-basis: 100% !important;
        order: -1;
        min-height: min(7rem, 20dvh);
        max-height: 32dvh;
        overflow: auto;
      }
      @media (min-width: 600px) {
        .told {
          flex-basis: 20rem !important;
          order: 0;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const collection = collectionOf(this.content, this.profile);
    const finds = collection[this.shelf].toSorted((a, b) => Number(b.found) - Number(a.found));
    const chosen = finds.find(({ id }) => id === this.chosen) ?? finds[0];
    const tabs = (Object.keys(collection) as Shelf[]).map((shelf, place) =>
      this.#tab(shelf, place, collection[shelf]),
    );
    return html`<screen-dialog
      tall
      wide
      heading=${this.say("pilgrimage-door-collection")}
      kicker=${this.say("records-kicker")}
    >
      <div class="row tabs">${tabs}</div>
      <ul>
        ${finds.map((find) => html`<li>${this.#tile(find, find === chosen)}</li>`)}
      </ul>
      <div slot="footer" class="told" role="status" tabindex="0">
        ${chosen && this.#told(chosen)}
      </div>
    </screen-dialog>`;
  }

  #tab(shelf: Shelf, place: number, finds: readonly Find[]): TemplateResult {
    const tally = { count: finds.filter(({ found }) => found).length, total: finds.length };
    return html`<button
      data-input="action${place + 1}"
      aria-pressed=${shelf === this.shelf}
      @click=${() => (this.shelf = shelf)}
    >
      <span class="display">${this.say(`collection-${shelf}`)}</span>
      <small>${this.say("records-tally", tally)}</small>
    </button>`;
  }

  #tile({ id, found }: Find, isChosen: boolean): TemplateResult {
    const { sign, name, price } = findNote(this, this.shelf, id);
    return html`<button
      class=${found ? "" : "unfound"}
      aria-label=${found ? name : this.say("collection-unfound")}
      aria-pressed=${isChosen}
      @click=${() => (this.chosen = id)}
    >
      ${seal(found ? sign : { ...sign, tone: UNKNOWN.tone }, found && !!price)}
    </button>`;
  }

  #told({ id, found }: Find): unknown {
    const where = whereToFind(this, this.shelf, id);
    const name = this.say("collection-unfound");
    if (!found) return heldCard({ sign: UNKNOWN, name, lines: [where] });
    const note = findNote(this, this.shelf, id);
    return heldCard(
      { ...note, small: [] },
      {
        look: note.price ? "wild" : undefined,
        priceLabel: this.say("offer.price"),
        aside: this.shelf === "boons" ? "" : where,
      },
    );
  }
}
