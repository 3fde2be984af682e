import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { entry, type View } from "../../sim/queries.ts";
import { deciding } from "../game/decision-styles.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { legacyNote, ruleNote } from "../game/notes.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { statsSign } from "../game/stats-sign.ts";
import { boonCard } from "../game/stops/boon-card.ts";
import { noteItem } from "../game/tip.ts";
import "../parts/screen-dialog.ts";

export const words = ["rules", "foes", "boons", "play", "recap"];

/** After the last Warden: a lasting bonus, and the rule that the next rank brings. */
@customElement("new-game-plus-screen")
export class NewGamePlusScreen extends PlayPart {
  protected override readonly immediate = true;

  static override styles = [
    deciding,
    css`
      h2 {
        font-size: 1.125rem;
      }
      .story {
        font-size: 1.125rem;
      }
    `,
  ];

  protected override drawWithoutGame(): Drawn {
    return emptyDialog(this, "ascent");
  }

  protected draw(view: View): Drawn {
    return view.state.phase.kind === "ascend" ? this.#ask(view) : this.drawWithoutGame();
  }

  #ask(view: View): Drawn {
    const { content } = view;
    const { leg, hero } = view.state;
    const { text, flow } = this.shell;
    const rule = content.ranks[leg.rank - 1];
    const cards = Object.keys(content.legacies).map((legacy, place) => {
      const command = { type: "ascend", legacy } as const;
      const held = hero.build.legacies.filter((id) => id === legacy).length;
      const aside = held > 0 ? this.say("ascent.held", { held }) : "";
      const sign = statsSign(entry(content.legacies, legacy).stats);
      return boonCard(
        { ...legacyNote(text, view, legacy), sign },
        {
          place,
          aside,
          barred: this.bars(command),
          take: () => this.send(command),
        },
      );
    });
    return html`<screen-dialog
      heading=${this.say("ascent")}
      kicker=${this.say("ascent.rank", { rank: leg.rank + 1 })}
      no-back
    >
      <div>
        <p class="story">${this.say("ascent.story")}</p>
        ${
          rule
            ? html`<ul class="card">
                ${noteItem(ruleNote(text, view, rule))}
              </ul>`
            : nothing
        }
        <h2>${this.say("ascent.choose")}</h2>
        ${cards}
      </div>
      <button slot="footer" class="button" data-input="back" @click=${() => flow.act("pause")}>
        ${this.say("play-pause")}
      </button>
    </screen-dialog>`;
  }
}
