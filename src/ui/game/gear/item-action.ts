import { css, html, nothing, type TemplateResult } from "lit";

/** Something that can be done with an item or a ware. */
export interface ItemAction {
  readonly words: string | TemplateResult;
  /** Said in place of `words`, where those don't tell the whole of it. */
  readonly label?: string;
  /** Tenths of a percent by which it leads to a stronger hero, where it bears on that. */
  readonly gain?: number;
  readonly barred?: boolean;
  readonly advised?: boolean;
  readonly run: () => void;
}

export const itemActionStyles = css`
  button.action {
    flex: none;
    gap: 0.35em;
    min-height: 44px;
    padding: 0.25rem 0.7rem;
    font-size: 0.9375rem;
  }
  .button.action {
    border-color: #f6ecd666;
    background: var(--ground);
  }
  .button.action.advised {
    border-color: var(--leaf);
    background: color-mix(in srgb, var(--leaf) 14%, var(--ground));
  }
`;

export function itemActionButton({
  words,
  label,
  barred = false,
  advised,
  run,
}: ItemAction): TemplateResult {
  return html`<button
    class="button action ${advised ? "advised" : ""}"
    aria-label=${label ?? nothing}
    aria-disabled=${barred}
    @click=${() => barred || run()}
  >
    ${words}
  </button>`;
}
