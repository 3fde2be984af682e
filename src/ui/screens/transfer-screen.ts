import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { factsOf, timeOf } from "../journey-facts.ts";
import { confirm } from "../parts/confirm.ts";
import "../parts/journey-tile.ts";
import "../parts/screen-dialog.ts";
import type { Offer, Shelf } from "../saves.ts";
import { ShelfPart } from "../shelf-part.ts";

export const words = ["shelf", "places"];

/** Export and import, as a file or as a code. */
@customElement("transfer-screen")
export class TransferScreen extends ShelfPart {
  /** Made beforehand, since Safari lets a page copy only in the very moment of a tap. */
  @state() private code = "";
  @state() private leftOut = 0;
  @state() private offer: Offer | undefined;
  @state() private last: Awaited<ReturnType<Shelf["lastImport"]>> = null;

  override firstUpdated(): void {
    void this.shell.saves.shelf().then((shelf) => this.#read(shelf));
  }

  override render(): TemplateResult {
    const { offer } = this;
    return html`<screen-dialog
      heading=${this.say(offer ? "transfer-ask" : "transfer-heading")}
      .back=${offer && (() => this.#show(undefined))}
    >
      <div class="stack">${offer ? this.#offered(offer) : this.#choices()}</div>
      ${
        offer
          ? html`<button
              slot="footer"
              class="button primary"
              @click=${() => this.#change(offer.accept, "transfer-imported")}
            >
              ${this.say("transfer-import")}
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
        <button class="button primary" ?disabled=${!code} @click=${() => this.saveFile(code)}>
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

  #offered({ journeys, profile }: Offer): TemplateResult {
    const holds = {
      journeys: journeys.length,
      achievements: profile.achievements.length,
      skins: profile.skins.length,
    };
    return html`
      ${this.alert()}
      ${journeys.map(({ card, over }) => {
        const kicker = this.say(card.slot ? "transfer-to" : "transfer-no-room", {
          slot: card.slot,
        });
        return html`<div class="card">
            <journey-tile .card=${card} kicker=${kicker}></journey-tile>
          </div>
          ${over ? html`<p>${this.say("shelf-replaces", factsOf(this.shell.text, over))}</p>` : nothing}`;
      })}
      <p>${this.say("transfer-holds", holds)}</p>
      <p class="muted">${this.say("transfer-merges")}</p>
    `;
  }

  async #read(shelf: Shelf): Promise<void> {
    const [code, slots, last] = await Promise.all([
      shelf.exportCode(),
      shelf.slots(),
      shelf.lastImport(),
    ]);
    const leftOut = slots.filter(
      ({ status }) => status === "damaged" || status === "tooNew",
    ).length;
    Object.assign(this, { code, leftOut, last });
  }

  /** The control that had the focus goes with the page that it was on. */
  async #show(offer: Offer | undefined): Promise<void> {
    this.offer = offer;
    this.refusal = "";
    await this.updateComplete;
    this.renderRoot.querySelector(".stack")?.scrollIntoView();
    this.renderRoot.querySelector<HTMLElement>(".primary")?.focus();
  }

  #chosen({ target }: { target: HTMLInputElement }): void {
    const file = target.files?.[0];
    // Or choosing the same file again would do nothing.
    if (file) void this.#examine(file).then(() => (target.value = ""));
  }

  #examine(given: string | Blob): Promise<void> {
    return this.attempt(async (shelf) => this.#show(await shelf.examine(given)));
  }

  #change(change: () => Promise<void>, done: string): Promise<void> {
    return this.attempt(async (shelf) => {
      await change();
      await this.#read(shelf);
      this.shell.notices.toast({ text: done });
      await this.#show(undefined);
    });
  }

  async #undo(undo: () => Promise<void>): Promise<void> {
    const question = {
      heading: this.say("transfer-undo-ask"),
      text: this.say("transfer-undo-about"),
      yes: this.say("transfer-undo"),
    };
    if (await confirm(this, question)) await this.#change(undo, "transfer-undone");
  }
}
