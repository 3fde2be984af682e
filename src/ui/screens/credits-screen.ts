import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import credits from "../credits.json";
import { sections } from "../list-styles.ts";
import "../parts/screen-dialog.ts";
import { Part } from "../part.ts";
import { base } from "../styles.ts";

export const words = ["about"];

@customElement("credits-screen")
export class CreditsScreen extends Part {
  static override styles = [
    base,
    sections,
    css`
      .logo {
        font-size: min(2.25rem, 11vw);
      }
      li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: 0 0.75rem;
        align-items: baseline;
        padding: 0.3rem 0;
      }
      li .kicker {
        letter-spacing: 0.04em;
      }
      li .muted {
        grid-column: 1 / -1;
        font-size: 0.9375rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<screen-dialog heading=${this.say("title-credits")}>
      <p class="logo display">${this.say("game-name")}</p>
      <p class="muted">${this.say("credits-about", { version: APP_VERSION })}</p>
      ${Object.entries(credits).map(
        ([section, works]) => html`
          <h2 class="kicker">${this.say(`credits-of-${section}`)}</h2>
          <ul>
            ${works.map(
              ({ name, by, licence }) =>
                html`<li lang="en">
                  <span class="display">${name}</span>
                  <span class="kicker">${licence}</span>
                  <span class="muted">© ${by}</span>
                </li>`,
            )}
          </ul>
        `,
      )}
    </screen-dialog>`;
  }
}
