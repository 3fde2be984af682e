import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../look/icons.ts";
import type { View } from "../../sim/queries.ts";
import type { Fight, State } from "../../sim/types/index.ts";
import { facts } from "../game/bits.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { makerCard, makerCardStyles } from "../maker/offer-card.ts";
import { icon } from "../parts/icon.ts";
import "../parts/screen-dialog.ts";
import "../parts/stage-picture.ts";
import { placeName } from "../place-name.ts";
import { base } from "../styles.ts";

export const words = ["places", "foes", "play", "recap", "menus"];

/** How a run ended, for any mode that has no ending of its own. */
@customElement("result-screen")
export class ResultScreen extends PlayPart {
  protected override readonly immediate = true;
  /** Kept, since each way out replaces the game while this screen is still up. */
  #drawn: Drawn | undefined;

  static override styles = [
    base,
    makerCardStyles,
    css`
      stage-picture {
        height: clamp(5rem, 22vh, 12rem);
        margin-bottom: 0.75rem;
        border-radius: 12px;
      }
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(max(5.5rem, 30%), 1fr));
        gap: 0.375rem;
        margin: 0 0 0.5rem;
      }
      dl .card {
        display: flex;
        flex-direction: column-reverse;
        justify-content: start;
        padding: 0.5rem 0.25rem;
        text-align: center;
      }
      dt {
        font-size: 0.875rem;
        line-height: 1.1;
      }
      dd {
        margin: 0;
        color: var(--gold);
        font-family: var(--display);
        font-size: 1.25rem;
        font-weight: 400;
      }
    `,
  ];

  protected override drawWithoutGame(): Drawn {
    return this.#drawn ?? emptyDialog(this, "result");
  }

  protected draw({ state }: View): Drawn {
    const { phase, fight, leg } = state;
    if (phase.kind !== "ended") return this.drawWithoutGame();
    const { flow, text } = this.shell;
    const foe = fight?.foes[0]?.kind;
    const drill = flow.holds("is_drill") ? fight : null;
    const figures = this.#figures(state, drill).map(
      ([name, figure]) =>
        html`<div class="card">
          <dt class="muted">${this.say(`result-${name}`)}</dt>
          <dd>${figure}</dd>
        </div>`,
    );
    const log = html`<button
      slot="header"
      class="button"
      aria-label=${this.say("fight-log")}
      data-input="log"
      @click=${() => flow.act("log")}
    >
      ${icon(ICONS.log)}
    </button>`;
    const again = html`<button
      slot="footer"
      class="button primary"
      @click=${() => flow.act("again", foe)}
    >
      ${this.say("result.again")}
    </button>`;
    return (this.#drawn = html`<screen-dialog
      heading=${this.say(`result-${phase.outcome}`)}
      kicker=${facts(foe && this.say(`foe-${foe}`), placeName(text, leg))}
      no-back
    >
      ${fight ? log : nothing}
      <stage-picture .subject=${{ place: leg, ...(foe && { foe }) }}></stage-picture>
      <dl>${figures}</dl>
      ${phase.outcome === "won" && fight?.kind === "warden" ? makerCard(this) : nothing}
      <button slot="footer" class="button" data-input="back" @click=${() => flow.act("back")}>
        ${this.say(drill ? "pause-leave-practice" : "pause-quit")}
      </button>
      ${drill ? again : nothing}
    </screen-dialog>`);
  }

  /** A single fight is told by its own figures, and a longer run by its tally. */
  #figures({ tally, hero }: State, drill: Fight | null): [name: string, figure: string][] {
    const { text } = this.shell;
    const outOf = (some: number, all: number): string => `${text.number(some)}/${text.number(all)}`;
    const own = drill
      ? { rounds: drill.round, dealt: drill.dealt, taken: drill.taken }
      : { rows: tally.rows, kills: tally.kills, rounds: tally.rounds };
    return [
      ...Object.entries(own).map(([name, value]): [string, string] => [name, text.number(value)]),
      drill
        ? ["parried", outOf(drill.parries, drill.blows)]
        : ["level", text.number(hero.build.level)],
      ["perfects", outOf(tally.perfects, tally.blows)],
      ["health", outOf(hero.health, hero.maxHealth)],
    ];
  }
}
