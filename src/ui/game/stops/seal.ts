import { css, html, type TemplateResult } from "lit";
import { icon } from "../../parts/icon.ts";
import { type Sign, toned } from "../bits.ts";

export const sealStyles = css`
  .seal {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    color: var(--tone);
    font-size: 1.3rem;
  }
  .seal::before,
  .seal.barbed::after {
    position: absolute;
    inset: 15%;
    border: 1.5px solid;
    border-radius: 5px;
    background: var(--ground);
    content: "";
  }
  .seal::before {
    z-index: 1;
    outline: 1px solid color-mix(in srgb, var(--tone) 35%, transparent);
    outline-offset: 3px;
    rotate: 45deg;
  }
  .seal.barbed::after {
    inset: 12%;
    border-color: var(--rose);
    border-radius: 0;
    background: color-mix(in srgb, var(--blood) 35%, var(--ground));
  }
  .seal .icon {
    position: relative;
    z-index: 1;
    fill: color-mix(in srgb, var(--tone) 22%, transparent);
  }
  .ranks {
    display: inline-flex;
    gap: 0.4em;
    margin-left: 0.25em;
    vertical-align: 0.1em;
  }
  .ranks i {
    width: 0.4em;
    height: 0.4em;
    border: 1px solid var(--tone);
    rotate: 45deg;
  }
  .ranks .reached {
    background: var(--tone);
  }
`;

/** A sign set in a diamond. A wild boon's is barbed. */
export function seal({ path, tone }: Sign, isBarbed = false): TemplateResult {
  return html`<span class="seal ${isBarbed ? "barbed" : ""}" style=${toned(tone)}
    >${icon(path)}</span
  >`;
}

export interface Rank {
  readonly now: number;
  readonly top: number;
  /** For a screen reader. Empty where the rank is already said beside it. */
  readonly said: string;
}

/** A pip for each rank, filled as far as it has risen. */
export function rankMark({ now, top, said }: Rank): TemplateResult {
  const pips = Array.from(
    { length: top },
    (_, rank) => html`<i class=${rank < now ? "reached" : ""}></i>`,
  );
  return html`<span class="ranks" aria-hidden="true">${pips}</span
    ><span class="unseen">${said}</span>`;
}
