import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Toast } from "../notices.ts";
import { Part } from "../part.ts";
import { base } from "../styles.ts";
import { icon } from "./icon.ts";

const SHOWN_FOR = 4500;
/** From the top of the window to the foot of a tall dialog's heading. */
const HEADING = "5.25rem";

function passes({ button, stays }: Toast): boolean {
  return !button && !stays;
}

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
        margin-top: max(env(safe-area-inset-top), var(--clear) + 0.25rem);
      }
      @media (max-width: 36em) {
        .over-title {
          justify-items: start;
        }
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
    const toasts = this.shell.notices.toasts.value;
    const passing = toasts.every(passes);
    // An empty list is dropped whole, with the markers that `repeat` leaves behind.
    const shown = repeat(
      toasts,
      (toast) => toast,
      (toast) => this.#toast(toast),
    );
    return html`<div
      class=${passing && this.shell.flow.top.value?.id === "game" ? "over-title" : ""}
      role="status"
      aria-atomic="false"
      data-no-parry
      style=${styleMap({ "--clear": this.#clearance(passing) })}
    >
      ${toasts.length > 0 ? shown : nothing}
    </div>`;
  }

  override updated(): void {
    const { notices } = this.shell;
    for (const toast of notices.toasts.peek()) {
      if (!passes(toast) || this.#timed.has(toast)) continue;
      this.#timed.add(toast);
      setTimeout(() => {
        if (notices.toasts.peek().includes(toast)) notices.dismiss(toast.text);
      }, SHOWN_FOR);
    }
  }

  /**
   * In play, whatever lies under the top bar is there to be read, so a passing toast covers the
   * title instead. One that stays would keep the bar's buttons from the player.
   */
  #clearance(passing: boolean): string {
    const { flow, layout } = this.shell;
    const top = flow.top.value;
    if (top?.id === "game")
      return passing ? "0px" : `max(${layout.insets.value.top}px, ${HEADING})`;
    return passing && top?.modal ? HEADING : "0.5rem";
  }

  #toast(toast: Toast): TemplateResult {
    const { text, values, button } = toast;
    const dismiss = (): void => this.shell.notices.dismiss(text);
    const run = (): void => {
      dismiss();
      button?.run();
    };
    return html`<div class="toast">
      <p>${this.say(text, values)}</p>
      ${button ? html`<button class="deed display" @click=${run}>${this.say(button.text)}</button>` : nothing}
      ${
        passes(toast)
          ? nothing
          : html`<button class="dismiss" aria-label=${this.say("dismiss")} @click=${dismiss}>
              ${icon("M6 6l12 12M18 6L6 18")}
            </button>`
      }
    </div>`;
  }
}
