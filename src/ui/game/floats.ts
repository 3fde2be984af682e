import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { COLOURS } from "../../look/tokens.ts";
import type { Cue } from "../../play/cue.ts";
import { COUNT_IN } from "../../play/wind-up.ts";
import type { Grade, Phase } from "../../sim/types/index.ts";
import { icon } from "../parts/icon.ts";
import { facts, toned } from "./bits.ts";
import { isLabel, MOST_FLOATS, roomFor } from "./float-merging.ts";
import { type Banner, bannerOf, type Float, floatsOf, wordsOf } from "./float-words.ts";
import { windowSize } from "./insets.ts";
import { type Drawn, PlayPart } from "./play-part.ts";
import { playing } from "./styles.ts";

/** Milliseconds on the game's clock. */
const LIFE = 1500;

const WITH_PAY: readonly Phase["kind"][] = ["reward", "triumph"];

const GRADE_TONES = {
  perfect: COLOURS.gold,
  parry: COLOURS.cream,
  guard: COLOURS.ice,
  miss: COLOURS.rose,
  fumble: COLOURS.rose,
};

/** What has faded stays in the page until the next render, but needs no layer of its own. */
function hide({ target }: Event): void {
  (target as HTMLElement).hidden = true;
}

/** `id` stays with a float while figures are added to it. */
type Timed<Shown> = Shown & { readonly born: number; readonly id: number };
type Placed = Timed<Float & { readonly x: number; readonly y: number }>;

/**
 * Numbers, grades and banners. Each is a CSS animation wound to its age on the game's clock. It runs by
 * itself while that clock flows, and is otherwise paused and wound again at every frame.
 */
@customElement("game-floats")
export class Floats extends PlayPart {
  #floats: readonly Placed[] = [];
  /** At most one of each look, and a grade gives way to an event. */
  #banners: readonly Timed<Banner>[] = [];
  /** Presses whose grade has been shown ahead of its beat. */
  #shownEarly = 0;
  #lastId = 0;
  /** When the animations were last started afresh, and why. */
  #restart = { at: 0, key: "" };

  static override styles = [
    playing,
    css`
      :host {
        pointer-events: none;
      }
      p {
        position: fixed;
        /* Under a stop's panel, whose words it would otherwise cross. */
        z-index: 1;
        color: var(--tone);
        text-align: center;
        -webkit-text-stroke: 0.18em var(--ground);
        paint-order: stroke;
        animation: rise 1.5s linear both;
        will-change: transform, opacity;
      }
      .wound p {
        animation-play-state: paused;
      }
      .float {
        font-size: 1.5rem;
        white-space: nowrap;
        translate: -50% -50%;
      }
      .big {
        font-size: 2.25rem;
      }
      .word,
      .gift {
        padding: 0.1em 0.45em;
        border-radius: 1em;
        background: color-mix(in srgb, var(--ground) 88%, transparent);
        font-size: 0.875rem;
        -webkit-text-stroke: 0;
      }
      .gift {
        font-size: 1.125rem;
      }
      .icon {
        width: 0.9em;
        margin-right: 0.1em;
        stroke-width: 2.6;
        filter: drop-shadow(0 1px 0 var(--ground));
      }
      .banner {
        position: absolute;
        inset: 10% 0.5rem auto;
        font-size: clamp(2rem, 11vw, 3.25rem);
        -webkit-text-stroke-width: 0.11em;
        animation-name: strike;
      }
      .banner .kicker {
        display: block;
        width: fit-content;
        margin: 0.25rem auto;
        color: var(--cream);
        font-size: 0.75rem;
        letter-spacing: 0.12em;
        -webkit-text-stroke: 0;
      }
      .turn {
        inset: auto 0 0;
        font-size: 1.125rem;
        animation-duration: 1s;
      }
      .counted {
        animation: none;
      }
      /* On a short screen the plates reach the top, so the count keeps to the hero's half. */
      @media (max-height: 40em) {
        .counted {
          inset: 0 58% auto 0.5rem;
          font-size: 2rem;
        }
      }
      /* The outline would take the colour of the letters, and blot them. */
      @media (forced-colors: active) {
        * {
          -webkit-text-stroke-width: 0 !important;
        }
      }
      @keyframes rise {
        0% {
          transform: scale(calc(1 + var(--motion) * 0.6));
        }
        10% {
          transform: translateY(calc(var(--motion) * -14px));
        }
        70% {
          opacity: 1;
        }
        100% {
          opacity: 0;
          transform: translateY(calc(var(--motion) * -48px));
        }
      }
      @keyframes strike {
        0% {
          transform: scale(calc(1 + var(--motion) * 0.3));
        }
        8%,
        70% {
          opacity: 1;
          transform: none;
        }
        100% {
          opacity: 0;
        }
      }
    `,
  ];

  protected override hear(cue: Cue): void {
    const { game, shell } = this;
    // A beat brings a new state, and so a render.
    if (cue.kind !== "beat") this.requestUpdate();
    if (cue.kind === "cut") {
      this.#floats = [];
      this.#banners = [];
      this.#shownEarly = 0;
    } else if (cue.kind === "press") {
      const { phase } = game.state.peek();
      const { graded = 0, total = 1 } = phase.kind === "parry" ? phase.attack : {};
      const timing = this.say("grade-offset", {
        side: Math.sign(cue.offset),
        ms: Math.abs(cue.offset),
      });
      if (cue.grade !== "fumble") this.#shownEarly++;
      this.#grade(cue.grade, graded + 1, total, timing);
    } else if (cue.kind === "beat") {
      const { event, start } = cue;
      const view = { content: game.content, state: cue.state };
      if (event.type === "graded" && this.#shownEarly > 0) this.#shownEarly--;
      else if (event.type === "graded") this.#grade(event.grade, event.blow, event.of);
      this.#raise(bannerOf(shell.text, view, event), start);
      // A panel that follows a fight has its pay on it.
      if (event.type === "gained" && WITH_PAY.includes(game.state.peek().phase.kind)) return;
      for (const float of floatsOf(shell.text, view, event)) this.#release(float, start);
    }
  }

  #grade(grade: Grade | "fumble", blow: number, of: number, timing?: string): void {
    const under = facts(timing, of > 1 && this.say("grade-blow", { blow, of }));
    this.#raise(
      { words: this.say(`grade-${grade}`), under, tone: GRADE_TONES[grade], look: "grade" },
      this.game.time,
    );
  }

  #raise(banner: Banner | null, born: number): void {
    if (!banner) return;
    const others = this.#banners.filter(
      ({ look }) => (look === "turn") !== (banner.look === "turn"),
    );
    this.#banners = [...others, { ...banner, born, id: ++this.#lastId }];
  }

  #release(float: Float, born: number): void {
    const spot = this.shell.layout.spots.peek().get(float.who);
    const up = this.#floats;
    const found = roomFor(up, float, born);
    if (!spot || !found) return;
    if ("into" in found) {
      const { into } = found;
      const says = Number(into.says) + Number(float.says);
      const look = float.look === "big" ? float.look : into.look;
      this.#floats = up.with(up.indexOf(into), { ...into, says, look });
      return;
    }
    const isWord = isLabel(float);
    const turn = found.place;
    const chest = spot.top + Math.min(90, (spot.bottom - spot.top) * 0.45);
    // A foe's figures fan out over its chest, with words below. The hero's rise clear of the parry ring.
    const figureAt = float.who ? chest : spot.top - 24;
    const wordAt = float.who
      ? chest + 34 + turn * 22
      : spot.top - 60 - turn * (float.look === "gift" ? 28 : 22);
    const x = spot.x - (float.who ? 0 : 16) + (isWord ? 0 : ([0, 38, -38][turn % 3] ?? 0));
    // Long figures are too wide to fan out, so they stack.
    const step = Math.abs(Number(float.says)) >= 1000 ? 26 : 9;
    const y = isWord ? wordAt : figureAt + (turn % 4) * step;
    const placed = { ...float, x, y, born, id: ++this.#lastId };
    this.#floats = [...up, placed].slice(-MOST_FLOATS);
  }

  protected draw(): Drawn {
    const { game } = this;
    const flowing = game.flowing.value;
    const windUp = game.windUp.value;
    const counting = !!windUp?.restarted && game.time < windUp.start;
    const { time } = game;
    const lives = ({ born }: Timed<object>): boolean => time - born < LIFE;
    const floats = this.#floats.filter(lives);
    const banners = this.#banners.filter(lives);
    // Reading the frame's time is what makes this draw on every frame.
    const now = counting || (!flowing && floats.length + banners.length > 0) ? game.now.value : 0;
    const each = <Shown extends Timed<object>>(
      all: readonly Shown[],
      draw: (shown: Shown) => Drawn,
    ): unknown =>
      repeat(
        all,
        ({ id }) => id,
        (shown) => guard([shown, flowing || now], () => draw(shown)),
      );
    // An animation that has run can't be wound by its delay, so all start afresh when the flow changes.
    // They do at each row too, because `repeat` leaves a marker behind for each item that it removes.
    const key = `${flowing} ${game.state.peek().tally.rows}`;
    if (key !== this.#restart.key) this.#restart = { at: game.time, key };
    const shown = html`<div
      class=${flowing ? "" : "wound"}
      aria-hidden="true"
      @animationend=${hide}
    >
      ${each(floats, (float) => this.#float(float))}
      ${counting ? this.#countIn(windUp.start) : each(banners, (banner) => this.#banner(banner))}
    </div>`;
    return html`${keyed(key, shown)}`;
  }

  /** While the clock flows this never changes, so a float doesn't jump when its figure grows. */
  #delay({ born }: Timed<object>): string {
    const { flowing, time } = this.game;
    return `animation-delay: ${Math.min(0, born - (flowing.peek() ? this.#restart.at : time))}ms`;
  }

  #float(float: Placed): Drawn {
    const { look, x, y, sign, tone } = float;
    const words = wordsOf(this.shell.text, float);
    const margin = 24 + words.length * (isLabel(float) ? 4.5 : look === "big" ? 10 : 7);
    const room = windowSize.width - this.shell.layout.insets.peek().right;
    const left = Math.max(margin, Math.min(room - margin, x));
    const style = `${toned(tone)}; left: ${left}px; top: ${y}px; ${this.#delay(float)}`;
    return html`<p class="display float ${look}" style=${style}>
      ${sign && icon(sign.path)}${words}
    </p>`;
  }

  #banner(banner: Timed<Banner>): Drawn {
    const { look, words, under, tone = COLOURS.cream } = banner;
    return html`<p class="display banner ${look}" style="${toned(tone)}; ${this.#delay(banner)}">
      ${words}${under ? html`<span class="kicker chip">${under}</span>` : nothing}
    </p>`;
  }

  #countIn(until: number): Drawn {
    const count = Math.ceil(((until - this.game.time) * 3) / COUNT_IN);
    return html`<p class="display banner counted">
      ${count}<span class="kicker chip">${this.say("parry.again")}</span>
    </p>`;
  }
}
