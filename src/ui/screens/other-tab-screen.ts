import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { SaveManager } from "../../save/types.ts";
import "../parts/screen-dialog.ts";
import { SavesPart } from "../saves-part.ts";

export const words = ["saves"];

/** Shown when another tab has the run, or has deleted or replaced it. */
@customElement("other-tab-screen")
export class OtherTabScreen extends SavesPart {
  @state() private fate: "open" | "deleted" | "replaced" = "open";

  override connectedCallback(): void {
    super.connectedCallback();
    void this.followSaves((manager) => this.#read(manager));
  }

  override render(): TemplateResult {
    const { fate } = this;
    const [action, label] =
      fate === "open" ? ["take_over", "other-tab-take"] : ["copies", "copies-heading"];
    return html`<screen-dialog heading=${this.say(`other-tab-is-${fate}`)}>
      <p aria-live="polite">${this.say(`other-tab-is-${fate}.about`)}</p>
      <button slot="footer" class="button primary" @click=${() => this.shell.flow.act(action)}>
        ${this.say(label)}
      </button>
    </screen-dialog>`;
  }

  async #read(manager: SaveManager): Promise<void> {
    await manager.refresh();
    const { place, id } = manager.elsewhere.peek() ?? {};
    const now = manager.places.peek().find((view) => view.place === place);
    if (id && now?.status === "empty") this.fate = "deleted";
    else this.fate = id && now?.card && now.card.id !== id ? "replaced" : "open";
  }
}
