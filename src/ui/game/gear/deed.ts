import { css, html, nothing, type TemplateResult } from "lit";

/** Something that can be done with an item or a ware. */
export interface Deed {
  readonly words: string | TemplateResult;
  /** Said in place of `words`, where those don't tell the whole of it. */
  readonly label?: string;
  readonly barred?: boolean;
  readonly primary?: boolean;
  readonly run: () => void;
}

export const deedStyles = css`
  button.deed {
    flex: none;
    gap: 0.35em;
    min-height: 44px;
    padding: 0.25rem 0.7rem;
    font-size: 0.9375rem;
  }
  .deed:not(.primary) {
    border-color: #f6ecd666;
    background: var(--ground);
  }
`;

export function deedButton({ words, label, barred = false, primary, run }: Deed): TemplateResult {
  return html`<button
    class="button deed ${primary ? "primary" : ""}"
    aria-label=${label ?? nothing}
    aria-disabled=${barred}
    @click=${() => barred || run()}
  >
    ${words}
  </button>`;
}
