import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Refusal, SaveManager } from "../save/types.ts";
import { downloadCode } from "./download.ts";
import { sections } from "./list-styles.ts";
import { Part } from "./part.ts";
import { icon } from "./parts/icon.ts";
import { base } from "./styles.ts";

const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

/** Base of the screens that manage saves. */
export class SavesPart extends Part {
  /** Why the last thing asked for was not done. */
  @state() protected refusal = "";
  #working = false;
  readonly #unsubscribes: (() => void)[] = [];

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
      li:has(> .bin) {
        position: relative;
      }
      .bin {
        position: absolute;
        right: 0.375rem;
        bottom: 0.375rem;
        border-radius: 50%;
        background: #150a1ccc;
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

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const unsubscribe of this.#unsubscribes.splice(0)) unsubscribe();
  }

  /** Reads now, and again whenever the saves or settings change, in this window or another. */
  protected async followSaves(read: (manager: SaveManager) => Promise<void>): Promise<void> {
    const { saves, settings } = this.shell;
    const manager = await saves.manager();
    if (!this.isConnected) return;
    // Reads are made in turn, so that an older one can't finish last. Changes made meanwhile share the next.
    let last = Promise.resolve();
    let queued = false;
    const readSoon = (): void => {
      if (queued) return;
      queued = true;
      last = last.then(() => {
        queued = false;
        return read(manager);
      });
    };
    const sources = [manager.revision, saves.unsaved, settings.values];
    this.#unsubscribes.push(...sources.map((source) => source.subscribe(readSoon)));
  }

  /** Does one thing at a time, shows a refusal in place, and says whether the thing was done. */
  protected async attempt(
    work: (manager: SaveManager) => Promise<Refusal | null | void>,
  ): Promise<boolean> {
    if (this.#working) return false;
    this.#working = true;
    this.refusal = "";
    try {
      const refusal = await work(await this.shell.saves.manager());
      if (!refusal) return true;
      this.refusal = this.say(`declined-${refusal}`);
      await this.updateComplete;
      this.renderRoot.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
      return false;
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

  /** A delete button, for the corner of a list's item. */
  protected bin(label: string, run: () => unknown): TemplateResult {
    return html`<button class="bin" aria-label=${label} @click=${run}>${icon(BIN)}</button>`;
  }

  /** Saves the code under a line that says what the file is. */
  protected saveFile(code: string): void {
    downloadCode(code, `${this.say("saves-file")}\n\n`);
  }

  /** Copies the screen's read-only field. Where the browser won't, it is left selected for the player to copy. */
  protected async copyField(): Promise<void> {
    const field = this.renderRoot.querySelector<HTMLInputElement>("[readonly]");
    try {
      await navigator.clipboard.writeText(field?.value ?? "");
      this.shell.notices.toast({ text: "saves-copied" });
    } catch {
      field?.focus();
      field?.select();
      this.shell.notices.toast({ text: "saves-selected" });
    }
  }
}
