import { css, html, nothing } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { icon } from "../../parts/icon.ts";
import "../../parts/key-hint.ts";
import type { Drawn } from "../play-part.ts";
import type { Note } from "../tip.ts";

export const boonStyles = css`
  button.boon {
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
    color: var(--tone);
    font-size: 1.1875rem;
  }
  .seal {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    color: var(--tone);
    font-size: 1.3rem;
  }
  .seal::before {
    position: absolute;
    inset: 15%;
    border: 1.5px solid;
    border-radius: 5px;
    background: var(--ground);
    outline: 1px solid color-mix(in srgb, var(--tone) 35%, transparent);
    outline-offset: 3px;
    content: "";
    rotate: 45deg;
  }
  .seal .icon {
    position: relative;
    fill: color-mix(in srgb, var(--tone) 22%, transparent);
  }
  .boon small {
    margin-top: 0.25rem;
  }
  button.boon.wakes {
    border: 2px solid var(--gold);
  }
  .aside {
    color: var(--gold);
  }
  .wakes .aside {
    width: fit-content;
    padding: 0.15rem 0.5rem;
    border-radius: 6px;
    background: var(--gold);
    color: var(--ground);
  }
  .boon key-hint {
    position: absolute;
    top: 0.5rem;
    right: 0.5rem;
  }
  @media (max-height: 40em) {
    button.boon {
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

interface Offer {
  readonly place: number;
  /** A smaller line at its foot, which stands out if it `wakes` an evolution. */
  readonly aside?: string;
  readonly wakes?: boolean;
  /** For a card that may be pressed several times in quick succession: its `data-repeats`. */
  readonly repeats?: string;
  readonly barred: boolean;
  readonly take: () => void;
}

/** So many choices have a key of their own. */
const KEYED = 6;

/** A card to choose, as boons are. Talents, legacies and the ways on from a fall look the same. */
export function boonCard(
  { sign, name, lines, small = [] }: Note,
  { place, aside, wakes, repeats, barred, take }: Offer,
): Drawn {
  const input = place < KEYED ? `action${place + 1}` : null;
  return html`<button
    class="card boon ${wakes ? "wakes" : ""}"
    style=${styleMap({ "--tone": sign.tone, "--place": place })}
    data-input=${input ?? nothing}
    data-repeats=${repeats ?? nothing}
    aria-disabled=${barred}
    @click=${take}
  >
    <span class="seal">${icon(sign.path)}</span>
    <span>
      <span class="display">${name}</span>
      ${lines.map((line) => html`<span>${line}</span>`)}
      ${small.map((line) => html`<small>${line}</small>`)}
      ${aside ? html`<small class="aside">${aside}</small>` : nothing}
    </span>
    ${input ? html`<key-hint action=${input}></key-hint>` : nothing}
  </button>`;
}
