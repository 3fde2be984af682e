import { css, html, type TemplateResult } from "lit";
import { itemIcon } from "../../../look/item-icons.ts";
import { RARITY_COLOURS } from "../../../look/tokens.ts";
import type { Rarity } from "../../../sim/types/index.ts";
import { toned } from "../bits.ts";

export const tileStyles = css`
  .tile {
    display: block;
    flex: none;
    width: 2.75rem;
    border: 1px solid var(--tone);
    border-radius: 8px;
    background: radial-gradient(
      color-mix(in srgb, var(--tone) 38%, var(--ground)),
      var(--ground) 80%
    );
    fill: color-mix(in srgb, var(--tone) 45%, var(--cream));
  }
`;

/** An item base's icon in the colour of its rarity. */
export function itemTile(base: string, rarity: Rarity): TemplateResult {
  return html`<svg
    class="tile"
    style=${toned(RARITY_COLOURS[rarity])}
    viewBox="-3 -3 54 54"
    aria-hidden="true"
  >
    <path d=${itemIcon(base)} />
  </svg>`;
}
