import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { rivalOf, type View } from "../../sim/queries.ts";
import type { Phase, State } from "../../sim/types/index.ts";
import { braceName } from "../../text/describe/fight.ts";
import { foeGreeting } from "../../text/describe/foes.ts";
import { hasSeen, markSeen } from "../seen.ts";
import { hintsFor, meterHints } from "./hints.ts";
import { type Drawn, PlayPart } from "./play-part.ts";
import { saying } from "./speech/said.ts";
import { playing } from "./styles.ts";

/** Milliseconds for which the demo's one hint stays. */
const DEMO_HINT = 5000;

/** One line over the controls: a hint, each given once in a player's life, or the greeting of a friend's Warden. */
@customElement("hint-line")
export class HintLine extends PlayPart {
  /** The hint on show, and the decision that it was chosen for. */
  #given: { readonly at: Phase; readonly hint: string | undefined } | undefined;
  #blowsAtFirst = 0;
  /** Those on their way to the profile, which takes a moment to be written. */
  readonly #remembered = new Set<string>();

  static override styles = [
    playing,
    css`
      p {
        width: fit-content;
        max-width: 34rem;
        margin: auto;
        padding: 0.35rem 0.75rem;
        border-radius: 10px;
        font-size: 0.9375rem;
        line-height: 1.15;
        text-align: center;
        text-wrap: balance;
        animation: arrive calc(var(--motion) * 0.4s);
      }
      .hint {
        background: var(--cream);
        color: var(--ground);
      }
      /* On a short screen it lies at the fighters' feet, so it is small and doesn't outstay its reading. */
      @media (max-height: 40em) {
        p {
          padding: 0.2rem 0.5rem;
          font-size: min(0.8125rem, 15px);
          line-height: 1.05;
          animation: depart 0.6s 9s forwards;
        }
      }
      .display {
        background: color-mix(in srgb, var(--ground) 88%, transparent);
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#blowsAtFirst = this.game.state.peek().tally.blows;
  }

  protected override gistOf({ phase, fight, tally }: State): string {
    return `${phase.kind} ${fight?.round} ${tally.blows}`;
  }

  protected draw(view: View): Drawn {
    const { state } = view;
    const { fight, phase } = state;
    const { manner } = rivalOf(state, fight?.foes[0]?.kind ?? "") ?? {};
    if (manner && phase.kind === "action" && fight?.round === 1)
      return html`<div role="status">
        <p class="display">
          ${this.say("fight-greeting", { words: foeGreeting(this.shell.text, manner) })}
        </p>
      </div>`;
    const hint = this.game.watched ? undefined : this.#hint(view);
    return html`<div role="status">
      ${hint ? keyed(hint, html`<p class="hint">${this.say(`hint-${hint}`, { brace: braceName(this.shell.text, view) })}</p>`) : nothing}
    </div>`;
  }

  protected override updated(): void {
    const state = this.shell.game.peek()?.state.peek();
    if (this.#given?.hint) this.#remember(this.#given.hint);
    if (state && this.#hasParried(state)) this.#remember("parry");
  }

  #hasParried({ tally, assists }: State): boolean {
    return tally.blows > this.#blowsAtFirst && !assists.noTiming && !this.game.watched;
  }

  #hint(view: View): string | undefined {
    const { game } = this;
    const { phase, tally } = view.state;
    if (game.mode.teaches === "byFirstBlow")
      return tally.blows === 0 && game.now.value < DEMO_HINT ? "demo" : undefined;
    const windUp = game.windUp.value;
    if (windUp?.waits) return windUp.blows[0]?.style === "beam" ? "beam" : "parry";
    if (this.waiting || saying.value) return undefined;
    if (this.#given?.at !== phase) {
      const hints = [
        ...meterHints(view),
        ...(game.mode.teaches === "byHints" ? hintsFor(view) : []),
      ];
      this.#given = { at: phase, hint: hints.find((hint) => !this.#hasSeen(hint)) };
    }
    return this.#given.hint;
  }

  #hasSeen(hint: string): boolean {
    return this.#remembered.has(hint) || hasSeen(this.shell, `hint-${hint}`);
  }

  #remember(hint: string): void {
    if (this.#hasSeen(hint)) return;
    this.#remembered.add(hint);
    void markSeen(this.shell, [`hint-${hint}`]);
  }
}
