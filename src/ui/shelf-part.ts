import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { downloadCode } from "./download.ts";
import { sections } from "./list-styles.ts";
import { Part } from "./part.ts";
import { Declined, type Shelf } from "./saves.ts";
import { base } from "./styles.ts";

/** Base of the screens that manage saves. */
export class ShelfPart extends Part {
  /** Why the last thing asked for was not done. */
  @state() protected refusal = "";
  #working = false;

  static override styles = [
    base,
    sections,
    css`
      ul,
      .stack {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.625rem;
      }
      textarea.card {
        background: none;
      }
      .buttons {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
      }
      .buttons > * {
        flex: 1 1 auto;
      }
      .card:has(journey-tile) {
        display: grid;
        width: 100%;
        padding: 0;
      }
      [role="alert"] {
        border-color: var(--rose);
        color: var(--rose);
      }
      input,
      textarea {
        width: 100%;
        min-height: 44px;
        text-overflow: ellipsis;
        resize: none;
        color: var(--cream);
        /* iOS zooms in on a field with smaller letters. */
        font: 1rem/1.25 var(--mono);
        word-break: break-all;
        -webkit-user-select: text;
        user-select: text;
      }
      ::placeholder {
        color: var(--muted);
      }
    `,
  ];

  /** Does one thing at a time with the shelf, and shows a refusal in place. */
  protected async attempt(work: (shelf: Shelf) => Promise<unknown>): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    this.refusal = "";
    try {
      await work(await this.shell.saves.shelf());
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      this.refusal = error.message;
      await this.updateComplete;
      this.renderRoot.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
    } finally {
      this.#working = false;
    }
  }

  protected alert(): TemplateResult | typeof nothing {
    return this.refusal ? html`<p class="card" role="alert">${this.refusal}</p>` : nothing;
  }

  protected button(id: string, run: () => unknown): TemplateResult {
    return html`<button class="button" @click=${run}>${this.say(id)}</button>`;
  }

  /** Saves the code under a line that says what the file is. */
  protected saveFile(code: string): void {
    downloadCode(code, `${this.say("shelf-file")}\n\n`);
  }

  /** Copies the screen's read-only field. Where the browser won't, it is left selected for the player to copy. */
  protected async copyField(): Promise<void> {
    const field = this.renderRoot.querySelector<HTMLInputElement>("[readonly]");
    try {
      await navigator.clipboard.writeText(field?.value ?? "");
      this.shell.notices.toast({ text: "shelf-copied" });
    } catch {
      field?.focus();
      field?.select();
      this.shell.notices.toast({ text: "shelf-selected" });
    }
  }
}
