import { css, html, type TemplateResult } from "lit";
import { signOfNight } from "../../look/night.ts";
import { toned } from "../game/bits.ts";

export const nightSignStyles = css`
  .night-sign {
    display: block;
    flex: none;
    width: 2em;
    aspect-ratio: 1;
    fill: var(--tone);
  }
`;

/** The moon and stars that hang in this Night's sky. */
export function nightSign(night: number): TemplateResult {
  const { colour, disc, moon, litStars, darkStars } = signOfNight(night);
  return html`<svg
    class="night-sign"
    style=${toned(colour)}
    viewBox="-24 -24 48 48"
    aria-hidden="true"
  >
    <path d=${disc + darkStars} opacity=".22" />
    <path d=${moon + litStars} />
  </svg>`;
}
