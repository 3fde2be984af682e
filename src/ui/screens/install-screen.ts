import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { InstallRoute } from "../../platform/types.ts";
import type { SaveManager } from "../../save/types.ts";
import { hasProgress } from "../../sim/queries.ts";
import { PRIZE_CODE, PRIZE_SKIN } from "../demo/prize.ts";
import { icon } from "../parts/icon.ts";
import "../parts/screen-dialog.ts";
import { SavesPart } from "../saves-part.ts";
import { copy, SHARE_ICON } from "../share.ts";
import { base } from "../styles.ts";

export const words = ["install", "share"];

const MORE = "M5 12h.1M12 12h.1M19 12h.1M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21z";
const ADD = "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM12 8v8M8 12h8";
const COMPASS = "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM16 8l-2.5 5.5L8 16l2.5-5.5z";
const LANTERN = "M10 4a2 2 0 0 1 4 0M8 8l4-4 4 4zM8 8L7 21h10L16 8M12 12q3 5 0 6-3-1 0-6z";

/** Each step is the picture of the control to look for, and a message. */
const STEPS: Partial<Record<NonNullable<InstallRoute>, readonly (readonly [string, string])[]>> = {
  ios: [
    [SHARE_ICON, "install-step-share"],
    [ADD, "install-step-add"],
    [LANTERN, "install-step-open"],
  ],
  otherApp: [
    [MORE, "install-step-more"],
    [COMPASS, "install-step-browser"],
  ],
  menu: [
    [MORE, "install-step-menu"],
    [ADD, "install-step-install"],
  ],
};

@customElement("install-screen")
export class InstallScreen extends SavesPart {
  /** Made ahead, since Safari lets a page copy only straight after a tap. */
  @state() private transferCode = "";

  static override styles = [
    base,
    css`
      ol {
        display: grid;
        gap: 0.5rem;
        margin: 0.75rem 0;
      }
      li {
        display: flex;
        gap: 0.875rem;
        align-items: center;
        font-size: 1.0625rem;
      }
      li .icon {
        box-sizing: content-box;
        padding: 0.5rem;
        border-radius: 10px;
        background: var(--cream);
        color: #1f62d0;
        font-size: 1.375rem;
      }
      .note {
        margin-top: 0.5rem;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.shell.install.route.peek() === "ios")
      void this.followSaves((manager) => this.#read(manager));
  }

  async #read(manager: SaveManager): Promise<void> {
    await manager.refresh();
    const hasRun = manager.places.peek().some(({ card }) => card);
    const worthMoving = hasRun || hasProgress(this.shell.saves.profile.peek());
    this.transferCode = worthMoving ? await manager.exportCode() : "";
  }

  override render(): TemplateResult {
    const route = this.shell.install.route.value;
    const steps = route && STEPS[route];
    const ownsPrize = this.shell.saves.profile.value.skins.includes(PRIZE_SKIN);
    const leavesPrize = ownsPrize && (route === "ios" || route === "otherApp");
    const note = (text: string): TemplateResult => html`<p class="muted note">${text}</p>`;
    return html`<screen-dialog heading=${this.say("install-heading")}>
      <p>${this.say(route ? "install-why" : "install-done")}</p>
      ${
        steps
          ? html`<ol>
              ${steps.map(([path, text]) => html`<li class="card">${icon(path)}${this.say(text)}</li>`)}
            </ol>`
          : nothing
      }
      ${this.transferCode ? note(this.say("install-journey")) : nothing}
      ${leavesPrize ? note(this.say("install-skin", { code: PRIZE_CODE })) : nothing}
      ${this.#action(route)}
    </screen-dialog>`;
  }

  #action(route: InstallRoute): TemplateResult | typeof nothing {
    const { shell } = this;
    const button = (text: string, action: () => Promise<void>): TemplateResult =>
      html`<button slot="footer" class="button primary" autofocus @click=${action}>
        ${this.say(text)}
      </button>`;
    if (route === "prompt") return button("install-now", () => shell.install.prompt());
    if (route === "otherApp") return button("install-copy-link", () => copy(shell, location.href));
    return this.transferCode
      ? button("install-copy-code", () => copy(shell, this.transferCode))
      : nothing;
  }
}
