import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { HeroLook, Portrait } from "../../play/gallery.ts";
import type { Likeness, Stretch } from "../../sim/types/index.ts";
import { Part } from "../part.ts";

export type Subject =
  | { readonly place: Stretch; readonly foe?: string }
  | { readonly hero: HeroLook }
  | { readonly likeness: Likeness; readonly place: Pick<Stretch, "biome" | "late"> }
  | Portrait;

/** How far a picture may be stretched, as when a phone is turned, before it is painted again. */
const MOST_STRETCH = 1.2;

/** A picture from the stage's art, at whatever size its styles give it. It is painted once it is in view. */
@customElement("stage-picture")
export class StagePicture extends Part {
  @property({ attribute: false, hasChanged: (a, b) => JSON.stringify(a) !== JSON.stringify(b) })
  subject!: Subject;
  #stop: Promise<(() => void) | void> | undefined;
  readonly #watcher = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) this.#paint();
  });
  #painted = { width: 0, height: 0 };
  readonly #sizer = new ResizeObserver(() => {
    const { width, height } = this.#painted;
    if (this.clientWidth > width * MOST_STRETCH || this.clientHeight > height * MOST_STRETCH)
      this.#watcher.observe(this);
  });

  static override styles = css`
    :host {
      position: relative;
      display: block;
      overflow: hidden;
      background: linear-gradient(#1d1440, #5a2a52);
    }
    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  `;

  override render(): TemplateResult {
    return html`<canvas aria-hidden="true"></canvas>`;
  }

  override updated(): void {
    this.#watcher.observe(this);
    this.#sizer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.disconnect();
    this.#sizer.disconnect();
    void this.#stop?.then((stop) => stop?.());
  }

  #paint(): void {
    this.#watcher.disconnect();
    const earlier = this.#stop;
    this.#stop = this.shell.gallery().then(async (gallery) => {
      (await earlier)?.();
      const { subject } = this;
      const canvas = this.renderRoot.querySelector("canvas");
      if (!canvas || this.clientWidth * this.clientHeight === 0) return undefined;
      this.#painted = { width: this.clientWidth, height: this.clientHeight };
      const ratio = Math.min(2, devicePixelRatio);
      canvas.width = this.clientWidth * ratio;
      canvas.height = this.clientHeight * ratio;
      if ("hero" in subject) return gallery.hero(canvas, subject.hero);
      if ("walker" in subject) return gallery.walker(canvas, subject);
      if ("likeness" in subject) return gallery.likeness(canvas, subject.likeness, subject.place);
      return subject.foe
        ? gallery.foe(canvas, subject.foe, subject.place)
        : gallery.biome(canvas, subject.place);
    });
  }
}
