import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { MenuElement, Screen } from "../../flow/screens.ts";
import { Part } from "../part.ts";
import { diamondMenu, menuButton } from "../parts/diamond-menu.ts";
import "../parts/screen-dialog.ts";
import "../parts/settings-form.ts";
import { base } from "../styles.ts";

export const words = ["menus", "settings"];

/** A plain menu: whatever `elements` its entry in `screens.json` lists. */
@customElement("menu-screen")
export class MenuScreen extends Part {
  screen!: Screen;

  static override styles = [
    base,
    diamondMenu,
    css`
      screen-dialog[no-back] {
        --dialog-width: 24rem;
      }
      p {
        margin-bottom: 0.5rem;
      }
      @media (min-height: 600px) {
        .choice {
          min-height: 52px;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { heading = "", elements = [] } = this.screen;
    const first = elements.find(({ type }) => type === "button");
    // A menu of buttons lists its own way back.
    return html`<screen-dialog heading=${this.say(heading)} ?no-back=${!!first}>
      ${elements.map((element) => this.#element(element, element === first))}
    </screen-dialog>`;
  }

  #element(element: MenuElement, first: boolean): TemplateResult | typeof nothing {
    if (element.type === "settings_renderer") return html`<settings-form></settings-form>`;
    if (!this.shell.flow.holds(element.shown_if)) return nothing;
    if (element.type === "label") return html`<p class="muted">${this.say(element.text)}</p>`;
    const choose = (): void => void this.shell.flow.run(element.on_click);
    return menuButton(this.shell, element, { first, choose });
  }
}
