import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { entry, foeOf, muster, rhythmIn, rivalOf, type View } from "../../sim/queries.ts";
import type { Foe, FoePhase, Operation } from "../../sim/types/index.ts";
import { describeMove } from "../../text/describe/fight.ts";
import { describePassive, foeGreeting, foeName, moveName } from "../../text/describe/foes.ts";
import { describeOperations } from "../../text/describe/operations.ts";
import { type Bearer, paragraph } from "../../text/describe/phrasing.ts";
import { explainStatuses } from "../../text/describe/statuses.ts";
import { facts } from "../game/bits.ts";
import { trophiesShown, trophyStyles } from "../game/build/trophy-notes.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { rhythmDots, rhythmStyles } from "../game/fight/intent.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { playing } from "../game/styles.ts";
import "../parts/screen-dialog.ts";

export const words = ["rules", "foes", "lore", "play", "recap", "boons", "build"];

function operationsOf({ passive, boons = {}, phases, moves }: Foe): Operation[] {
  return [
    ...[passive, ...Object.values(boons)]
      .flatMap((trait) => trait?.triggers ?? [])
      .flatMap((trigger) => trigger.do),
    ...phases.flatMap(({ onEnter = [] }) => onEnter),
    ...Object.values(moves).flatMap((move) =>
      move.intent === "attack" ? (move.afflicts ?? []) : move.operations,
    ),
  ];
}

/** The Warden's passive, its phases and the moves of each. */
@customElement("warden-sheet-screen")
export class WardenSheetScreen extends PlayPart {
  protected override readonly immediate = true;

  static override styles = [
    playing,
    rhythmStyles,
    trophyStyles,
    css`
      div,
      section {
        display: grid;
        gap: 0.5rem;
      }
      .dots {
        margin-left: 0.5rem;
        font-size: 1.25rem;
        vertical-align: 0.1em;
      }
    `,
  ];

  protected override drawWithoutGame(): Drawn {
    return emptyDialog(this, "fight-sheet");
  }

  protected draw(view: View): Drawn {
    const { content, state } = view;
    const met = this.game.shown.value.fight?.foes.find(
      ({ kind }) => foeOf(view, kind).archetype === "warden",
    );
    const id = met?.kind ?? state.leg.warden;
    const warden = foeOf(view, id);
    const { phases } = warden;
    const { text } = this.shell;
    // On the road, its figures are those of a fight begun now.
    const bearer = { content, state, foe: met ?? muster(view, "warden", { foes: [id] }, null)[0] };
    const manner = rivalOf(state, id)?.manner;
    const always = describePassive(text, warden, bearer);
    const statuses = explainStatuses(text, bearer, operationsOf(warden));
    return html`<screen-dialog
      heading=${foeName(text, state, id)}
      kicker=${this.say("lane-warden")}
    >
      <div>
        <p class="muted">
          ${manner ? this.say("fight-greeting", { words: foeGreeting(text, manner) }) : this.say(`lore-${id}`)}
        </p>
        ${
          always.length > 0
            ? html`<section class="card">
                <h2 class="kicker">${this.say("recap-passive")}</h2>
                <p>${paragraph(text, always)}</p>
              </section>`
            : nothing
        }
        ${phases.map((phase, index) => this.#phase(bearer, id, phase, index, index === met?.phase))}
        ${statuses.map((line) => html`<small>${line}</small>`)}
        ${this.game.mode.growsHand ? trophiesShown(text, view, id) : nothing}
      </div>
    </screen-dialog>`;
  }

  #phase(
    bearer: Bearer,
    foe: string,
    { from, script, onEnter = [] }: FoePhase,
    index: number,
    isNow: boolean,
  ): Drawn {
    const { content } = bearer;
    const { text } = this.shell;
    const changes = describeOperations(text, onEnter, bearer);
    const moves = [...new Set(script.flat())].map((id) => {
      const move = entry(foeOf(bearer, foe).moves, id);
      const rhythm = move.intent === "attack" ? rhythmIn(content, move) : null;
      return html`<p>
        <span class="display">${moveName(text, foe, id)}</span
        >${rhythm && !rhythm.unparryable ? rhythmDots(rhythm) : nothing}<br />
        <small>${paragraph(text, describeMove(text, bearer, move))}</small>
      </p>`;
    });
    const heading = facts(
      this.say("fight-phase", { phase: index + 1 }),
      index > 0 && this.say("recap-from", { from }),
      isNow && this.say("recap-now"),
    );
    return html`<section class="card ${isNow ? "chosen" : ""}">
      <h2 class="kicker">${heading}</h2>
      ${changes ? html`<p>${changes}</p>` : nothing} ${moves}
    </section>`;
  }
}
