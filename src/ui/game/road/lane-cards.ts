import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { LANES, nth, previewLane, refusalOf, type View } from "../../../sim/queries.ts";
import type { Encounter, Lane } from "../../../sim/types/index.ts";
import { count, signed, SIGNS } from "../bits.ts";
import "../../parts/key-hint.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { laneLines, laneName, laneSign, rowLine } from "./lane-words.ts";

const INPUTS = ["left", "ahead", "right"];

/** The three lanes of the next row, each with what it gives and what it costs. */
@customElement("lane-cards")
export class LaneCards extends PlayPart {
  /** The row last chosen from. It stays up while the hero runs into it. */
  #offered: View | undefined;

  static override styles = [
    playing,
    css`
      .lanes {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 0.4375rem;
        max-width: 42rem;
        height: 100%;
        margin: auto;
        animation: arrive calc(var(--motion) * 0.25s);
      }
      .lanes.barred {
        grid-template-columns: 44px minmax(0, 1fr) 44px;
      }
      button.card {
        position: relative;
        display: flex;
        flex-direction: column;
        align-items: center;
        min-height: 7.5rem;
        padding: 0.7rem 0.2rem 0.4rem;
        line-height: 1.15;
        overflow-wrap: anywhere;
        -webkit-hyphens: auto;
        hyphens: auto;
      }
      button.card.chosen {
        opacity: 1;
      }
      button.card.far {
        border-style: dashed;
        background: var(--ground);
        opacity: 0.6;
      }
      .display {
        margin: 0.2rem 0 0.1rem;
        font-size: min(4.1vw, 1.125rem);
        -webkit-hyphens: manual;
        hyphens: manual;
      }
      .sign {
        font-size: min(1.0625rem, 4.6vw);
      }
      .toll {
        position: absolute;
        top: 0.25rem;
        right: 0.3rem;
        font-size: min(0.8125rem, 3.6vw);
      }
      .barred button.card {
        justify-content: center;
      }
      .deadly,
      .burn {
        color: var(--rose);
      }
      key-hint {
        position: absolute;
        top: 0.3rem;
        left: 0.35rem;
      }
      @media (max-width: 22.5em) {
        button.card {
          font-size: 0.875rem;
        }
        small {
          font-size: 0.8125rem;
        }
      }
      @media (max-height: 30em) {
        button.card {
          min-height: 5.5rem;
        }
        .sign {
          position: absolute;
          top: 0.3rem;
          left: 0.4rem;
        }
        .display {
          padding: 0 2.25rem;
          font-size: 1rem;
        }
        key-hint {
          top: auto;
          bottom: 0.3rem;
        }
      }
    `,
  ];

  protected draw(now: View): Drawn {
    const { busy, state } = this.game;
    // A row chosen before these cards existed, as the demo's first is, was never on offer.
    if (!busy.value || (!this.#offered && state.value.phase.kind === "road")) this.#offered = now;
    const view = this.#offered;
    const [row, ...beyond] = view?.state.ahead ?? [];
    if (!view || !row) return nothing;
    const atWarden = row[0].kind === "warden";
    return html`
      <div
        class="lanes ${atWarden ? "barred" : ""}"
        role="group"
        aria-label=${this.say("lanes")}
        ?inert=${this.game.watched}
      >
        ${LANES.map((lane) => this.#card(view, lane, row[lane], atWarden))}
      </div>
      ${beyond.map((later, index) => html`<p class="unseen">${rowLine(this.shell.text, later, index + 2)}</p>`)}
    `;
  }

  #card(view: View, lane: Lane, encounter: Encounter, atWarden: boolean): Drawn {
    const { text } = this.shell;
    const command = { type: "lane", lane } as const;
    const preview = previewLane(view, lane);
    const { danger, gains } = preview;
    const { flame } = gains;
    const burn = danger ? 0 : -gains.health;
    const [first, second] = laneLines(text, view, encounter, preview);
    const far = refusalOf(view, command) === "outOfReach";
    const { lane: taken } = this.game.state.value;
    const chosen = lane === (atWarden ? 1 : taken);
    const hidden = atWarden && lane !== 1 ? "unseen" : "";
    return html`<button
      class="card ${chosen ? "chosen" : ""} ${far ? "far" : ""}"
      data-lane=${lane}
      data-repeats="lane${lane}"
      data-input=${nth(INPUTS, lane)}
      ?data-first=${chosen}
      aria-disabled=${this.bars(command)}
      @click=${() => this.send(command)}
    >
      <span class="unseen">${this.say("lanes.side", { lane })}</span>
      <span class="sign">${count(laneSign(encounter))}</span>
      <span class="display ${hidden}">${laneName(text, encounter)}</span>
      <span class="${danger ?? ""} ${hidden}">${first}</span>
      <small class=${hidden}>${far ? this.say("refused-outOfReach") : second}</small>
      ${burn ? html`<small class="burn">${this.say("lanes.burn", { burn })}</small>` : nothing}
      ${flame && !this.game.mode.simplified ? this.#toll(flame) : nothing}
      <key-hint action=${nth(INPUTS, lane)}></key-hint>
    </button>`;
  }

  #toll(flame: number): Drawn {
    const sign = { ...SIGNS.flame, tone: flame > 0 ? "var(--gold)" : "var(--muted)" };
    const change = signed(flame);
    return html`<span class="toll"
      >${count(sign, change, this.say("play-flame.change", { change }))}</span
    >`;
  }
}
