import { css, html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import "../../parts/key-hint.ts";
import { splitAtRises } from "../../../text/describe/boons.ts";
import { toned } from "../bits.ts";
import type { Drawn } from "../play-part.ts";
import type { Note } from "../tip.ts";
import { type Rank, rankMark, seal, sealStyles } from "./seal.ts";

const card = css`
  :is(button, div).boon {
    position: relative;
    display: grid;
    grid-template-columns: 3.5rem minmax(0, 1fr);
    align-items: center;
    gap: 0.75rem;
    min-height: 5.5rem;
    border-color: color-mix(in srgb, var(--tone) 60%, var(--ground));
    border-radius: 14px;
    background:
      radial-gradient(
        9rem 130% at 2.5rem 50%,
        color-mix(in srgb, var(--tone) 26%, transparent),
        transparent
      ),
      var(--panel);
    line-height: 1.2;
    text-align: left;
    animation: arrive calc(var(--motion) * 0.4s) calc(var(--motion) * var(--place) * 90ms) backwards;
  }
  .boon > span > * {
    display: block;
  }
  .boon .display {
    margin-bottom: 0.15rem;
    /* The darkest elements would not stand out from the panel by themselves. */
    color: color-mix(in srgb, var(--tone) 80%, var(--cream));
    font-size: 1.1875rem;
  }
  .boon small {
    margin-top: 0.25rem;
  }
  .aside {
    color: var(--gold);
  }
  .boon .tag {
    width: fit-content;
    margin: 0 0 0.3rem;
    padding: 0.1rem 0.5rem;
    border-radius: 6px;
    background: var(--tag, var(--tone));
    color: var(--ground);
    font-weight: 700;
  }
  .boon .risen {
    color: var(--leaf);
    font-weight: 700;
  }
  .boon .price b {
    font-weight: 700;
  }
  .boon .price {
    margin-top: 0.35rem;
    padding-top: 0.3rem;
    border-top: 1px dashed color-mix(in srgb, var(--rose) 55%, transparent);
    color: var(--rose);
  }
  .boon.card.fuses {
    border: 2px solid var(--gold);
    box-shadow: 0 0 1.25rem color-mix(in srgb, var(--gold) 40%, transparent);
    --tag: var(--gold);
  }
  /* Cut corners, a doubled edge and a barbed seal, so that it is told apart without its colour. */
  .boon.card.wild {
    border: 4px double var(--rose);
    border-radius: 2px 22px;
    background:
      repeating-linear-gradient(125deg, transparent 0 0.7rem, #e2452f17 0.7rem 1.4rem),
      radial-gradient(
        11rem 150% at 2.5rem 50%,
        color-mix(in srgb, var(--tone) 30%, transparent),
        transparent
      ),
      #22060f;
    box-shadow: 0 0 1.25rem color-mix(in srgb, var(--blood) 45%, transparent);
    --tag: var(--rose);
  }
  .boon.card.chosen {
    border: 2px solid var(--gold);
  }
  .boon key-hint {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
  }
  @media (max-height: 40em) {
    :is(button, div).boon {
      grid-template-columns: 2.75rem minmax(0, 1fr);
      gap: 0.5rem;
      min-height: 4rem;
      padding: 0.4rem 0.5rem;
      font-size: 0.9375rem;
    }
    .seal {
      font-size: 1rem;
    }
  }
`;

export const boonStyles = [sealStyles, card];

/** For a list that may be long, such as all the boons that are held. */
export const slimStyles = css`
  :is(button, div).boon {
    grid-template-columns: 2.75rem minmax(0, 1fr);
    gap: 0.625rem;
    min-height: 0;
    padding: 0.45rem 0.625rem;
    font-size: 0.9375rem;
    animation: none;
  }
  .boon .seal {
    font-size: 1rem;
  }
  .boon .display {
    margin-bottom: 0;
    font-size: 1.0625rem;
  }
`;

/** What a card shows besides its note. */
export interface Face {
  readonly look?: "wild" | "fuses" | "chosen" | undefined;
  /** A word or two that stand out over the name. */
  readonly tag?: string;
  readonly rank?: Rank;
  /** The word that leads a wild boon's price. */
  readonly priceLabel?: string;
  /** A smaller line at its foot. */
  readonly aside?: string;
  readonly foot?: Drawn;
}

interface Offer extends Face {
  /** Among the choices that have keys, if it is one of them. */
  readonly place?: number | undefined;
  /** For a card that may be pressed several times in quick succession: its `data-repeats`. */
  readonly repeats?: string;
  /** For a card that is a switch. */
  readonly pressed?: boolean;
  readonly barred: boolean;
  readonly take: () => void;
}

/** So many choices have a key of their own. */
const KEYED = 6;

function withRisesLit(line: string): Drawn {
  const pieces = splitAtRises(line).map((piece, at) =>
    at % 3 === 0 ? piece : html`<b class=${at % 3 === 1 ? "muted" : "risen"}>${piece}</b>`,
  );
  return html`<span>${pieces}</span>`;
}

function face(note: Note, { look, tag, rank, priceLabel, aside, foot }: Face): Drawn {
  const { sign, name, lines, price, small = [] } = note;
  return html`${seal(sign, look === "wild")}
    <span>
      ${tag ? html`<small class="tag">${tag}</small>` : nothing}
      <span class="display">${name} ${rank ? rankMark(rank) : nothing}</span>
      ${lines.map(withRisesLit)}
      ${price ? html`<span class="price"><b>${priceLabel}</b> ${price}</span>` : nothing}
      ${small.map((line) => html`<small>${line}</small>`)}
      ${aside ? html`<small class="aside">${aside}</small>` : nothing} ${foot}
    </span>`;
}

/** A card to choose, as boons are. Talents, trophies, legacies and the ways on from a fall look the same. */
export function boonCard(note: Note, offer: Offer): Drawn {
  const { place, look, repeats, pressed, barred, take } = offer;
  const input = place !== undefined && place < KEYED ? `action${place + 1}` : null;
  return html`<button
    class="card boon ${look}"
    style=${styleMap({ "--tone": note.sign.tone, "--place": place ?? 0 })}
    data-input=${input ?? nothing}
    data-repeats=${repeats ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${barred}
    @click=${take}
  >
    ${face(note, offer)} ${input ? html`<key-hint action=${input}></key-hint>` : nothing}
  </button>`;
}

/** The same card, only to be read. */
export function heldCard(note: Note, shown: Face = {}): Drawn {
  return html`<div class="card boon ${shown.look}" style=${toned(note.sign.tone)}>
    ${face(note, shown)}
  </div>`;
}
