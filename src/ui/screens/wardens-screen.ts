import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { wardenName } from "../../text/describe/foes.ts";
import type { Challenger } from "../duel/controller.ts";
import { DuelPart } from "../duel/duel-part.ts";
import { boutLine } from "../duel/wording.ts";
import { makerButton } from "../maker/offer.ts";
import { confirm } from "../parts/confirm.ts";
import { CROSS_ICON, icon } from "../parts/icon.ts";
import "../parts/link-field.ts";
import "../parts/screen-dialog.ts";
import "../parts/stage-picture.ts";
import { base } from "../styles.ts";

export const words = ["duel", "links", "wardens"];

/** The Wardens that friends have sent, to fight again or remove, and a place to paste another. */
@customElement("wardens-screen")
export class WardensScreen extends DuelPart {
  static override styles = [
    base,
    css`
      ul {
        display: grid;
        gap: 0.5rem;
        margin-block: 0.875rem;
      }
      li {
        display: flex;
        gap: 0.25rem;
        align-items: center;
      }
      .card {
        display: flex;
        flex: 1;
        gap: 0.75rem;
        align-items: center;
        min-width: 0;
        padding: 0.375rem;
        text-align: left;
      }
      stage-picture {
        flex: none;
        width: min(5.5rem, 22vw);
        aspect-ratio: 1;
        border-radius: 7px;
      }
      .display {
        display: block;
        margin-bottom: 0.125rem;
        font-size: 1.125rem;
      }
      .maker {
        width: 100%;
        margin-top: 0.75rem;
      }
      .remove {
        color: var(--muted);
      }
    `,
  ];

  override render(): TemplateResult {
    const received = this.duel.received.value;
    return html`<screen-dialog heading=${this.say("wardens-heading")}>
      <link-field></link-field>
      <ul>
        ${repeat(
          received,
          ({ fragment }) => fragment,
          (it) => this.#row(it),
        )}
      </ul>
      <p class="muted">${this.say(received.length > 0 ? "wardens-about" : "wardens-none")}</p>
      ${makerButton(this)}
    </screen-dialog>`;
  }

  #row(challenger: Challenger): TemplateResult {
    const { text } = this.shell;
    const { challenge, fought } = challenger;
    const name = wardenName(text, challenge.manner.name);
    return html`<li>
      <button class="card" @click=${() => this.#open(challenger)}>
        <stage-picture
          .subject=${{ likeness: challenge.likeness, place: challenge.land }}
        ></stage-picture>
        <span>
          <span class="display">${name}</span>
          <span class="muted"
            >${fought ? boutLine(text, fought.best) : this.say("wardens-unfought")}</span
          >
        </span>
      </button>
      <button
        class="remove"
        aria-label=${this.say("wardens-remove", { name })}
        @click=${() => this.#remove(challenger, name)}
      >
        ${icon(CROSS_ICON)}
      </button>
    </li>`;
  }

  #open(challenger: Challenger): Promise<void> {
    this.duel.open(challenger);
    return this.shell.flow.act("duel");
  }

  async #remove(challenger: Challenger, name: string): Promise<void> {
    const agreed = await confirm(this, {
      heading: this.say("wardens-remove", { name }),
      text: this.say("wardens-remove.text"),
      yes: this.say("wardens-remove.yes"),
    });
    if (agreed) await this.duel.remove(challenger);
  }
}
