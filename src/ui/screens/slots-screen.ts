import { effect } from "@preact/signals-core";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { factsOf } from "../journey-facts.ts";
import { confirm } from "../parts/confirm.ts";
import { icon } from "../parts/icon.ts";
import "../parts/journey-tile.ts";
import "../parts/screen-dialog.ts";
import type { SlotView } from "../saves.ts";
import { ShelfPart } from "../shelf-part.ts";

export const words = ["shelf", "places"];

const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

/** Load Game: the three journey slots. */
@customElement("slots-screen")
export class SlotsScreen extends ShelfPart {
  @state() private slots: readonly SlotView[] | undefined;
  #unfollow: (() => void) | undefined;

  static override styles = [
    ...ShelfPart.styles,
    css`
      li {
        position: relative;
        display: grid;
        min-height: 6.75rem;
      }
      .plain {
        display: grid;
        gap: 0.25rem;
        align-content: center;
        padding: 0.75rem 3.25rem 0.75rem 0.875rem;
        text-align: left;
      }
      button.plain {
        border-style: dashed;
        background: none;
      }
      .display {
        font-size: 1.25rem;
      }
      div.plain .display {
        color: var(--rose);
      }
      .bin {
        position: absolute;
        right: 0.375rem;
        bottom: 0.375rem;
        border-radius: 50%;
        background: #150a1ccc;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    // The screens that open over this one change what the slots hold.
    this.#unfollow = effect(() => {
      if (this.shell.flow.top.value?.id === "slots") void this.#read();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unfollow?.();
  }

  override render(): TemplateResult {
    const { flow, saves } = this.shell;
    const full = this.slots?.every((view) => "card" in view);
    return html`<screen-dialog heading=${this.say("slots-heading")}>
      <div class="stack">
        ${saves.unsaved.value ? html`<p class="card" role="alert">${this.say("shelf-unsaved")}</p>` : nothing}
        ${this.alert()}
        <ul aria-busy=${!this.slots}>
          ${
            this.slots?.map((view) => this.#slot(view)) ??
            html`<li></li>
              <li></li>
              <li></li>`
          }
        </ul>
        ${full ? html`<p class="muted">${this.say("slots-full")}</p>` : nothing}
        <div class="buttons">
          ${this.button("transfer-heading", () => flow.act("transfer"))}
          ${this.button("copies-heading", () => flow.act("copies"))}
        </div>
      </div>
    </screen-dialog>`;
  }

  async #read(): Promise<void> {
    this.slots = await (await this.shell.saves.shelf()).slots();
  }

  #slot(view: SlotView): TemplateResult {
    const { flow, saves } = this.shell;
    const { slot, status } = view;
    const kicker = this.say("shelf-slot", { slot });
    const plain = html`<span class="kicker">${kicker}</span>
      <span class="display">${this.say(`slot-is-${status}`)}</span>
      <span class="muted">${this.say(`slot-is-${status}.detail`)}</span>`;
    if (status === "empty") {
      return html`<li>
        <button class="card plain" @click=${() => flow.act("begin", slot)}>${plain}</button>
      </li>`;
    }
    const chosen = saves.latest.value?.slot === slot ? "chosen" : "";
    return html`<li>
      ${
        "card" in view
          ? html`<button class="card ${chosen}" @click=${() => flow.act("play", slot)}>
              <journey-tile .card=${view.card} kicker=${kicker}></journey-tile>
            </button>`
          : html`<div class="card plain">${plain}</div>`
      }
      <button
        class="bin"
        aria-label=${this.say("slots-delete-slot", { slot })}
        @click=${() => this.#delete(view)}
      >
        ${icon(BIN)}
      </button>
    </li>`;
  }

  async #delete(view: SlotView): Promise<void> {
    const { slot } = view;
    const agreed = await confirm(this, {
      heading: this.say("slots-delete-ask", { slot }),
      text:
        "card" in view
          ? this.say("slots-delete-good", factsOf(this.shell.text, view.card))
          : this.say("slots-delete-bad"),
      yes: this.say("slots-delete"),
    });
    if (!agreed) return;
    await this.attempt((shelf) => shelf.remove(slot));
    await this.#read();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`li:nth-child(${slot}) button`)?.focus();
  }
}
