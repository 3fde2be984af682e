import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Part } from "../part.ts";
import "../parts/screen-dialog.ts";
import { base } from "../styles.ts";

export const words = ["shelf"];

/** Shown when another tab has the run: on trying to open it, and on having it taken. */
@customElement("other-tab-screen")
export class OtherTabScreen extends Part {
  static override styles = base;

  override render(): TemplateResult {
    return html`<screen-dialog heading=${this.say("other-tab-heading")}>
      <p>${this.say("other-tab-about")}</p>
      <button slot="footer" class="button primary" @click=${() => this.shell.flow.act("take_over")}>
        ${this.say("other-tab-take")}
      </button>
    </screen-dialog>`;
  }
}
