import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Toast } from "../notices.ts";
import { Part } from "../part.ts";
import { base } from "../styles.ts";
import { icon } from "./icon.ts";

const SHOWN_FOR = 4500;
/** Pixels from the top of the window to the foot of a tall sheet's heading, or of the road's top bar. */
const HEADING = 84;

/** Shows the notices over the top screen, and reads them out. */
@customElement("toast-rack")
export class ToastRack extends Part {
  readonly #timed = new WeakSet<Toast>();

  static override styles = [
    base,
    css`
      :host {
        position: fixed;
        z-index: 9;
        inset: 0 0.75rem auto;
        pointer-events: none;
      }
      [role="status"] {
        display: grid;
        gap: 0.375rem;
        justify-items: center;
        margin-top: max(0.75rem, env(safe-area-inset-top), var(--clear) + 0.25rem);
      }
      .toast {
        display: flex;
        gap: 0.625rem;
        align-items: center;
        max-width: 30rem;
        padding: 0.25rem 0.875rem;
        border: 1px solid var(--gold);
        border-radius: 12px;
        background: var(--panel);
        animation: drop calc(var(--motion) * 220ms) ease-out;
      }
      .toast::before {
        content: "";
        flex: none;
        width: 0.5rem;
        height: 0.5rem;
        background: var(--gold);
        rotate: 45deg;
      }
      p {
        padding: 0.375rem 0;
      }
      button {
        flex: none;
        pointer-events: auto;
      }
      .deed {
        max-width: 40%;
        color: var(--gold);
      }
      .dismiss {
        margin: 0 -0.75rem 0 -0.5rem;
      }
      @keyframes drop {
        from {
          translate: 0 -1.5rem;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { notices, flow, layout } = this.shell;
    const toasts = notices.toasts.value;
    const top = flow.top.value;
    // They hang under the health in play, and under a sheet's heading if they will soon be gone.
    const passing = top?.modal && toasts.every(({ button, stays }) => !button && !stays);
    const clear =
      top?.id === "game" ? Math.max(layout.insets.value.top, HEADING) : passing ? HEADING : 0;
    return html`<div
      role="status"
      aria-atomic="false"
      data-no-parry
      style=${styleMap({ "--clear": `${clear}px` })}
    >
      ${repeat(
        toasts,
        (toast) => toast,
        (toast) => this.#toast(toast),
      )}
    </div>`;
  }

  override updated(): void {
    const { notices } = this.shell;
    for (const toast of notices.toasts.peek()) {
      if (toast.button || toast.stays || this.#timed.has(toast)) continue;
      this.#timed.add(toast);
      setTimeout(() => {
        if (notices.toasts.peek().includes(toast)) notices.dismiss(toast.text);
      }, SHOWN_FOR);
    }
  }

  #toast({ text, values, button, stays }: Toast): TemplateResult {
    const dismiss = (): void => this.shell.notices.dismiss(text);
    const run = (): void => {
      dismiss();
      button?.run();
    };
    return html`<div class="toast">
      <p>${this.say(text, values)}</p>
      ${button ? html`<button class="deed display" @click=${run}>${this.say(button.text)}</button>` : nothing}
      ${
        button || stays
          ? html`<button class="dismiss" aria-label=${this.say("dismiss")} @click=${dismiss}>
              ${icon("M6 6l12 12M18 6L6 18")}
            </button>`
          : nothing
      }
    </div>`;
  }
}
