import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { ICONS } from "../../look/icons.ts";
import { entry } from "../../sim/queries.ts";
import { ContentPart } from "../content-part.ts";
import { deepRendered } from "../deep.ts";
import { sections } from "../list-styles.ts";
import "../parts/stage-picture.ts";
import { icon } from "../parts/icon.ts";
import "../parts/screen-dialog.ts";
import "../records/foe-page.ts";
import { type Dweller, habitats } from "../records/habitats.ts";
import { base, breaksWords } from "../styles.ts";

export const words = ["records", "places", "rules", "foes", "lore", "story", "boons", "build"];

@customElement("bestiary-screen")
export class BestiaryScreen extends ContentPart {
  @state() private reading: Dweller | null = null;

  static override styles = [
    base,
    sections,
    css`
      screen-dialog {
        --dialog-width: 44rem;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(clamp(5.1rem, 16vw, 7.5rem), 1fr));
        gap: 0.375rem;
      }
      .card {
        display: grid;
        grid-template: auto 1fr / minmax(0, 1fr);
        width: 100%;
        height: 100%;
        padding: 0;
        overflow: hidden;
        font-size: 0.875rem;
        line-height: 1.1;
        text-align: center;
      }
      .warden {
        border-color: #f2b85a88;
      }
      stage-picture {
        aspect-ratio: 1;
      }
      .card span {
        align-self: center;
        padding: 0.375rem 0.2rem;
        ${breaksWords}
      }
      .unmet {
        grid-template-rows: none;
        place-items: center;
        min-height: 4rem;
        border-style: dashed;
        background: none;
        color: var(--muted);
        font-size: 1.125rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return this.reading ? this.#page(this.reading) : this.#index();
  }

  #index(): TemplateResult {
    const { bestiary } = this.shell.saves.profile.value;
    const biomes = [...habitats(this.content)];
    const all = biomes.flatMap(([, dwellers]) => dwellers);
    const count = all.filter(({ foe }) => foe in bestiary).length;
    return html`<screen-dialog
      tall
      heading=${this.say("bestiary-heading")}
      kicker=${this.say("bestiary-met", { count, total: all.length })}
    >
      ${biomes.map(
        ([biome, dwellers]) => html`
          <h2 class="kicker">${this.say(`biome-${biome}`)}</h2>
          <ul>
            ${dwellers.map((it) => html`<li>${this.#tile(it, it.foe in bestiary)}</li>`)}
          </ul>
        `,
      )}
    </screen-dialog>`;
  }

  #tile(dweller: Dweller, met: boolean): TemplateResult {
    const { foe, place } = dweller;
    const rank = foe === place.warden ? "warden" : "";
    if (!met) {
      return html`<div
        class="card unmet ${rank}"
        role="img"
        aria-label=${this.say("bestiary-unmet")}
      >
        ${icon(rank ? ICONS.warden : ICONS.unknown)}
      </div>`;
    }
    return html`<button class="card ${rank}" id=${foe} @click=${() => this.#turnTo(dweller)}>
      <stage-picture .subject=${{ place, foe }}></stage-picture>
      <span>${this.say(`foe-${foe}`)}</span>
    </button>`;
  }

  #page(dweller: Dweller): TemplateResult {
    const { archetype } = entry(this.content.foes, dweller.foe);
    const practise = (): Promise<void> => this.shell.flow.act("practise", dweller.foe);
    return html`<screen-dialog
      tall
      heading=${this.say(`foe-${dweller.foe}`)}
      kicker=${this.say(`archetype-${archetype}`)}
      .back=${() => this.#turnTo(null)}
    >
      <foe-page .dweller=${dweller}></foe-page>
      <button id="practise" slot="footer" class="button primary" @click=${practise}>
        ${this.say("bestiary-practise")}
      </button>
    </screen-dialog>`;
  }

  /** Coming back from a foe's page, the focus returns to its tile. */
  async #turnTo(dweller: Dweller | null): Promise<void> {
    const next = this.reading?.foe ?? "practise";
    this.reading = dweller;
    await deepRendered(this);
    this.shadowRoot?.getElementById(next)?.focus();
  }
}
