import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { ICONS } from "../../../look/icons.ts";
import type { Cue } from "../../../play/cue.ts";
import {
  livingFoes,
  MOST_ENERGY,
  preview,
  refusalOf,
  heroStatsOf,
  type View,
} from "../../../sim/queries.ts";
import type { Fight } from "../../../sim/types/index.ts";
import { skillName } from "../../../text/describe/fight.ts";
import { signed } from "../../../text/describe/phrasing.ts";
import { icon } from "../../parts/icon.ts";
import { count, facts, meter, SIGNS } from "../bits.ts";
import {
  bountyNote,
  powerNotes,
  skillLines,
  statusNotes,
  statusSign,
  termsNote,
  walkerNotes,
} from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { explains, type Note } from "../tip.ts";
import { actionSign } from "./action-words.ts";
import "./action-cards.ts";
import { meterLine, meterOf, plunderInSight } from "./meter-words.ts";
import "./parry-panel.ts";

const FLEE = { type: "flee" } as const;

/** The hero's side of a fight: health, energy, supplies and Flee, over the actions or the parry. */
@customElement("fight-dock")
export class FightDock extends PlayPart {
  @state() private pouch = false;

  static override styles = [
    playing,
    css`
      :host {
        display: grid;
        grid-template-rows: auto 1fr;
      }
      .vitals {
        /* It is a thumb high, and the part with nothing on it lies over the stage. */
        --spare: max(0px, 44px - 1.25em);
        width: 100%;
        margin-top: calc(-1 * var(--spare));
        padding-top: var(--spare);
        flex-wrap: wrap;
        gap: 0 0.5rem;
        align-content: end;
      }
      .vitals .grow {
        min-width: 3rem;
      }
      walker-meter {
        flex: 0 0 100%;
        height: 1.4em;
      }
      .means {
        gap: 0.25rem;
        min-height: 44px;
      }
      .pips {
        gap: 0;
        padding-left: 2px;
      }
      .pips i {
        flex: 0 1 0.6rem;
        margin-right: min(0.375rem, 1.4vw);
        aspect-ratio: 1;
        border: 1px solid var(--gold);
        rotate: 45deg;
        transition: background 0.2s;
      }
      .pips .lit {
        background: var(--gold);
      }
      .means button {
        flex: none;
        justify-content: center;
        gap: 0.25rem;
        padding: 0 0.375rem;
        border-radius: 10px;
      }
      [aria-expanded="true"] {
        color: var(--gold);
      }
      .hand {
        display: grid;
        min-height: 9.75rem;
      }
      .hand > * {
        grid-area: 1 / 1;
      }
      @media (max-height: 40em) {
        .hand {
          min-height: 7rem;
        }
        .vitals {
          column-gap: 6px;
          font-size: min(1rem, 16px);
        }
      }
      @media (min-width: 48em) and (min-height: 30.01em) {
        :host {
          grid-template: 1fr / minmax(15rem, 1fr) 1.9fr;
          gap: 3rem;
          width: min(100%, 64rem);
          margin: 0 auto;
        }
        .hero {
          padding-top: 0.75rem;
          font-size: 1.125rem;
        }
      }
    `,
  ];

  protected override hear(cue: Cue): void {
    if (cue.kind !== "press") this.pouch = false;
  }

  override get view(): View {
    return this.game.firstTurn.value ?? super.view;
  }

  protected draw(view: View): Drawn {
    const { hero, fight, phase } = view.state;
    if (!fight) return nothing;
    const { watched } = this.game;
    const { text } = this.shell;
    const parrying = phase.kind === "parry";
    const over =
      hero.health === 0 || livingFoes(view).length === 0 || (!parrying && phase.kind !== "action");
    // A preview is too much for every beat of a round.
    const fleeInputs = [this.game.busy.value || view.state, this.waiting, text.language.value];
    const own = meterOf(view);
    // What the Walker's meter shows is not shown twice.
    const shield = own?.shows === "shield" ? 0 : hero.shield;
    const statuses = Object.entries(hero.statuses).filter(
      ([id]) => own?.shows !== "status" || id !== own.status,
    );
    const label = facts(
      this.say("play-health", { health: hero.health, most: hero.maxHealth }),
      meterLine(text, view),
      shield && this.say("fight-shield", { shield }),
      ...statuses.map(([id, stacks]) =>
        this.say("say-stacks", { status: this.say(`status-${id}`), stacks }),
      ),
    );
    return html`
      <div class="hero">
        <button
          class="row vitals"
          aria-label=${label}
          ?inert=${watched}
          ${explains(() => this.#notes(fight))}
        >
          <b aria-hidden="true">${text.number(hero.health)}/${text.number(hero.maxHealth)}</b>
          <span class="grow">${meter(hero.health, hero.maxHealth)}</span>
          ${shield ? count(SIGNS.shield, text.number(shield)) : nothing}
          ${statuses.map(([id, stacks]) => count(statusSign(view.content, id), text.number(stacks)))}
          ${own ? html`<walker-meter aria-hidden="true"></walker-meter>` : nothing}
        </button>
        <div class="row means">
          <span class="row grow pips" role="img" aria-label=${this.#energy(fight)}>
            ${Array.from({ length: MOST_ENERGY }, (_, pip) => html`<i class=${pip < fight.energy ? "lit" : ""}></i>`)}
          </span>
          ${watched || over ? nothing : [guard(fleeInputs, () => this.#flee(view)), this.#supplies(view)]}
        </div>
      </div>
      <div class="hand" ?hidden=${watched}>
        ${watched ? nothing : html`<action-cards .away=${parrying || over || this.pouch}></action-cards>`}
        ${this.pouch ? html`<action-cards pouch></action-cards>` : nothing}
        ${parrying && !watched ? html`<parry-panel></parry-panel>` : nothing}
      </div>
    `;
  }

  #energy({ energy }: Fight): string {
    return this.say("fight-energy", { energy, most: MOST_ENERGY });
  }

  #flee(view: View): Drawn {
    const asTurn = { ...view, state: { ...view.state, phase: { kind: "action" } } } as const;
    if (this.game.mode.simplified || refusalOf(asTurn, FLEE)) return nothing;
    const { health, flame } = preview(asTurn, FLEE).gains;
    const { text } = this.shell;
    const change = signed(text, flame);
    const price = [
      health
        ? count(SIGNS.health, signed(text, health), this.say("lanes.burn", { burn: -health }))
        : "",
      flame ? count(SIGNS.flame, change, this.say("play-flame.change", { change })) : "",
    ];
    return html`<button
      class="row"
      data-input="flee"
      aria-disabled=${this.bars(FLEE)}
      @click=${() => this.send(FLEE)}
    >
      ${this.say("fight-flee")} <small>${price}</small>
    </button>`;
  }

  #supplies({ state }: View): Drawn {
    const stock = Object.values(state.hero.supplies).reduce((sum, held) => sum + held, 0);
    const barred = this.waiting || stock === 0 || state.phase.kind !== "action";
    return html`<button
      class="row"
      data-input="supply"
      aria-expanded=${this.pouch}
      aria-disabled=${barred}
      @click=${() => (this.pouch = !this.pouch && !barred)}
    >
      ${icon(ICONS.potion)}<span class="unseen">${this.say("fight-supplies")}</span> ${stock}
    </button>`;
  }

  #notes(fight: Fight): Note[] {
    const { view } = this;
    const { content, state } = view;
    const { text } = this.shell;
    const toSteal = plunderInSight(view).map((id) => ({
      sign: SIGNS.stolen,
      name: this.say("meter-stolen.next", { skills: skillName(text, id) }),
      lines: skillLines(text, view, id),
    }));
    return [
      ...walkerNotes(text, view),
      ...toSteal,
      ...(fight.stakes.bounty ? [bountyNote(text, view, fight.stakes.bounty)] : []),
      ...(fight.stakes.terms ? [termsNote(text, view, fight.stakes.terms)] : []),
      ...statusNotes(text, view, state.hero),
      { sign: SIGNS.plain, name: this.#energy(fight), lines: [this.say("fight-energy.rule")] },
      ...heroStatsOf(content, state.hero.build).skills.map((id) => ({
        sign: actionSign(content, id),
        name: skillName(text, id),
        lines: skillLines(text, view, id),
      })),
      ...powerNotes(text, view),
    ];
  }
}
