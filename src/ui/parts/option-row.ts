import { css, html, type TemplateResult } from "lit";

export const options = css`
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    margin: 0.375rem 0 0.25rem;
  }
  .options button {
    flex: 1 1 0;
    min-width: max-content;
    padding: 0.25rem 0.5rem;
  }
  .card.chosen {
    box-shadow: inset 0 -3px var(--gold);
  }
`;

interface Choice<Option> {
  /** Names the group for a screen reader. */
  readonly label: string;
  readonly all: readonly Option[];
  readonly chosen: unknown;
  readonly nameOf: (option: Option) => string | TemplateResult;
  readonly choose: (option: Option) => void;
}

/** A row of buttons of which one is chosen. It needs the `options` styles. */
export function optionRow<Option>(choice: Choice<Option>): TemplateResult {
  const { label, all, chosen, nameOf, choose } = choice;
  return html`<div class="options" role="group" aria-label=${label}>
    ${all.map(
      (option) =>
        html`<button
          class="card ${option === chosen ? "chosen" : ""}"
          aria-pressed=${option === chosen}
          @click=${() => choose(option)}
        >
          ${nameOf(option)}
        </button>`,
    )}
  </div>`;
}
