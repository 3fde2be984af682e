import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { COLOURS } from "../../look/tokens.ts";
import type { Cue } from "../../play/cue.ts";
import { COUNT_IN } from "../../play/wind-up.ts";
import type { Grade } from "../../sim/types/index.ts";
import { icon } from "../parts/icon.ts";
import { facts } from "./bits.ts";
import { type Banner, bannerOf, type Float, floatsOf } from "./float-words.ts";
import { windowSize } from "./insets.ts";
import { type Drawn, PlayPart } from "./play-part.ts";
import { playing } from "./styles.ts";

/** Milliseconds on the game's clock. */
const LIFE = 1500;
/** Floats that follow one another within this time are set apart. */
const CROWDED = 600;
const MOST_FLOATS = 14;

const GRADE_TONES = {
  perfect: COLOURS.gold,
  parry: COLOURS.cream,
  guard: COLOURS.ice,
  miss: COLOURS.rose,
  fumble: COLOURS.rose,
};

function isLabel({ look }: Float): boolean {
  return look === "word" || look === "gift";
}

type Timed<Shown> = Shown & { readonly born: number };

/**
 * Numbers, grades and banners. Each is a paused CSS animation wound to its age on the game's clock,
 * so that it stops with the game.
 */
@customElement("game-floats")
export class Floats extends PlayPart {
  #floats: Timed<Float & { readonly x: number; readonly y: number }>[] = [];
  /** At most one of each look, and a grade gives way to an event. */
  #banners: Timed<Banner>[] = [];
  /** Presses whose grade has been shown ahead of its beat. */
  #shownEarly = 0;

  static override styles = [
    playing,
    css`
      :host {
        pointer-events: none;
      }
      p {
        position: fixed;
        z-index: 2;
        color: var(--tone, var(--cream));
        text-align: center;
        -webkit-text-stroke: 0.18em var(--ground);
        paint-order: stroke;
        animation: rise 1.5s linear both paused;
        will-change: transform, opacity;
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
      /* On a phone's side the plates reach the top, so the count keeps to the hero's half. */
      @media (max-height: 30em) {
        .counted {
          inset: 0 58% auto 0.5rem;
          font-size: 2rem;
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
      for (const float of floatsOf(shell.text, view, event)) this.#release(float, start);
    }
    this.requestUpdate();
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
    this.#banners = [...others, { ...banner, born }];
  }

  #release(float: Float, born: number): void {
    const { spots, insets } = this.shell.layout;
    const spot = spots.peek().get(float.who);
    const recent = this.#floats.filter(
      (other) => other.who === float.who && born - other.born < CROWDED,
    );
    const isWord = isLabel(float);
    if (!spot || (isWord && recent.some(({ words }) => words === float.words))) return;
    const turn = recent.filter((other) => isLabel(other) === isWord).length;
    const chest = spot.top + Math.min(90, (spot.bottom - spot.top) * 0.45);
    // A foe's figures fan out over its chest, with words below. The hero's rise clear of the parry ring.
    const figureAt = float.who ? chest : spot.top - 24;
    const wordAt = float.who
      ? chest + 34 + turn * 22
      : spot.top - 60 - turn * (float.look === "gift" ? 28 : 22);
    const x = spot.x - (float.who ? 0 : 16) + (isWord ? 0 : ([0, 38, -38][turn % 3] ?? 0));
    const margin = 24 + float.words.length * (isWord ? 4.5 : 7);
    const room = windowSize.width - insets.peek().right;
    const placed = {
      x: Math.max(margin, Math.min(room - margin, x)),
      y: isWord ? wordAt : figureAt + (turn % 4) * 9,
    };
    this.#floats = [...this.#floats, { ...float, ...placed, born }].slice(-MOST_FLOATS);
  }

  protected draw(): Drawn {
    const windUp = this.game.windUp.value;
    const isIdle = this.#floats.length + this.#banners.length === 0 && !windUp?.restarted;
    // Reading the time is what makes this draw on every frame.
    const now = isIdle ? 0 : this.game.now.value;
    const lives = ({ born }: Timed<object>): boolean => now - born < LIFE;
    const aged = ({
      born,
      tone,
    }: Timed<{ tone?: string }>): Record<string, string | undefined> => ({
      animationDelay: `${Math.min(0, born - now)}ms`,
      "--tone": tone,
    });
    this.#floats = this.#floats.filter(lives);
    this.#banners = this.#banners.filter(lives);
    const countIn = windUp?.restarted ? Math.ceil(((windUp.start - now) * 3) / COUNT_IN) : 0;
    return html`<div aria-hidden="true">
      ${repeat(
        this.#floats,
        (float) => float,
        (float) =>
          html`<p
            class="display float ${float.look}"
            style=${styleMap({ ...aged(float), left: `${float.x}px`, top: `${float.y}px` })}
          >
            ${float.sign && icon(float.sign.path)}${float.words}
          </p>`,
      )}
      ${
        countIn > 0
          ? html`<p class="display banner counted">
              ${countIn}<span class="kicker chip">${this.say("parry.again")}</span>
            </p>`
          : this.#banners.map(
              (banner) =>
                html`<p class="display banner ${banner.look}" style=${styleMap(aged(banner))}>
                  ${banner.words}${banner.under ? html`<span class="kicker chip">${banner.under}</span>` : nothing}
                </p>`,
            )
      }
    </div>`;
  }
}
