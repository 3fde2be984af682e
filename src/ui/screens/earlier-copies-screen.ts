import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { download } from "../download.ts";
import { factsOf } from "../journey-facts.ts";
import { confirm } from "../parts/confirm.ts";
import "../parts/journey-tile.ts";
import "../parts/screen-dialog.ts";
import type { EarlierCopy } from "../saves.ts";
import { ShelfPart } from "../shelf-part.ts";

export const words = ["shelf", "places"];

/** The copies kept along the way, any of which can be restored, and the originals of repaired saves. */
@customElement("earlier-copies-screen")
export class EarlierCopiesScreen extends ShelfPart {
  @state() private copies: readonly EarlierCopy[] | undefined;
  @state() private originals: string | null = null;

  override firstUpdated(): void {
    void this.attempt(async (shelf) => {
      [this.copies, this.originals] = await Promise.all([shelf.copies(), shelf.originals()]);
    });
  }

  override render(): TemplateResult {
    const { copies, originals } = this;
    return html`<screen-dialog heading=${this.say("copies-heading")}>
      <div class="stack">
        <p class="muted">${this.say("copies-about")}</p>
        ${this.alert()}
        ${copies?.length === 0 ? html`<p class="card">${this.say("copies-none")}</p>` : nothing}
        <ul aria-busy=${!copies}>
          ${copies?.map(
            (copy) =>
              html`<li>
                <button class="card" @click=${() => this.#restore(copy)}>
                  <journey-tile
                    .card=${copy.card}
                    kicker=${this.say("copies-to", { slot: copy.card.slot })}
                  ></journey-tile>
                </button>
              </li>`,
          )}
        </ul>
        ${
          originals
            ? html`<p class="muted">${this.say("copies-originals")}</p>
                ${this.button("copies-save-originals", () => download("wardenroad-originals.txt", originals))}`
            : nothing
        }
      </div>
    </screen-dialog>`;
  }

  async #restore({ card, over, restore }: EarlierCopy): Promise<void> {
    const { flow, notices, text } = this.shell;
    const agreed = await confirm(this, {
      heading: this.say("copies-ask"),
      text: this.say(over ? "shelf-replaces" : "copies-into", factsOf(text, over ?? card)),
      yes: this.say("copies-restore"),
    });
    if (!agreed) return;
    await this.attempt(async () => {
      await restore();
      notices.toast({ text: "copies-restored" });
      await flow.act("back");
    });
  }
}
