import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { entry } from "../../sim/queries.ts";
import { chaptersOf } from "../../sim/story/queries.ts";
import { describeMove } from "../../text/describe/fight.ts";
import { paragraph } from "../../text/describe/phrasing.ts";
import { describeTrait } from "../../text/describe/traits.ts";
import { ContentPart } from "../content-part.ts";
import { trophiesShown, trophyStyles } from "../game/build/trophy-notes.ts";
import { playing } from "../game/styles.ts";
import { sections } from "../list-styles.ts";
import "../parts/stage-picture.ts";
import type { Dweller } from "./habitats.ts";

/** All that the bestiary knows of one foe. */
@customElement("foe-page")
export class FoePage extends ContentPart {
  @property({ attribute: false }) dweller!: Dweller;

  static override styles = [
    playing,
    trophyStyles,
    sections,
    css`
      stage-picture {
        height: clamp(8rem, 28vh, 15rem);
        margin-bottom: 0.75rem;
        border-radius: 12px;
      }
      .tally {
        margin-top: 0.5rem;
        color: var(--gold);
      }
      li + li {
        margin-top: 0.375rem;
      }
      .story li {
        padding: 0.15rem 0 0.15rem 0.75rem;
        border-left: 2px solid var(--gold);
        font-size: 1.0625rem;
      }
      .story .untold {
        border-left: 2px dotted var(--line);
        font-size: 0.9375rem;
      }
      h3 {
        font-size: 1.0625rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { text, saves } = this.shell;
    const { foe, place } = this.dweller;
    const { moves, passive = {} } = entry(this.content.foes, foe);
    const { kills = 0, fastest = null } = saves.profile.value.bestiary[foe] ?? {};
    const nature = paragraph(text, describeTrait(text, passive, "foe"));
    return html`
      <stage-picture .subject=${{ place, foe }}></stage-picture>
      <p class="muted">${this.say(`lore-${foe}`)}</p>
      <p class="tally">
        ${fastest === null ? this.say("bestiary-unbeaten") : this.say("bestiary-tally", { kills, fastest })}
      </p>
      ${this.#story(foe)}
      ${
        nature
          ? html`<h2 class="kicker">${this.say("bestiary-nature")}</h2>
              <p>${nature}</p>`
          : nothing
      }
      <h2 class="kicker">${this.say("bestiary-moves")}</h2>
      <ul>
        ${Object.entries(moves).map(
          ([id, move]) =>
            html`<li class="card">
              <h3>${this.say(`move-${foe}-${id}`)}</h3>
              <p class="muted">${paragraph(text, describeMove(text, this.content, move))}</p>
            </li>`,
        )}
      </ul>
      ${trophiesShown(text, this.content, foe)}
    `;
  }

  /** A Warden's story, with a gap for each chapter that is still to be earned. */
  #story(foe: string): TemplateResult | typeof nothing {
    const chapters = chaptersOf(this.content, this.shell.saves.profile.value, foe);
    if (chapters.length === 0) return nothing;
    return html`<h2 class="kicker">${this.say("bestiary-story")}</h2>
      <ol class="story">
        ${chapters.map(({ message, wins, open }) =>
          open
            ? html`<li>${this.say(message)}</li>`
            : html`<li class="untold muted">${this.say("bestiary-story.untold", { wins })}</li>`,
        )}
      </ol>`;
  }
}
