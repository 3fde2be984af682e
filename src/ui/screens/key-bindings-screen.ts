import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { DEFAULT_KEYS, isBindable, KEY_ACTIONS, type KeyAction } from "../../settings/keys.ts";
import { holderOf, rebind } from "../../settings/rebind.ts";
import { keyName } from "../key-names.ts";
import { Part } from "../part.ts";
import { confirm } from "../parts/confirm.ts";
import "../parts/screen-dialog.ts";
import { base } from "../styles.ts";

export const words = ["settings"];

@customElement("key-bindings-screen")
export class KeyBindingsScreen extends Part {
  /** The action that the next key will be bound to. */
  @state() private listening: KeyAction | null = null;
  #justBound = "";

  static override styles = [
    base,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
        gap: 0.375rem;
        margin-top: 0.75rem;
      }
      .card {
        display: flex;
        gap: 0.5rem;
        align-items: center;
        justify-content: space-between;
        width: 100%;
        height: 100%;
        padding-block: 0.25rem;
        text-align: left;
      }
      kbd {
        min-width: 1.75rem;
        padding: 0.2rem 0.5rem;
        border: solid var(--line);
        border-width: 1px 1px 3px;
        border-radius: 6px;
        color: var(--gold);
        font: 0.8125rem var(--mono);
        text-align: center;
      }
    `,
  ];

  override render(): TemplateResult {
    const restore = (): void => this.shell.settings.change({ keys: DEFAULT_KEYS });
    return html`<screen-dialog heading=${this.say("setting-keys")}>
      <p class="muted">${this.say("keys-help")}</p>
      <ul @keydown=${this.#hear} @keyup=${this.#release} @focusout=${() => (this.listening = null)}>
        ${KEY_ACTIONS.map((action) => html`<li>${this.#binding(action)}</li>`)}
      </ul>
      <button slot="footer" class="button" @click=${restore}>${this.say("keys-restore")}</button>
    </screen-dialog>`;
  }

  #binding(action: KeyAction): TemplateResult {
    const { settings, text } = this.shell;
    const listening = this.listening === action;
    const listen = ({ currentTarget }: Event): void => {
      // Safari gives a clicked button no focus, and the key has to come to it.
      (currentTarget as HTMLElement).focus();
      this.listening = listening ? null : action;
    };
    return html`<button class="card ${listening ? "chosen" : ""}" @click=${listen}>
      ${this.#nameOf(action)}
      <kbd aria-live="polite">
        ${listening ? this.say("keys-listening") : keyName(text, settings.values.value.keys[action])}
      </kbd>
    </button>`;
  }

  #nameOf(action: KeyAction): string {
    const [, number] = action.split("action");
    return number ? this.say("keys-numbered", { number }) : this.say(`binding-${action}`);
  }

  /** A key that another action holds is taken only if the player agrees to the swap. */
  async #bind(action: KeyAction, code: string): Promise<void> {
    const { settings, text } = this.shell;
    const { keys } = settings.values.peek();
    const holder = holderOf(keys, code);
    if (holder && holder !== action) {
      const swap = {
        action: this.#nameOf(action),
        holder: this.#nameOf(holder),
        key: keyName(text, code),
        freed: keyName(text, keys[action]),
      };
      const agreed = await confirm(this, {
        heading: this.say("keys-swap.question", swap),
        text: this.say("keys-swap.outcome", swap),
        yes: this.say("keys-swap"),
      });
      if (!agreed) return;
    }
    settings.change({ keys: rebind(keys, action, code) });
  }

  #hear(event: KeyboardEvent): void {
    const { code } = event;
    if (!this.listening || !(isBindable(code) || code === "Escape")) return;
    event.preventDefault();
    if (code !== "Escape") void this.#bind(this.listening, code);
    this.#justBound = code;
    this.listening = null;
  }

  /** Space would otherwise press the button again as it comes up. */
  #release(event: KeyboardEvent): void {
    if (event.code === this.#justBound) event.preventDefault();
    this.#justBound = "";
  }
}
