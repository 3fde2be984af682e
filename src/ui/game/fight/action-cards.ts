import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { ICONS } from "../../../look/icons.ts";
import {
  actionsOf,
  bloodPrice,
  costOf,
  entry,
  flameCostOf,
  type Forecast,
  forecast,
  refusalOf,
  remembered,
  timesOf,
  type View,
} from "../../../sim/queries.ts";
import type { CommandOf, Refusal, State } from "../../../sim/types/index.ts";
import { skillName } from "../../../text/describe/fight.ts";
import { signed } from "../../../text/describe/phrasing.ts";
import { count, SIGNS } from "../bits.ts";
import "../../parts/key-hint.ts";
import { statusSign } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { actionSign, blowsLine, originOf, resultLine, statusesGiven } from "./action-words.ts";

const SKULL = { ...SIGNS.health, path: ICONS.elite };
const ORIGIN_SIGNS = {
  learnt: SIGNS.warden,
  stolen: SIGNS.stolen,
  forked: { ...SIGNS.shield, path: ICONS.fork },
};
/** A card's cost shows when energy is short. These refusals need words. */
const EXPLAINED: readonly (Refusal | null)[] = ["stunned", "barred", "noHealth", "nothingBanked"];

/** What the hero can do this turn, each with its exact result. */
@customElement("action-cards")
export class ActionCards extends PlayPart {
  /** Shows the supplies in place of the skills. */
  @property({ type: Boolean }) pouch = false;
  /** Hidden behind something else. The cards keep their room, so that the dock doesn't change height. */
  @property({ type: Boolean, reflect: true }) away = false;
  /** The hero's latest turn. Its figures stay up while the round is played out. */
  #turn: View | undefined;
  /** A forecast plays the round several times over, so each is made once for its turn. */
  readonly #forecasts = new WeakMap<State, Map<string, Forecast>>();

  static override styles = [
    playing,
    css`
      :host([away]) {
        visibility: hidden;
      }
      div {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: 0.4375rem;
        height: 100%;
      }
      button.card {
        position: relative;
        display: flex;
        flex-direction: column;
        justify-content: center;
        padding: 0.3rem 0.55rem;
        text-align: left;
      }
      button:last-child:nth-child(odd) {
        grid-column: span 2;
      }
      button.card.dear {
        background: none;
        opacity: 0.62;
      }
      .beckons {
        box-shadow: 0 0 0.75rem var(--gold);
        animation: beckon calc(var(--motion) * 0.7s) 8 alternate;
      }
      @keyframes beckon {
        to {
          box-shadow: none;
        }
      }
      .row {
        gap: 0.3rem;
        width: 100%;
        margin-bottom: 0.1rem;
      }
      .display {
        font-size: clamp(0.875rem, 4.1vw, 1.0625rem);
        line-height: 1.05;
        overflow-wrap: anywhere;
      }
      .cost {
        color: var(--gold);
        font-size: 0.9375rem;
        white-space: nowrap;
      }
      .pip::after {
        display: inline-block;
        width: 0.45em;
        height: 0.45em;
        margin: 0 0.1em 0.08em 0.25em;
        background: currentColor;
        content: "";
        rotate: 45deg;
      }
      .flame::after {
        width: 0.6em;
        height: 0.6em;
        margin-bottom: -0.05em;
        border-radius: 0 60% 50%;
      }
      .result {
        color: var(--cream);
      }
      /* The signs wrap with the word before them, and never alone. */
      .given {
        white-space: nowrap;
      }
      .result .count {
        font-size: 0.8em;
      }
      .worse,
      .fate {
        color: var(--rose);
      }
      .fate {
        font-weight: bold;
      }
      button.card.fatal {
        border-color: var(--rose);
        box-shadow: inset 0 0 0 1px var(--rose);
      }
      /* Mixed with black, since red on a green land's panel would pass for the gold of a good card. */
      button.card.always {
        background: color-mix(in srgb, var(--blood) 30%, black);
      }
      .origin .count {
        position: absolute;
        top: -6px;
        right: -4px;
        border-radius: 50%;
        background: var(--ground);
        font-size: 11px;
      }
      key-hint {
        position: absolute;
        right: 0.35rem;
        bottom: 0.3rem;
      }
      @media (max-width: 22.5em), (max-height: 40em) {
        div {
          gap: 0.25rem;
        }
        button.card {
          padding: 0.2rem 0.4rem;
        }
        small {
          font-size: 0.8125rem;
          line-height: 1.05;
        }
        .display {
          font-size: 0.875rem;
        }
        button:not(.fatal) .row .count {
          display: none;
        }
        /* With no room for another line, a skull on the corner says it, and the words are only read aloud. */
        .row .count {
          position: absolute;
          top: -6px;
          left: -5px;
          border-radius: 50%;
          background: var(--ground);
          font-size: 12px;
        }
        .fate {
          display: none;
        }
      }
      /* Clear of the key's hint. */
      @media (max-height: 30em) {
        small:last-of-type {
          padding-right: 1em;
        }
      }
      /* Three rows of cards must leave the fighters some sky: their text grows less, and at worst they scroll. */
      @media (max-height: 44em) {
        div:has(> :nth-child(5)) {
          box-sizing: content-box;
          max-height: 46vh;
          margin: -6px -5px -4px;
          padding: 6px 5px 4px;
          overflow-y: auto;
          touch-action: pan-y;
          grid-auto-rows: minmax(min-content, auto);
        }
        div:has(> :nth-child(5)) button.card {
          padding: 3px 6px;
        }
        div:has(> :nth-child(5)) small {
          font-size: min(0.8125rem, 14px);
          line-height: 1;
        }
        div:has(> :nth-child(5)) :is(.display, .cost) {
          font-size: min(0.875rem, 15px);
        }
      }
    `,
  ];

  protected override gistOf(state: State): State {
    return this.#turn?.state ?? state;
  }

  override get view(): View {
    return this.game.firstTurn.value ?? super.view;
  }

  override get waiting(): boolean {
    return !this.game.charging.value && super.waiting;
  }

  protected draw(now: View): Drawn {
    const { game, waiting, pouch, away, shell } = this;
    const isTurn = now.state.phase.kind === "action" && (!game.busy.value || !this.#turn);
    if (isTurn) this.#turn = now;
    const view = this.#turn ?? now;
    const cards = (): Drawn[] =>
      actionsOf(view)
        .filter((id) => id in view.state.hero.supplies === pouch)
        .map((skill, index) => this.#card(view, skill, index));
    const inputs = [view.state, game.target.value, waiting, pouch, away, shell.text.language.value];
    // Cards that go away are made anew, which lets go of the focus for whatever takes their place.
    return html`<div
      role="group"
      aria-label=${this.say(pouch ? "fight-supplies" : "fight-actions")}
    >
      ${keyed(away, guard(inputs, cards))}
    </div>`;
  }

  /** The target as it was at that turn, should it have fallen since. */
  #commandFor({ state }: View, skill: string): CommandOf<"act"> {
    const living = state.fight?.foes.filter((foe) => foe.health > 0) ?? [];
    const target = living.find(({ id }) => id === this.game.target.value) ?? living[0];
    return { type: "act", skill, target: target?.id ?? 0 };
  }

  #forecast(view: View, command: CommandOf<"act">): Forecast {
    const ofTurn = remembered(this.#forecasts, view.state, () => new Map());
    return remembered(ofTurn, `${command.skill} ${command.target}`, () => forecast(view, command));
  }

  /** What an action costs or earns: a figure, the class of the mark beside it, and the same in words. */
  #price(
    view: View,
    id: string,
    told: Forecast | null,
  ): { figure: string; mark: string; words: string } {
    const skill = entry(view.content.skills, id);
    const stock = view.state.hero.supplies[id];
    if (stock) return { figure: `×${stock}`, mark: "", words: this.say("fight-stock", { stock }) };
    if (skill.hit?.per) {
      const hits = timesOf(view, skill);
      return { figure: `×${hits}`, mark: "", words: this.say("fight-hits", { hits }) };
    }
    const flame = flameCostOf(view, id);
    if (flame)
      return {
        figure: `${flame}`,
        mark: "pip flame",
        words: this.say("build-flame-cost", { flame }),
      };
    const cost = costOf(view, id);
    if (cost >= 0)
      return { figure: `${cost}`, mark: "pip", words: this.say("fight-cost", { cost }) };
    const energy = told?.energy ?? -cost;
    const figure = signed(this.shell.text, energy);
    return { figure, mark: "pip", words: this.say("forecast-energy", { energy }) };
  }

  #card(view: View, id: string, index: number): Drawn {
    const { text } = this.shell;
    const command = this.#commandFor(view, id);
    const refusal = refusalOf(view, command);
    const told: Forecast | null =
      command.target && refusal !== "barred" ? this.#forecast(view, command) : null;
    const price = this.#price(view, id, told);
    const fatal = !refusal && told?.fatal;
    const fate = fatal && this.say("forecast-fatal", { fatal });
    const { row, fight } = view.state;
    // The demo's very first turn points at one card, so that nobody has to read four.
    const beckons =
      this.game.mode.teaches === "byFirstBlow" && row === 1 && fight?.round === 1 && index === 0;
    // In a swarm nearly everything kills, so gold is kept for what turns the fight.
    const turns = told?.foes.some((foe) => (foe.breaks || foe.falters) && !foe.slain);
    const decides = !refusal && (told?.wins || turns);
    const isPaidInHealth = (!refusal || refusal === "noHealth") && !!bloodPrice(view, id);
    const origin = originOf(view.state.hero.build, id);
    const then = EXPLAINED.includes(refusal)
      ? this.say(`refused-${refusal}`)
      : told && blowsLine(text, told);
    return html`<button
      class="card ${decides || beckons ? "chosen" : ""} ${beckons && !this.waiting ? "beckons" : ""} ${refusal ? "dear" : fatal ? `fatal ${fatal}` : ""}"
      data-input=${this.away ? nothing : `action${index + 1}`}
      data-repeats=${id}
      ?data-first=${index === 0}
      aria-disabled=${this.bars(command)}
      @click=${() => this.send(command)}
    >
      <span class="row">
        ${count(fatal ? SKULL : actionSign(view.content, id))}
        <span class="display grow">${skillName(text, id)}</span>
        <span class="cost ${price.mark} ${isPaidInHealth ? "worse" : ""}" aria-hidden="true"
          >${price.figure}</span
        >
      </span>
      ${told ? html`<small class="result">${resultLine(text, view, id, told)}<span class="given">&nbsp;${statusesGiven(view.content, id, told).others.map((status) => count(statusSign(view.content, status), "", this.say(`status-${status}`)))}</span></small>` : nothing}
      ${then ? html`<small class=${told && told.incoming > told.announced ? "worse" : ""}>${then}</small>` : nothing}
      ${fatal ? html`<small class="fate" aria-hidden="true">${fate}</small><span class="unseen">${fate}</span>` : nothing}
      <span class="unseen">
        ${price.words} ${isPaidInHealth ? this.say("fight-cost.health") : nothing}
      </span>
      ${origin ? html`<span class="origin">${count(ORIGIN_SIGNS[origin], "", this.say(`origin-${origin}`))}</span>` : nothing}
      <key-hint action="action${index + 1}"></key-hint>
    </button>`;
  }
}
