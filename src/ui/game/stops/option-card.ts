import { css, html, nothing } from "lit";
import "../../parts/key-hint.ts";
import { count, type Sign } from "../bits.ts";
import type { Drawn } from "../play-part.ts";

export const optionStyles = css`
  .options {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4375rem;
  }
  .option {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.15rem;
    min-height: 7.25rem;
    padding-inline: 0.3rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .option .display {
    font-size: clamp(0.875rem, 4.3vw, 1.125rem);
  }
  .option key-hint {
    position: absolute;
    top: 0.3rem;
    left: 0.35rem;
  }
`;

interface Option {
  readonly place: number;
  readonly sign: Sign;
  readonly name: string;
  readonly gives: string;
  readonly more?: string;
  readonly barred?: boolean;
  readonly take: () => void;
}

/** One of a few choices, laid where the lanes were and shaped like them. */
export function optionCard({
  place,
  sign,
  name,
  gives,
  more,
  barred = false,
  take,
}: Option): Drawn {
  return html`<button
    class="card option"
    data-input="action${place}"
    aria-disabled=${barred}
    @click=${() => barred || take()}
  >
    ${count(sign)}
    <span class="display">${name}</span>
    <span>${gives}</span>
    ${more ? html`<small>${more}</small>` : nothing}
    <key-hint action="action${place}"></key-hint>
  </button>`;
}
