import { css, html, nothing, type TemplateResult } from "lit";
import type { UnlockProgress } from "../../sim/pilgrimage/queries.ts";
import type { Content } from "../../sim/types/index.ts";
import { describeUnlock } from "../../text/describe/pilgrimage.ts";
import type { Text } from "../../text/text.ts";
import { meter } from "../game/bits.ts";
import { icon } from "../parts/icon.ts";

export const LOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";

export const goalStyles = css`
  .goal {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.75rem;
    align-items: end;
  }
  .goal .meter {
    grid-column: 1 / -1;
  }
`;

/** What opens something, and how near the player is. */
export function unlockGoal(text: Text, content: Content, unlock: UnlockProgress): TemplateResult {
  // A distance is counted in metres, and told in kilometres.
  const unit = unlock.of === "distance" ? 1000 : 1;
  const tally = { count: Math.floor(unlock.count / unit), total: unlock.goal / unit };
  // "0 of 3" beside "Win on Night 3" would read as three wins.
  const isCounted = unlock.of !== "highestNight";
  return html`<span class="goal">
    <span>${icon(LOCK)} ${describeUnlock(text, content, unlock.id)}</span>
    ${isCounted ? html`<small>${text.say("records-tally", tally)}</small>` : nothing}
    ${meter(unlock.count, unlock.goal, "thin")}
  </span>`;
}
