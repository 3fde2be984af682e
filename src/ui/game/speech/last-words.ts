import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { Part } from "../../part.ts";
import { base } from "../../styles.ts";
import type { Drawn } from "../play-part.ts";
import { lastWords } from "./said.ts";

/** What the Warden said as the fight ended. A panel covers the line too soon for it to be read there. */
@customElement("last-words")
export class LastWords extends Part {
  static override styles = [
    base,
    css`
      p {
        margin-block: 0.15rem 0.4rem;
        color: var(--gold);
        font-size: 0.9375rem;
      }
      @media (max-height: 40em) {
        p.display {
          margin-block: 0 0.15rem;
          font: inherit;
          font-size: 0.875rem;
          line-height: 1.05;
        }
      }
    `,
  ];

  override render(): Drawn {
    const said = lastWords.value;
    if (!said || said.game !== this.shell.game.value) return nothing;
    return html`<p class="display">
      ${this.say("fight-greeting", { words: this.say(said.message) })}
    </p>`;
  }
}
