import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Part } from "../part.ts";
import { base } from "../styles.ts";
import { BACK_ICON, icon } from "./icon.ts";

/**
 * The frame of a modal screen: a heading, a body that scrolls, a `footer` slot that doesn't, and
 * the way back. It rises from the bottom of a phone, and is a centred panel on a wider screen.
 */
@customElement("screen-dialog")
export class ScreenDialog extends Part {
  @property() heading = "";
  @property() kicker = "";
  /** Keeps its full height, for a body whose length changes as it is used. */
  @property({ type: Boolean, reflect: true }) tall = false;
  @property({ type: Boolean, reflect: true }) wide = false;
  /** For a screen that is left only by one of its own choices. */
  @property({ type: Boolean, attribute: "no-back" }) noBack = false;
  /** Called in place of the screen's `back` action, by a screen that has a page within it. */
  @property({ attribute: false }) back: (() => void) | undefined;

  static override styles = [
    base,
    css`
      :host {
        position: absolute;
        inset: 0;
        display: flex;
        align-items: flex-end;
        justify-content: center;
        padding: max(0.5rem, env(safe-area-inset-top)) env(safe-area-inset-right) 0
          env(safe-area-inset-left);
      }
      .dialog-box {
        display: grid;
        grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
        width: 100%;
        max-height: 100%;
        padding-bottom: max(0.75rem, env(safe-area-inset-bottom));
        border-top: 1px solid #f2b85a66;
        border-radius: 20px 20px 0 0;
        background:
          radial-gradient(130% 11rem at 15% 0, #5a2a5299, transparent),
          radial-gradient(70% 9rem at 90% 100%, #e2452f1f, transparent), var(--ground);
        animation: rise calc(var(--motion) * 180ms) ease-out;
      }
      :host([tall]) .dialog-box {
        height: 100%;
      }
      header {
        display: flex;
        gap: 0.75rem;
        align-items: center;
        justify-content: space-between;
        margin: 0 1rem;
        padding: 1rem 0 0.75rem;
        background: linear-gradient(90deg, var(--gold), transparent) 0 100% / 9rem 2px no-repeat;
      }
      h1 {
        font-size: min(1.625rem, 7.4vw);
      }
      .body {
        overflow: hidden auto;
        overscroll-behavior: contain;
        padding: 0.875rem 1rem 0.5rem;
        scroll-padding: 1rem;
        scrollbar-width: thin;
      }
      .body:focus {
        outline-offset: -4px;
      }
      footer {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
        align-items: flex-end;
        padding: 0.5rem 1rem 0;
      }
      footer ::slotted(*),
      footer button {
        flex: 1 1 auto;
      }
      footer ::slotted(*) {
        flex-grow: 99;
      }
      @media (min-width: 600px) {
        :host {
          align-items: center;
          padding-bottom: max(0.5rem, env(safe-area-inset-bottom));
        }
        .dialog-box {
          width: min(100% - 1rem, var(--dialog-width, 34rem));
          max-height: min(100%, 48rem);
          padding: 0.25rem 0.5rem 1.25rem;
          border: 1px solid #f2b85a55;
          border-radius: 18px;
        }
        footer button {
          flex: 0 1 9rem;
        }
        :host([wide]) {
          --dialog-width: 58rem;
        }
      }
      @media (min-width: 600px) and (max-height: 480px) {
        .dialog-box {
          padding: 0 0 0.5rem;
        }
        header {
          padding: 0.5rem 0 0.375rem;
        }
        h1 {
          font-size: 1.25rem;
        }
      }
      @keyframes rise {
        from {
          translate: 0 1.5rem;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const back = html`<button class="button" data-input="back" @click=${this.#goBack}>
      ${icon(BACK_ICON)}${this.say("back")}
    </button>`;
    return html`
      <div class="dialog-box">
        <header role="none">
          <div>
            ${this.kicker ? html`<p class="kicker">${this.kicker}</p>` : nothing}
            <h1>${this.heading}</h1>
          </div>
          <slot name="header"></slot>
        </header>
        <div class="body" tabindex="0" role="group" aria-label=${this.heading} data-scrolls>
          <slot></slot>
        </div>
        <footer role="none">${this.noBack ? nothing : back}<slot name="footer"></slot></footer>
      </div>
    `;
  }

  #goBack(): void {
    if (this.back) this.back();
    else void this.shell.flow.input("back");
  }
}
