import { css, html, nothing, type TemplateResult } from "lit";
import type { Content } from "../../sim/types/index.ts";
import { paragraph } from "../../text/describe/phrasing.ts";
import { describeNight, nightName } from "../../text/describe/pilgrimage.ts";
import type { Text } from "../../text/text.ts";

export const nightRuleStyles = css`
  .night-rules h2 {
    font-size: 1.1875rem;
  }
  .night-rules h3 {
    margin-top: 0.5rem;
  }
  .night-rules li {
    margin-top: 0.25rem;
    font-size: 0.9375rem;
    line-height: 1.2;
  }
  .night-rules b {
    color: var(--cream);
  }
`;

/** What a Night adds, and then all that it keeps from those before it, latest first. */
export function nightRules(text: Text, content: Content, night: number): TemplateResult {
  const name = (each: number): string => nightName(text, content, each);
  const rule = (each: number): string => paragraph(text, describeNight(text, content, each));
  // The first Night has no rule to keep.
  const earlier = Array.from({ length: night - 2 }, (_, back) => night - 1 - back);
  return html`<div class="night-rules">
    <h2>${text.say("pilgrimage-night.named", { night, name: name(night) })}</h2>
    <p>${rule(night)}</p>
    ${
      earlier.length > 0
        ? html`<h3 class="kicker">${text.say("pilgrimage-night.earlier")}</h3>
            <ul class="muted">
              ${earlier.map((each) => html`<li><b>${name(each)}</b> · ${rule(each)}</li>`)}
            </ul>`
        : nothing
    }
  </div>`;
}
