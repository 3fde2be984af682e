import { css, html, nothing, type TemplateResult } from "lit";
import { icon } from "../parts/icon.ts";
import type { PlayPart } from "./play-part.ts";

// What the road's top bar and the fight's have in common.

export const header = css`
  :host {
    padding: 0.125rem 0.25rem 0 0.875rem;
    /* A thumb's width, which grows with a very large window but not with the text. */
    --tool: clamp(44px, min(2.75vw, 4.4vh), 66px);
  }
  .title {
    gap: 0;
    min-height: var(--tool);
  }
  h1 {
    font-size: clamp(1.0625rem, 5.4vw, 1.375rem);
  }
  h1 small {
    color: inherit;
    white-space: nowrap;
  }
  .tool {
    position: relative;
    flex: none;
    width: var(--tool);
    font-size: 1.1rem;
  }
`;

/** An icon that runs one of the game screen's actions. `input` is the key or pad button's name for it. */
export function tool(
  part: PlayPart,
  action: string,
  path: string,
  label: string,
  input?: string,
  badge?: TemplateResult,
): TemplateResult {
  return html`<button
    class="tool"
    aria-label=${label}
    title=${label}
    data-input=${input ?? nothing}
    data-no-parry
    @click=${() => part.shell.flow.act(action)}
  >
    ${icon(path)}${badge}
  </button>`;
}
