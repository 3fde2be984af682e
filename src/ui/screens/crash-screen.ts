import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { lastCrash } from "../crash.ts";
import "../parts/screen-dialog.ts";
import { SavesPart } from "../saves-part.ts";

export const words = ["saves"];

/** Where an uncaught error leads: reload, export, and a report to send. */
@customElement("crash-screen")
export class CrashScreen extends SavesPart {
  override render(): TemplateResult {
    const { missing = false, progress, report = { version: APP_VERSION } } = lastCrash.value ?? {};
    return html`<screen-dialog heading=${this.say(missing ? "crash-missing" : "crash-heading")}>
      <div class="stack">
        <p>${this.say(missing ? "crash-missing.about" : "crash-heading.about")}</p>
        <p ?hidden=${!progress}>${progress}</p>
        <input
          class="card muted"
          readonly
          aria-label=${this.say("crash-report")}
          .value=${JSON.stringify(report)}
        />
        ${this.alert()}
        <div class="buttons">
          ${this.button("transfer-export", this.#export)}
          ${this.button("crash-copy", () => this.copyField())}
        </div>
      </div>
      <button slot="footer" class="button primary" @click=${() => location.reload()}>
        ${this.say("crash-reload")}
      </button>
    </screen-dialog>`;
  }

  #export(): void {
    this.attempt(async (manager) => this.saveFile(await manager.exportCode())).catch(() => {
      this.refusal = this.say("crash-no-export");
    });
  }
}
