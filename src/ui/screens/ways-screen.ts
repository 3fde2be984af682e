import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import type { View } from "../../sim/queries.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { playing } from "../game/styles.ts";
import { waysMap, waysMapStyles } from "../map/ways-map.ts";
import "../parts/screen-dialog.ts";
import { nightRules, nightRuleStyles } from "../pilgrimage/night-rules.ts";
import { nightSign, nightSignStyles } from "../pilgrimage/night-sign.ts";
import { PILGRIMAGE_WORDS } from "../pilgrimage/words.ts";

export const words = PILGRIMAGE_WORDS;

/** The map of the Pilgrimage in play, and the rules of its Night. */
@customElement("ways-screen")
export class WaysScreen extends PlayPart {
  protected override readonly immediate = true;

  static override styles = [
    playing,
    waysMapStyles,
    nightSignStyles,
    nightRuleStyles,
    css`
      .ways-map {
        --island: min(5.75rem, 18vw);
        --road: 1.5rem;
      }
      .card {
        align-items: start;
        margin-top: 1rem;
      }
      .night-sign {
        width: 3rem;
      }
    `,
  ];

  protected override drawWithoutGame(): Drawn {
    return emptyDialog(this, "title-pilgrimage");
  }

  protected draw(view: View): Drawn {
    const { content, state } = view;
    const { text } = this.shell;
    const { night } = state.mode;
    if (!night) return this.drawWithoutGame();
    const legs = content.pilgrimage.legs.length;
    return html`<screen-dialog
      heading=${this.say("title-pilgrimage")}
      kicker=${this.say("pilgrimage-under-way", { leg: state.leg.number, legs })}
    >
      ${waysMap(text, view)}
      <div class="card row">${nightSign(night)}${nightRules(text, content, night)}</div>
    </screen-dialog>`;
  }
}
