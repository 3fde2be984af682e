import { computed } from "@preact/signals-core";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
// oxlint-disable-next-line no-restricted-imports -- `queries.ts` would bring all the rules into the `app` chunk.
import { isFighting } from "../../sim/phase.ts";
import type { Toast } from "../notices.ts";
import { Part } from "../part.ts";
import { base } from "../styles.ts";
import { CROSS_ICON, icon } from "./icon.ts";

const SHOWN_FOR = 4500;

function passes({ button, stays }: Toast): boolean {
  return !button && !stays;
}

/**
 * Shows the notices and reads them out. They never lie over a screen: they take a strip at the top
 * of the window, and the top screen's frame shrinks by `--toast-room`.
 */
@customElement("toast-rack")
export class ToastRack extends Part {
  /** The passing toasts whose time has begun to run. */
  readonly #shown = new WeakSet<Toast>();
  /** Making room would move the fighters, so a passing toast waits for the fight to end or pause. */
  readonly #inFight = computed(() => {
    const { flow, game } = this.shell;
    return !flow.frozen.value && isFighting(game.value?.shown.value.phase);
  });
  readonly #resizes = new ResizeObserver(() => this.#makeRoom());
  #room = 0;

  static override styles = [
    base,
    css`
      /* The screen below keeps its own distance from the notch, so only the toasts' height is taken from it. */
      :host {
        /* Parry taps may land on a toast, and two quick ones would zoom an iPhone. */
        touch-action: none;
        position: fixed;
        z-index: 9;
        inset: env(safe-area-inset-top) max(0.5rem, env(safe-area-inset-right)) auto
          max(0.5rem, env(safe-area-inset-left));
      }
      [role="status"] {
        display: grid;
        justify-items: center;
        max-height: 30dvh;
        overflow-y: auto;
        scrollbar-width: thin;
      }
      .toast {
        display: flex;
        gap: 0.625rem;
        align-items: center;
        max-width: 30rem;
        margin-top: 0.25rem;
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
      }
      .action {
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

  override connectedCallback(): void {
    super.connectedCallback();
    this.#room = 0;
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  override render(): TemplateResult {
    const { notices } = this.shell;
    const toasts = notices.toasts.value.filter(
      (toast) => !passes(toast) || this.#shown.has(toast) || !this.#inFight.value,
    );
    for (const toast of toasts) {
      if (passes(toast) && !this.#shown.has(toast)) this.#dismissLater(toast);
    }
    // An empty list is dropped whole, with the markers that `repeat` leaves behind.
    const shown = repeat(
      toasts,
      (toast) => toast,
      (toast) => this.#toast(toast),
    );
    return html`<div role="status" aria-atomic="false" data-no-parry>
      ${toasts.length > 0 ? shown : nothing}
    </div>`;
  }

  #dismissLater(toast: Toast): void {
    const { notices } = this.shell;
    this.#shown.add(toast);
    setTimeout(() => {
      if (notices.toasts.peek().includes(toast)) notices.dismiss(toast.text);
    }, SHOWN_FOR);
  }

  /** A modal doesn't take the room back, or its list would jump under a finger as a toast timed out. */
  #makeRoom(): void {
    const frame = this.parentElement;
    const kept = frame instanceof HTMLDialogElement ? this.#room : 0;
    this.#room = Math.max(kept, this.offsetHeight);
    frame?.style.setProperty("--toast-room", `${this.#room}px`);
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
      ${button ? html`<button class="action display" @click=${run}>${this.say(button.text)}</button>` : nothing}
      ${
        passes(toast)
          ? nothing
          : html`<button class="dismiss" aria-label=${this.say("dismiss")} @click=${dismiss}>
              ${icon(CROSS_ICON)}
            </button>`
      }
    </div>`;
  }
}
