import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { KeyAction } from "../../settings/keys.ts";
import { keyName } from "../key-names.ts";
import { Part } from "../part.ts";

/** The key bound to an action. It shows only where there is likely to be a keyboard. */
@customElement("key-hint")
export class KeyHint extends Part {
  @property() action: KeyAction = "confirm";

  static override styles = css`
    :host {
      display: none;
    }
    @media (any-hover: hover) and (any-pointer: fine) and (min-width: 600px) {
      :host {
        display: inline-block;
      }
    }
    kbd {
      display: block;
      min-width: 1ch;
      padding: 0 0.3rem;
      border: 1px solid var(--line);
      border-radius: 4px;
      background: var(--ground);
      color: var(--muted);
      font: 0.6875rem/1.45 var(--mono);
    }
  `;

  override render(): TemplateResult {
    const { settings, text } = this.shell;
    const code = settings.values.value.keys[this.action];
    return html`<kbd aria-hidden="true">${keyName(text, code)}</kbd>`;
  }
}
