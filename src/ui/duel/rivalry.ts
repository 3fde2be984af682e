import { css, html, type TemplateResult } from "lit";
import type { Part } from "../part.ts";

export const rivalryStyles = css`
  .rivalry {
    display: flex;
    gap: 0.6em;
    align-items: baseline;
    justify-content: center;
  }
  .rivalry .display {
    font-size: 1.75rem;
  }
  .rivalry .kicker {
    flex: 1;
    color: var(--rose);
    text-align: left;
  }
  .rivalry .kicker:first-child {
    color: var(--gold);
    text-align: right;
  }
`;

/** The exchanges that each side of a thread has taken. */
export function rivalryScore(part: Part, you: number, them: number): TemplateResult {
  return html`<p class="rivalry" role="img" aria-label=${part.say("duel-rivalry", { you, them })}>
    <span class="kicker">${part.say("duel-rivalry.you")}</span>
    <span class="display">${you} – ${them}</span>
    <span class="kicker">${part.say("duel-rivalry.them")}</span>
  </p>`;
}
