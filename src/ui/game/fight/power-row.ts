import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { Cue } from "../../../play/cue.ts";
import { HERO, type View } from "../../../sim/queries.ts";
import { icon } from "../../parts/icon.ts";
import { toned } from "../bits.ts";
import { chainAfter, isCascade, NO_CHAIN } from "../chain.ts";
import { heldPowers, powerKey } from "../held-powers.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { type Flourish, replays } from "../replays.ts";
import { playing } from "../styles.ts";

/** The total grows with its chain, up to this many links. */
const HOTTEST = 30;

const LIT = {
  backgroundColor: "var(--tone)",
  boxShadow: "0 0 0.6em var(--tone)",
  color: "var(--ground)",
  easing: "ease-out",
};
const LIGHT: Flourish = {
  keyframes: [
    { ...LIT, offset: 0, scale: "calc(1 + var(--motion) * 0.6)" },
    { ...LIT, offset: 0.3 },
  ],
  timing: { duration: 900 },
};
/** The total swells as it grows, and leaves once it has stopped. */
const SWELL: Flourish = {
  keyframes: [
    { offset: 0, scale: "calc(1 + var(--motion) * 0.15)", easing: "ease" },
    { offset: 0.1, scale: 1 },
    { offset: 0.8, opacity: 1, easing: "ease" },
    { offset: 1, opacity: 0, visibility: "hidden" },
  ],
  timing: { duration: 2000, fill: "forwards" },
};

/** The hero's boons and keepsakes, each lighting as it fires, over a cascade's running total. It opens the build. */
@customElement("power-row")
export class PowerRow extends PlayPart {
  /** How often each power has fired. A new count restarts its light. */
  readonly #firings: Record<string, number> = {};
  /** The latest chain that was long enough to show. It stays up while the next deed begins. */
  #cascade = NO_CHAIN;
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
      .count {
        padding: 0.2em;
        border-radius: 50%;
        background: color-mix(in srgb, var(--ground) 80%, transparent);
      }
      .icon {
        width: 1em;
        height: 1em;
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
      }
      .kicker {
        display: block;
        color: var(--cream);
        letter-spacing: 0.08em;
      }
    `,
  ];

  protected override hear(cue: Cue): void {
    if (cue.kind === "cut") {
      this.#cascade = this.#chain = NO_CHAIN;
      this.requestUpdate();
    }
    if (cue.kind !== "beat") return;
    const { event } = cue;
    this.#chain = chainAfter(this.#chain, event);
    if (isCascade(this.#chain)) this.#cascade = this.#chain;
    if (event.type !== "fired" || event.who !== HERO) return;
    const key = powerKey(event.source);
    this.#firings[key] = (this.#firings[key] ?? 0) + 1;
  }

  protected draw(view: View): Drawn {
    const firings = this.#firings;
    const powers = heldPowers(view);
    const lights = powers.map(({ key, sign }) =>
      guard(
        [key, firings[key]],
        () =>
          html`<span class="count" style=${toned(sign.tone)} ${replays(LIGHT, firings[key])}
            >${icon(sign.path)}</span
          >`,
      ),
    );
    const row = html`<button
      aria-label=${this.say("build-open", { waiting: 0 })}
      data-input="build"
      ?inert=${this.game.watched || this.game.mode.simplified}
      @click=${() => this.shell.flow.act("build")}
    >
      ${lights}
    </button>`;
    return html`${powers.length > 0 ? row : nothing}${this.#total()}`;
  }

  /** Screen readers have it from the announcer. */
  #total(): Drawn {
    const chain = this.#cascade;
    if (chain === NO_CHAIN) return nothing;
    const { links, damage } = chain;
    const heat = Math.min(1, links / HOTTEST);
    return html`<p
      class="display"
      aria-hidden="true"
      style="--heat: ${heat}"
      ${replays(SWELL, chain)}
    >
      <span class="kicker">${this.say("fight-chain", { links })}</span
      >${this.shell.text.number(damage)}
    </p>`;
  }
}
