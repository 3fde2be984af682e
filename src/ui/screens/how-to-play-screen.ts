import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../look/icons.ts";
import { keyName } from "../key-names.ts";
import { medalRows, sections } from "../list-styles.ts";
import { Part } from "../part.ts";
import "../parts/screen-dialog.ts";
import { icon } from "../parts/icon.ts";
import { base } from "../styles.ts";

export const words = ["menus", "about"];

const LESSONS = {
  road: ICONS.map,
  flame: ICONS.campfire,
  fight: ICONS.monster,
  parry: ICONS.shield,
  threat: ICONS.elite,
  boons: ICONS.star,
  warden: ICONS.warden,
  pilgrimage: ICONS.road,
};
const DEVICES = ["touch", "keyboard", "gamepad"];

@customElement("how-to-play-screen")
export class HowToPlayScreen extends Part {
  static override styles = [
    base,
    sections,
    medalRows,
    css`
      li + li {
        margin-top: 0.875rem;
      }
      .row {
        align-items: start;
      }
    `,
  ];

  override render(): TemplateResult {
    const { settings, text } = this.shell;
    const bound = Object.entries(settings.values.value.keys);
    const keys = Object.fromEntries(bound.map(([action, code]) => [action, keyName(text, code)]));
    return html`<screen-dialog heading=${this.say("help-heading")}>
      <ul>
        ${Object.entries(LESSONS).map(
          ([lesson, path]) =>
            html`<li class="row">
              <span class="medal">${icon(path)}</span>
              <div>
                <h2 class="name">${this.say(`lesson-${lesson}`)}</h2>
                <p class="muted">${this.say(`lesson-${lesson}.text`)}</p>
              </div>
            </li>`,
        )}
      </ul>
      ${DEVICES.map(
        (device) => html`
          <h2 class="kicker">${this.say(`device-${device}`)}</h2>
          <p class="muted">${this.say(`device-${device}.text`, keys)}</p>
        `,
      )}
    </screen-dialog>`;
  }
}
