import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Part } from "../part.ts";
import { base } from "../styles.ts";

/** Its words are already in the player's language. */
export interface Question {
  readonly heading: string;
  readonly text: string;
  /** The label of the button that agrees, such as "Delete". */
  readonly yes: string;
}

@customElement("confirm-dialog")
class ConfirmDialog extends Part {
  question!: Question;
  answer!: (agreed: boolean) => void;

  static override styles = [
    base,
    css`
      :host {
        position: absolute;
      }
      dialog {
        width: min(100% - 1.5rem, 26rem);
        max-width: none;
        margin: auto auto max(1rem, env(safe-area-inset-bottom));
        padding: 1.25rem;
        border: 1px solid var(--gold);
        border-radius: 16px;
        background: var(--ground);
        color: var(--cream);
      }
      ::backdrop {
        background: #0a0410c0;
      }
      p {
        margin: 0.5rem 0 1.25rem;
        font-size: 1.0625rem;
      }
      div {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
      }
      button {
        flex: 1 1 auto;
      }
      @media (min-width: 600px) {
        dialog {
          margin: auto;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { heading, text, yes } = this.question;
    return html`
      <dialog
        role="alertdialog"
        aria-labelledby="heading"
        aria-describedby="text"
        @close=${() => this.#close(false)}
      >
        <h2 id="heading">${heading}</h2>
        <p id="text" class="muted">${text}</p>
        <div>
          <button class="button" data-input="back" autofocus @click=${() => this.#close(false)}>
            ${this.say("cancel")}
          </button>
          <button class="button danger" @click=${() => this.#close(true)}>${yes}</button>
        </div>
      </dialog>
    `;
  }

  override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.answer(false);
  }

  #close(agreed: boolean): void {
    this.answer(agreed);
    this.renderRoot.querySelector("dialog")?.close();
    this.remove();
  }
}

/** Asks before something that can't be undone. Going back, or the asker leaving the page, is a no. */
export function confirm(asker: Part, question: Question): Promise<boolean> {
  return new Promise((answer) => {
    asker.renderRoot.append(Object.assign(new ConfirmDialog(), { question, answer }));
  });
}
