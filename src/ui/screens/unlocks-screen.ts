import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { type UnlockProgress, unlocksOf } from "../../sim/pilgrimage/queries.ts";
import { describeOpening } from "../../text/describe/pilgrimage.ts";
import { playing } from "../game/styles.ts";
import { sections } from "../list-styles.ts";
import "../parts/screen-dialog.ts";
import { PilgrimagePart } from "../pilgrimage/pilgrimage-part.ts";
import { nearestFirst, unlockFace, unlockStyles } from "../pilgrimage/unlock-card.ts";
import { unlockGoal } from "../pilgrimage/unlock-goal.ts";
import { PILGRIMAGE_WORDS } from "../pilgrimage/words.ts";

export const words = PILGRIMAGE_WORDS;

@customElement("unlocks-screen")
export class UnlocksScreen extends PilgrimagePart {
  static override styles = [
    playing,
    sections,
    unlockStyles,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
        gap: 0.375rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const all = unlocksOf(this.content, this.profile);
    const opened = all.filter(({ open }) => open);
    return html`<screen-dialog
      tall
      wide
      heading=${this.say("pilgrimage-door-unlocks")}
      kicker=${this.say("records-tally", { count: opened.length, total: all.length })}
    >
      <p class="muted">${this.say("unlocks-about")}</p>
      ${this.#section("achievements-ahead", nearestFirst(all))}
      ${this.#section("unlocks-open", opened)}
    </screen-dialog>`;
  }

  #section(heading: string, unlocks: readonly UnlockProgress[]): TemplateResult | typeof nothing {
    if (unlocks.length === 0) return nothing;
    const { text } = this.shell;
    const { content } = this;
    const cards = unlocks.map((unlock) => {
      const more = html`<small>${describeOpening(text, content, unlock.id)}</small>
        ${unlock.open ? nothing : unlockGoal(text, content, unlock)}`;
      return html`<li class="card unlock ${unlock.open ? "chosen" : ""}">
        ${unlockFace(this, unlock, more)}
      </li>`;
    });
    return html`<h2 class="kicker">${this.say(heading)}</h2>
      <ul>
        ${cards}
      </ul>`;
  }
}
