import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { PlaceView, RunCard, SaveManager } from "../../save/types.ts";
import { factsOf, savedIn } from "../journey-facts.ts";
import "../parts/journey-tile.ts";
import "../parts/screen-dialog.ts";
import { confirm } from "../parts/confirm.ts";
import { SavesPart } from "../saves-part.ts";

export const words = ["saves", "places"];

/** Load Game: the three journey slots, and a Pilgrimage that is under way. */
@customElement("slots-screen")
export class SlotsScreen extends SavesPart {
  @state() private pilgrimage: RunCard | undefined;
  @state() private slots: readonly PlaceView[] | undefined;

  static override styles = [
    ...SavesPart.styles,
    css`
      li {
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
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.followSaves((manager) => this.#read(manager));
  }

  override render(): TemplateResult {
    const { flow, saves } = this.shell;
    const full = this.slots?.every((view) => view.card);
    return html`<screen-dialog heading=${this.say("slots-heading")}>
      <div class="stack">
        ${saves.unsaved.value ? html`<p class="card" role="alert">${this.say("saves-unsaved")}</p>` : nothing}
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
        ${this.pilgrimage?.ended === false ? this.#pilgrimage(this.pilgrimage) : nothing}
        <div class="buttons">
          ${this.button("transfer-heading", () => flow.act("transfer"))}
          ${this.button("copies-heading", () => flow.act("copies"))}
        </div>
      </div>
    </screen-dialog>`;
  }

  async #read(manager: SaveManager): Promise<void> {
    await manager.refresh();
    this.slots = manager.places.peek().filter(({ place }) => typeof place === "number");
    this.pilgrimage = manager.places.peek().find(({ place }) => place === "pilgrimage")?.card;
    this.shell.notices.dismiss("saving-refused");
  }

  #pilgrimage(card: RunCard): TemplateResult {
    const { flow, saves, text } = this.shell;
    const chosen = saves.current.value?.place === card.place ? "chosen" : "";
    return html`<button class="card ${chosen}" @click=${() => flow.act("pilgrimage")}>
      <journey-tile .card=${card} kicker=${savedIn(text, card.place)}></journey-tile>
    </button>`;
  }

  #slot(view: PlaceView): TemplateResult {
    const { flow, saves } = this.shell;
    const { place: slot, status } = view;
    const kicker = this.say("saves-slot", { slot });
    const plain = html`<span class="kicker">${kicker}</span>
      <span class="display">${this.say(`slot-is-${status}`)}</span>
      <span class="muted">${this.say(`slot-is-${status}.detail`)}</span>`;
    if (status === "empty") {
      return html`<li>
        <button class="card plain" @click=${() => flow.act("begin", slot)}>${plain}</button>
      </li>`;
    }
    const chosen = saves.current.value?.place === slot ? "chosen" : "";
    return html`<li>
      ${
        view.card
          ? html`<button class="card ${chosen}" @click=${() => flow.act("play", slot)}>
              <journey-tile .card=${view.card} kicker=${kicker}></journey-tile>
            </button>`
          : html`<div class="card plain">${plain}</div>`
      }
      ${this.bin(this.say("slots-delete-slot", { slot }), () => this.#delete(view))}
    </li>`;
  }

  async #delete(view: PlaceView): Promise<void> {
    const slot = Number(view.place);
    const agreed = await confirm(this, {
      heading: this.say("slots-delete-ask", { slot }),
      text: view.card
        ? this.say("slots-delete-good", factsOf(this.shell.text, view.card))
        : this.say("slots-delete-bad"),
      yes: this.say("slots-delete"),
    });
    if (!agreed) return;
    await this.attempt((manager) => manager.remove(slot));
    await this.#read(await this.shell.saves.manager());
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`li:nth-child(${slot}) button`)?.focus();
  }
}
