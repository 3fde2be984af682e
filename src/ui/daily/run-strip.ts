import { css, html, type TemplateResult } from "lit";
import { ICONS } from "../../look/icons.ts";
import type { DailyRun } from "../../sim/types/index.ts";
import { icon } from "../parts/icon.ts";
import type { DailyPart } from "./daily-part.ts";
import { endingOf } from "./wording.ts";

export const stripStyles = css`
  .strip {
    display: flex;
    gap: min(0.625rem, 2vw);
    align-items: center;
    min-height: 1.5rem;
    padding-left: 3px;
    color: var(--gold);
  }
  .strip i {
    width: min(0.75rem, 3.2vw);
    height: min(0.75rem, 3.2vw);
    border: 2px solid;
    rotate: 45deg;
  }
  .strip .hale {
    background: currentColor;
    color: var(--leaf);
  }
  .strip .worn {
    background: linear-gradient(135deg, transparent 50%, currentColor 50%);
  }
  .strip .spent,
  .strip .fell,
  .strip .outOfOil {
    color: var(--rose);
  }
`;

export function endingIcon({ ending }: DailyRun): string {
  return { won: ICONS.warden, fell: ICONS.elite, outOfOil: ICONS.campfire }[ending];
}

/** How each row left the hero: full, half or empty diamonds, and then the end. */
export function strip(part: DailyPart, run: DailyRun): TemplateResult {
  return html`<div class="strip" role="img" aria-label=${endingOf(part, run)}>
    ${run.rows.slice(0, -1).map(({ mark }) => html`<i class=${mark}></i>`)}
    <span class=${run.ending}>${icon(endingIcon(run))}</span>
  </div>`;
}
