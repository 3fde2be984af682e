import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import {
  bendOf,
  healthChange,
  type LanePreview,
  LANES,
  lanesInReach,
  nth,
  type OutcomePreview,
  previewLane,
  rowsInSight,
  type View,
} from "../../../sim/queries.ts";
import type { Encounter, Lane, Row, Stakes } from "../../../sim/types/index.ts";
import { paragraph, signed } from "../../../text/describe/phrasing.ts";
import { describeBounty } from "../../../text/describe/road.ts";
import { breaksWords } from "../../styles.ts";
import "../../parts/key-hint.ts";
import { count, type Sign, SIGNS } from "../bits.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { bendSign, prizeSign } from "../signs.ts";
import { playing } from "../styles.ts";
import { laneLines, laneName, laneSign, rowLine } from "./lane-words.ts";
import { handicapNote, payLine, STAKE_SIGNS } from "./stake-words.ts";

const INPUTS = ["left", "ahead", "right"];

function stakesOf(encounter: Encounter): Stakes {
  return ("pack" in encounter && encounter.stakes) || {};
}

/** A Warden that offers no terms is the same in every lane. */
function isOneFight(row: Row): boolean {
  return row.every((encounter) => encounter.kind === "warden" && !stakesOf(encounter).terms);
}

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
        ${breaksWords}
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
      .prize {
        display: block;
        color: var(--gold);
      }
      .bounty {
        align-self: stretch;
        margin-top: 0.25rem;
        padding-top: 0.2rem;
        border-top: 1px dashed var(--line);
        color: var(--cream);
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
          font-size: min(0.8125rem, 15px);
          line-height: 1.05;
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
    const [row, ...beyond] = view ? rowsInSight(view) : [];
    if (!view || !row) return nothing;
    return html`
      <div
        class="lanes ${isOneFight(row) ? "barred" : ""}"
        role="group"
        aria-label=${this.say("lanes")}
        ?inert=${this.game.watched}
      >
        ${LANES.map((lane) => this.#card(view, row, lane))}
      </div>
      ${beyond.map((later, index) => html`<p class="unseen">${rowLine(this.shell.text, this.view, later, index + 2)}</p>`)}
    `;
  }

  #card(view: View, row: Row, lane: Lane): Drawn {
    const encounter = row[lane];
    const command = { type: "lane", lane } as const;
    const preview = previewLane(view, lane);
    // The prize has a line of its own.
    const flame = preview.gains.flame - (preview.stakes.prize?.gains.flame ?? 0);
    const inReach = lanesInReach(view, view.state.lane, row);
    const far = !inReach.includes(lane);
    const { lane: taken, row: reached } = this.game.state.value;
    const waitsAtWarden = encounter.kind === "warden" && reached === view.state.row;
    const ahead = waitsAtWarden || isOneFight(row) ? 1 : taken;
    const chosen = lane === ahead && !far;
    return html`<button
      class="card ${chosen ? "chosen" : ""} ${far ? "far" : ""}"
      data-lane=${lane}
      data-repeats="lane${lane}"
      data-input=${nth(INPUTS, lane)}
      ?data-first=${inReach.includes(ahead) ? chosen : lane === inReach[0]}
      aria-disabled=${this.bars(command)}
      @click=${() => this.send(command)}
    >
      <span class="unseen">${this.say("lanes.side", { lane })}</span>
      <span class="sign"
        >${count(stakesOf(encounter).terms ? STAKE_SIGNS.terms : laneSign(encounter))}</span
      >
      ${this.#terms(view, encounter, preview) ?? this.#encounter(row, lane, preview)}
      ${
        far
          ? html`<small
              >${this.say(lane === view.state.lane ? "lanes.slides" : "refused-outOfReach")}</small
            >`
          : this.#harms(view, lane, encounter, preview)
      }
      ${this.#stakes(view, encounter, preview)}
      ${flame && !this.game.mode.simplified ? this.#toll(flame) : nothing}
      <key-hint action=${nth(INPUTS, lane)}></key-hint>
    </button>`;
  }

  #encounter(row: Row, lane: Lane, preview: LanePreview): Drawn {
    const { text } = this.shell;
    const [first, second] = laneLines(text, this.view, row[lane], preview, !isOneFight(row));
    const hidden = isOneFight(row) && lane !== 1 ? "unseen" : "";
    return html`<span class="display ${hidden}">${laneName(text, this.view, row[lane])}</span>
      <span class="${preview.danger ?? ""} ${hidden}">${first}</span>
      <small class=${hidden}>${second}</small>`;
  }

  #terms(view: View, encounter: Encounter, { stakes }: LanePreview): Drawn | null {
    const { terms } = stakesOf(encounter);
    if (!terms) return null;
    const { text } = this.shell;
    const { name, lines } = handicapNote(text, view, terms);
    return html`<span class="unseen"
        >${laneName(text, this.view, encounter)}. ${this.say("stake-terms")}</span
      >
      <span class="display">${name}</span>
      <small class="burn">${paragraph(this.shell.text, lines)}</small>
      ${this.#pay(stakes.terms, SIGNS.plain)}`;
  }

  #pay(pay: OutcomePreview | undefined, sign?: Sign): Drawn {
    if (!pay) return nothing;
    return html`<small class="prize">
      ${sign && count(sign)}<span class="unseen">${this.say("stake-prize")}</span>
      ${payLine(this.shell.text, pay)}
    </small>`;
  }

  #stakes({ content }: View, encounter: Encounter, { stakes }: LanePreview): Drawn {
    const { prize, bounty } = stakesOf(encounter);
    return html`${prize ? this.#pay(stakes.prize, prizeSign(prize, stakes.prize?.gains)) : nothing}
    ${
      bounty
        ? html`<small class="bounty">
            ${count(STAKE_SIGNS.bounty, "", this.say("stake-bounty"))}
            ${describeBounty(this.shell.text, content, bounty)} ${this.#pay(stakes.bounty)}
          </small>`
        : nothing
    }`;
  }

  /** The health that the land takes for this step, and that a dark lantern burns. */
  #harms(view: View, lane: Lane, { kind }: Encounter, { danger, gains }: LanePreview): Drawn {
    const { staying, crossing } = bendOf(view);
    const stays = lane === view.state.lane;
    const share = kind === "warden" ? 0 : ((stays ? staying : crossing)?.health ?? 0);
    const toll = -healthChange(view, share);
    const burn = danger ? 0 : -gains.health - toll;
    const { bend } = view.state.leg;
    const land = bend && toll > 0 && count(bendSign(bend), "", this.say(`bend-${bend}`));
    const lost = this.say("forecast-health", { change: signed(this.shell.text, -toll) });
    return html`${land ? html`<small class="burn">${land} ${lost}</small>` : nothing}
    ${burn > 0 ? html`<small class="burn">${this.say("lanes.burn", { burn })}</small>` : nothing}`;
  }

  #toll(flame: number): Drawn {
    const sign = { ...SIGNS.flame, tone: flame > 0 ? "var(--gold)" : "var(--muted)" };
    const change = signed(this.shell.text, flame);
    return html`<span class="toll"
      >${count(sign, change, this.say("play-flame.change", { change }))}</span
    >`;
  }
}
