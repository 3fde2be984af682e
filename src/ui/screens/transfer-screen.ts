import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { ImportChoice, ImportPreview, Result, SaveManager } from "../../save/types.ts";
import { timeOf } from "../journey-facts.ts";
import "../parts/import-choices.ts";
import "../parts/screen-dialog.ts";
import { confirm } from "../parts/confirm.ts";
import { SavesPart } from "../saves-part.ts";

export const words = ["saves", "places", "settings"];

/** Export and import, as a file or as a code. */
@customElement("transfer-screen")
export class TransferScreen extends SavesPart {
  /** Made beforehand, since Safari lets a page copy only in the very moment of a tap. */
  @state() private code = "";
  @state() private leftOut = 0;
  @state() private preview: ImportPreview | undefined;
  @state() private choice: ImportChoice | undefined;
  @state() private last: Awaited<ReturnType<SaveManager["lastImport"]>> = null;
  /** The text or file that is being previewed. */
  #given: string | Blob = "";

  override connectedCallback(): void {
    super.connectedCallback();
    void this.followSaves((manager) => this.#read(manager));
  }

  override render(): TemplateResult {
    const { preview, choice } = this;
    const takesAny = !!choice && (choice.runs.length > 0 || choice.records || choice.settings);
    return html`<screen-dialog
      heading=${this.say(preview ? "transfer-ask" : "transfer-heading")}
      .back=${preview && (() => this.#show(undefined))}
    >
      <div class="stack">
        ${
          preview
            ? html`${this.alert()}
                <import-choices
                  .preview=${preview}
                  .choice=${choice}
                  .choose=${(next: ImportChoice) => (this.choice = next)}
                ></import-choices>`
            : this.#choices()
        }
      </div>
      ${
        preview
          ? html`<button
              slot="footer"
              class="button primary"
              @click=${() => (takesAny ? this.#import(preview, choice) : this.#show(undefined))}
            >
              ${this.say(takesAny ? "transfer-import" : "transfer-keep-mine")}
            </button>`
          : nothing
      }
    </screen-dialog>`;
  }

  #choices(): TemplateResult {
    const { code, last, leftOut } = this;
    const field = <Field>(id: string): Field => this.renderRoot.querySelector(id) as Field;
    return html`
      <h2 class="kicker">${this.say("transfer-export")}</h2>
      <p class="muted">
        ${this.say("transfer-export-about")}
        ${leftOut ? this.say("transfer-left-out", { count: leftOut }) : ""}
      </p>
      <input class="card muted" readonly aria-label=${this.say("transfer-code")} .value=${code} />
      <div class="buttons">
        <button class="button primary" ?disabled=${!code} @click=${this.#export}>
          ${this.say("transfer-save")}
        </button>
        <button class="button" ?disabled=${!code} @click=${() => this.copyField()}>
          ${this.say("transfer-copy")}
        </button>
      </div>
      <h2 class="kicker">${this.say("transfer-import")}</h2>
      <textarea
        id="pasted"
        class="card"
        rows="2"
        spellcheck="false"
        autocapitalize="off"
        autocorrect="off"
        aria-label=${this.say("transfer-paste")}
        placeholder=${this.say("transfer-paste")}
      ></textarea>
      ${this.alert()}
      <div class="buttons">
        ${this.button("transfer-read", () => this.#examine(field<HTMLTextAreaElement>("#pasted").value))}
        ${this.button("transfer-choose", () => field<HTMLElement>("[type=file]").click())}
      </div>
      <input type="file" hidden @change=${this.#chosen} />
      ${
        last
          ? html`<p class="muted">
                ${this.say("transfer-last", { time: timeOf(this.shell.text, last.at) })}
              </p>
              ${this.button("transfer-undo", () => this.#undo(last.undo))}`
          : nothing
      }
    `;
  }

  async #read(manager: SaveManager): Promise<void> {
    const [code, last] = await Promise.all([
      manager.exportCode(),
      manager.lastImport(),
      manager.refresh(),
    ]);
    const leftOut = manager.places
      .peek()
      .filter(({ status }) => status === "damaged" || status === "tooNew").length;
    Object.assign(this, { code, leftOut, last });
  }

  #export(): void {
    void this.attempt(async (manager) => this.saveFile(await manager.exportCode()));
  }

  /** The control that had the focus goes with the page that it was on. */
  async #show(preview: ImportPreview | undefined): Promise<void> {
    Object.assign(this, { preview, choice: preview?.suggested, refusal: "" });
    await this.updateComplete;
    this.renderRoot.querySelector(".stack")?.scrollIntoView();
    this.renderRoot.querySelector<HTMLElement>(".primary")?.focus();
  }

  #chosen({ target }: { target: HTMLInputElement }): void {
    const file = target.files?.[0];
    // Or choosing the same file again would do nothing.
    if (file) void this.#examine(file).then(() => (target.value = ""));
  }

  #examine(given: string | Blob): Promise<boolean> {
    this.#given = given;
    return this.attempt(async (manager) => {
      const preview = await manager.previewImport(given);
      // What is no code may be a friend's link.
      if (
        preview === "foreign" &&
        typeof given === "string" &&
        !(await this.shell.openLinks(given))
      )
        return null;
      return typeof preview === "string" ? preview : this.#show(preview);
    });
  }

  async #import(preview: ImportPreview, choice: ImportChoice): Promise<void> {
    const done = await this.attempt(async (manager) => {
      const refusal = await preview.accept(choice);
      if (refusal !== "changed") return refusal;
      // Another window has changed a slot since the preview, so the player chooses again.
      const fresh = await manager.previewImport(this.#given);
      if (typeof fresh !== "string") await this.#show(fresh);
      return refusal;
    });
    if (done) await this.#finish("transfer-imported");
  }

  async #undo(undo: () => Result): Promise<void> {
    const agreed = await confirm(this, {
      heading: this.say("transfer-undo-ask"),
      text: this.say("transfer-undo-about"),
      yes: this.say("transfer-undo"),
    });
    if (agreed && (await this.attempt(undo))) await this.#finish("transfer-undone");
  }

  async #finish(text: string): Promise<void> {
    await this.#read(await this.shell.saves.manager());
    this.shell.notices.toast({ text });
    await this.#show(undefined);
  }
}
