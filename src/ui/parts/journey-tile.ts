import { css, html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { RunCard } from "../../save/types.ts";
import { factsOf, timeOf } from "../journey-facts.ts";
import { Part } from "../part.ts";
import { placeName } from "../place-name.ts";
import { base } from "../styles.ts";

/** A journey's place and progress, over a picture of its biome. */
@customElement("journey-tile")
export class JourneyTile extends Part {
  @property({ attribute: false }) card!: RunCard;
  @property() kicker = "";

  static override styles = [
    base,
    css`
      :host {
        position: relative;
        isolation: isolate;
        display: grid;
        gap: 0.125rem;
        padding: 0.75rem 0.875rem;
        overflow: hidden;
        border-radius: 9px;
        text-align: left;
      }
      canvas {
        position: absolute;
        z-index: -1;
        right: 0;
        width: 62%;
        height: 100%;
        object-fit: cover;
        -webkit-mask-image: linear-gradient(90deg, transparent, #0005 40%, #000 80%);
        mask-image: linear-gradient(90deg, transparent, #0005 40%, #000 80%);
      }
      span {
        text-shadow:
          0 1px 4px var(--ground),
          0 0 8px var(--ground);
      }
      .display {
        font-size: 1.375rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { text } = this.shell;
    const { night } = this.card.mode;
    const facts = factsOf(text, this.card);
    return html`
      <canvas width="560" height="280" aria-hidden="true"></canvas>
      <span class="kicker">${this.kicker}</span>
      <span class="display">${placeName(text, this.card)}</span>
      <span
        >${night ? this.say("saves-progress.night", { ...facts, night }) : this.say("saves-progress", facts)}</span
      >
      <span class="muted">${this.card.savedAt ? timeOf(text, this.card.savedAt) : ""}</span>
    `;
  }

  override updated(changed: PropertyValues): void {
    const canvas = this.renderRoot.querySelector("canvas");
    if (!canvas || !changed.has("card")) return;
    // The picture is only decoration, and these screens must work when the stage doesn't.
    this.shell
      .gallery()
      .then((gallery) => gallery.biome(canvas, this.card))
      .catch(() => {});
  }
}
