import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { EarlierCopy, Result, RunCard } from "../../save/types.ts";
import { download } from "../download.ts";
import { factsOf, savedIn, sayReplaces } from "../journey-facts.ts";
import "../parts/journey-tile.ts";
import "../parts/screen-dialog.ts";
import { confirm } from "../parts/confirm.ts";
import { SavesPart } from "../saves-part.ts";

export const words = ["saves", "places"];

/** Branches and automatic copies, any of which can be restored, and the originals of repaired saves. */
@customElement("earlier-copies-screen")
export class EarlierCopiesScreen extends SavesPart {
  @state() private copies: readonly EarlierCopy[] | undefined;
  @state() private originals: string | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.followSaves(async (manager) => {
      [this.copies, this.originals] = await Promise.all([manager.copies(), manager.originals()]);
    });
  }

  override render(): TemplateResult {
    const { copies, originals } = this;
    const branches = copies?.filter((copy) => copy.remove) ?? [];
    const automatic = copies?.filter((copy) => !copy.remove) ?? [];
    return html`<screen-dialog heading=${this.say("copies-heading")}>
      <div class="stack" aria-busy=${!copies}>
        ${this.alert()}
        ${branches.length > 0 ? this.#section("copies-branches", branches) : nothing}
        ${this.#section("copies-automatic", automatic)}
        ${copies && automatic.length === 0 ? html`<p class="card">${this.say("copies-none")}</p>` : nothing}
        ${
          originals
            ? html`<p class="muted">${this.say("copies-originals")}</p>
                ${this.button("copies-save-originals", () => download("wardenroad-originals.txt", originals))}`
            : nothing
        }
      </div>
    </screen-dialog>`;
  }

  #section(id: string, copies: readonly EarlierCopy[]): TemplateResult {
    return html`<h2 class="kicker" tabindex="-1">${this.say(id)}</h2>
      <p class="muted">${this.say(`${id}.about`)}</p>
      <ul>
        ${copies.map((copy) => this.#copy(copy))}
      </ul>`;
  }

  #copy(copy: EarlierCopy): TemplateResult {
    const { card, remove } = copy;
    const { text } = this.shell;
    const kicker =
      typeof card.place === "number"
        ? this.say("copies-to", { slot: card.place })
        : savedIn(text, card.place);
    return html`<li>
      <button class="card" @click=${() => this.#restore(copy)}>
        <journey-tile .card=${card} kicker=${kicker}></journey-tile>
      </button>
      ${remove ? this.bin(this.say("copies-delete", factsOf(text, card)), () => this.#delete(card, remove)) : nothing}
    </li>`;
  }

  async #restore({ card, over, restore }: EarlierCopy): Promise<void> {
    const { flow, notices, text } = this.shell;
    const into = typeof card.place === "number" ? "copies-into" : "copies-into-run";
    const agreed = await confirm(this, {
      heading: this.say("copies-ask"),
      text: over ? sayReplaces(text, over) : this.say(into, factsOf(text, card)),
      yes: this.say("copies-restore"),
    });
    if (!agreed || !(await this.attempt(restore))) return;
    notices.toast({ text: "copies-restored" });
    await flow.act("back");
  }

  async #delete(card: RunCard, remove: () => Result): Promise<void> {
    const agreed = await confirm(this, {
      heading: this.say("copies-delete-ask"),
      text: this.say("copies-delete-about", factsOf(this.shell.text, card)),
      yes: this.say("slots-delete"),
    });
    // The button that had the focus goes with its copy.
    if (agreed && (await this.attempt(remove))) this.renderRoot.querySelector("h2")?.focus();
  }
}
