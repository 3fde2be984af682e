import { css, html, nothing, type TemplateResult } from "lit";

/** Something that can be done with an item or a ware. */
export interface Deed {
  readonly words: string | TemplateResult;
  /** Said in place of `words`, where those don't tell the whole of it. */
  readonly label?: string;
  /** Tenths of a percent by which it leads to a stronger hero, where it bears on that. */
  readonly gain?: number;
  readonly barred?: boolean;
  readonly advised?: boolean;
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
  .button.deed {
    border-color: #f6ecd666;
    background: var(--ground);
  }
  .button.deed.advised {
    border-color: var(--leaf);
    background: color-mix(in srgb, var(--leaf) 14%, var(--ground));
  }
`;

export function deedButton({ words, label, barred = false, advised, run }: Deed): TemplateResult {
  return html`<button
    class="button deed ${advised ? "advised" : ""}"
    aria-label=${label ?? nothing}
    aria-disabled=${barred}
    @click=${() => barred || run()}
  >
    ${words}
  </button>`;
}
