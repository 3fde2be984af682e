import { css, html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { paletteOf } from "../../look/palettes.ts";
import type { Stretch } from "../../sim/types/index.ts";
import { Part } from "../part.ts";

const FINEST = 2;

/** A foe against its own sky. It fills its box, and is painted only once it has been scrolled to. */
@customElement("foe-portrait")
export class FoePortrait extends Part {
  @property() foe = "";
  @property({ attribute: false }) place!: Stretch;

  readonly #watcher = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) void this.#paint();
  });

  static override styles = css`
    :host {
      position: relative;
      display: block;
      overflow: hidden;
    }
    canvas {
      position: absolute;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  `;

  override render(): TemplateResult {
    const { zenith, mid, horizon } = paletteOf(this.place);
    const background = `linear-gradient(${zenith}, ${mid}, ${horizon})`;
    return html`<canvas aria-hidden="true" style=${styleMap({ background })}></canvas>`;
  }

  override updated(changed: PropertyValues): void {
    if (changed.has("foe")) this.#watcher.observe(this);
  }

  async #paint(): Promise<void> {
    this.#watcher.disconnect();
    const gallery = await this.shell.gallery();
    const canvas = this.renderRoot.querySelector("canvas");
    if (!canvas || this.clientWidth === 0) return;
    const ratio = Math.min(devicePixelRatio, FINEST);
    canvas.width = this.clientWidth * ratio;
    canvas.height = this.clientHeight * ratio;
    await gallery.foe(canvas, this.foe, this.place);
  }
}
