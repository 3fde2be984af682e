import { signal } from "@preact/signals-core";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Cue } from "../../../play/cue.ts";
import { HERO, type View } from "../../../sim/queries.ts";
import type { Table } from "../../../sim/types/index.ts";
import { count } from "../bits.ts";
import { chainAfter, isCascade, NO_CHAIN } from "../chain.ts";
import { heldPowers, powerKey } from "../held-powers.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";

/** The total grows with its chain, up to this many links. */
const HOTTEST = 30;

/** The hero's boons and keepsakes, each lighting as it fires, over a cascade's running total. It opens the build. */
@customElement("power-row")
export class PowerRow extends PlayPart {
  /** How often each power has fired. A new count restarts its light. */
  readonly #firings = signal<Table<number>>({});
  /** The latest chain that was long enough to show. It stays up while the next deed begins. */
  readonly #cascade = signal(NO_CHAIN);
  #chain = NO_CHAIN;

  static override styles = [
    playing,
    css`
      :host {
        pointer-events: none;
      }
      button {
        display: flex;
        flex-wrap: wrap;
        align-content: start;
        gap: 2px;
        pointer-events: auto;
      }
      .power,
      .count {
        display: flex;
        border-radius: 50%;
      }
      .count {
        padding: 0.2em;
        background: color-mix(in srgb, var(--ground) 80%, transparent);
      }
      .icon {
        width: 1em;
        height: 1em;
      }
      .lit .count {
        animation: light 0.9s ease-out;
      }
      @keyframes light {
        0%,
        30% {
          background: var(--tone);
          box-shadow: 0 0 0.6em var(--tone);
          color: var(--ground);
        }
        0% {
          scale: calc(1 + var(--motion) * 0.6);
        }
      }
      p {
        width: max-content;
        padding: 0.1em 0.35em;
        border-radius: 8px;
        background: color-mix(in srgb, var(--ground) 88%, transparent);
        color: var(--gold);
        font-size: calc(1.3em + var(--heat) * 0.9em);
        line-height: 1;
        transform-origin: left;
        animation:
          swell calc(var(--motion) * 0.2s),
          depart 0.4s 1.6s forwards;
      }
      .kicker {
        display: block;
        color: var(--cream);
        letter-spacing: 0.08em;
      }
      @keyframes swell {
        from {
          scale: 1.15;
        }
      }
    `,
  ];

  protected override hear(cue: Cue): void {
    if (cue.kind === "cut") this.#cascade.value = this.#chain = NO_CHAIN;
    if (cue.kind !== "beat") return;
    const { event } = cue;
    this.#chain = chainAfter(this.#chain, event);
    if (isCascade(this.#chain)) this.#cascade.value = this.#chain;
    if (event.type !== "fired" || event.who !== HERO) return;
    const key = powerKey(event.source);
    const firings = this.#firings.peek();
    this.#firings.value = { ...firings, [key]: (firings[key] ?? 0) + 1 };
  }

  protected draw(view: View): Drawn {
    const { build } = view.state.hero;
    const firings = this.#firings.value;
    const powers = heldPowers(view);
    const lights = (): Drawn[] =>
      powers.map(({ key, sign }) => {
        const light = html`<span class="power ${firings[key] ? "lit" : ""}">${count(sign)}</span>`;
        return html`${keyed(firings[key], light)}`;
      });
    const row = html`<button
      aria-label=${this.say("build-open", { waiting: 0 })}
      data-input="build"
      ?inert=${this.game.watched || this.game.mode.simplified}
      @click=${() => this.shell.flow.act("build")}
    >
      ${guard([build, firings], lights)}
    </button>`;
    return html`${powers.length > 0 ? row : nothing}${this.#total()}`;
  }

  /** Screen readers have it from the announcer. */
  #total(): Drawn {
    const chain = this.#cascade.value;
    if (chain === NO_CHAIN) return nothing;
    const { links, damage } = chain;
    const heat = Math.min(1, links / HOTTEST);
    const total = html`<p class="display" aria-hidden="true" style=${styleMap({ "--heat": heat })}>
      <span class="kicker">${this.say("fight-chain", { links })}</span
      >${this.shell.text.number(damage)}
    </p>`;
    return html`${keyed(chain, total)}`;
  }
}
