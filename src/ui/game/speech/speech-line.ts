import { computed, signal } from "@preact/signals-core";
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Cue } from "../../../play/cue.ts";
import { HERO, type View } from "../../../sim/queries.ts";
import { speechAt, withHeard } from "../../../sim/story/queries.ts";
import type { GameEvent, State } from "../../../sim/types/index.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { lastWords, type Said, saying } from "./said.ts";
import { speakerName } from "./speaker.ts";

/** Milliseconds on the game's clock that a line stays: a while to notice it, and then for each letter. */
const GLANCE = 4000;
const LETTER = 55;
/** Letters that two rows of the display face hold on a phone. */
const LONG = 84;
/** After these, whatever was being said belongs to another place. */
const HUSHING: readonly GameEvent["type"][] = ["laneTaken", "legBegun", "fightBegun", "fled"];

/** What Wardens, Walkers and travellers say, on the dark ground under their feet. Nothing waits for it. */
@customElement("speech-line")
export class SpeechLine extends PlayPart {
  /** What follows the line on show: the hero's answer. */
  #waiting: Said[] = [];
  readonly #until = signal(Infinity);
  readonly #isOver = computed(() => (this.shell.game.value?.now.value ?? 0) >= this.#until.value);
  /** What a screen reader has yet to be told, and what it was told last. */
  #untold: Said[] = [];
  #told = "";

  static override styles = [
    playing,
    css`
      :host {
        position: absolute;
        z-index: 1;
        inset: auto 0.25rem 0;
        pointer-events: none;
      }
      .line {
        width: fit-content;
        max-width: 56rem;
        margin: auto;
        padding: 0.1rem 0.4rem;
        border-radius: 8px;
        background: color-mix(in srgb, var(--ground) 88%, transparent);
        font-size: clamp(13px, min(3.6vw, 2.2vh), 22px);
        line-height: 1.1;
        text-align: center;
        text-wrap: balance;
        animation: speak calc(var(--motion) * 0.4s);
      }
      b {
        color: var(--gold);
      }
      /* Here the ground is shallow, or the line long. The narrower face keeps it to two rows. */
      .long {
        font-family: inherit;
        font-size: clamp(14px, min(3.9vw, 2.3vh), 22px);
        font-weight: inherit;
      }
      @media (max-height: 46em) {
        :host {
          bottom: -4px;
        }
        .line {
          padding-block: 0;
          font: inherit;
          font-size: 13px;
          line-height: 1;
        }
        /* Each letter is a full square, and whole phrases would need a third row. */
        .line:lang(ja) {
          font-size: 12px;
          word-break: normal;
        }
      }
      @media (max-height: 46em) and (orientation: landscape) {
        :host {
          bottom: env(safe-area-inset-bottom);
        }
      }
      @keyframes speak {
        from {
          opacity: 0;
        }
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    // A drill's fight has begun before its screen is up, and so may one that is resumed.
    const state = this.game.shown.peek();
    const { fight, phase } = state;
    if (phase.kind === "action" && fight?.round === 1)
      this.#speak(state, { type: "fightBegun", kind: fight.kind });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    saying.value = null;
  }

  protected override hear(cue: Cue): void {
    if (cue.kind !== "beat") return;
    if (HUSHING.includes(cue.event.type)) {
      lastWords.value = null;
      this.#told = "";
      this.#show([]);
    }
    this.#speak(cue.state, cue.event);
  }

  protected override gistOf(): null {
    return null;
  }

  protected draw({ state }: View): Drawn {
    const { busy, windUp } = this.game;
    const said = saying.value;
    // A screen reader would talk over the ticks that a blow is parried by.
    const quiet = busy.value || (state.phase.kind === "parry" && !state.assists.noTiming);
    if (!quiet && this.#untold.length > 0)
      this.#told = this.#untold
        .splice(0)
        .map((line) => this.#inFull(line))
        .join(" ");
    // The lesson of a first blow is given in the same place.
    const shown = said && !this.#isOver.value && !windUp.value?.waits;
    return html`<p class="unseen" role="status">${this.#told}</p>
      ${shown ? keyed(said, this.#line(said)) : nothing}`;
  }

  protected override updated(): void {
    if (this.#isOver.peek()) this.#show(this.#waiting);
  }

  #line(said: Said): Drawn {
    const name = said.named ? speakerName(this.shell.text, said.speaker) : "";
    const words = this.#quoted(said);
    return html`<p
      class="line display ${name.length + words.length > LONG ? "long" : ""}"
      aria-hidden="true"
    >
      ${name ? html`<b>${name}</b>` : nothing} ${words}
    </p>`;
  }

  #quoted({ message }: Said): string {
    return this.say("fight-greeting", { words: this.say(message) });
  }

  #inFull(said: Said): string {
    const name = speakerName(this.shell.text, said.speaker);
    return this.say("say-named", { name, does: this.#quoted(said) });
  }

  #speak(state: State, event: GameEvent): void {
    const { game } = this;
    const { saves } = this.shell;
    const speech =
      !game.watched && speechAt({ content: game.content, state }, saves.profile.peek(), event);
    if (!speech) return;
    const { line, speaker, who, message, answer } = speech;
    const said = { game, speaker, message, named: who === null || who === HERO };
    const hero = { game, speaker: state.hero.build.walker, named: true };
    const lines = answer ? [said, { ...hero, message: answer }] : [said];
    if (event.type === "won" || event.type === "fell") lastWords.value = said;
    this.#untold.push(...lines);
    this.#show(lines);
    void saves.changeProfile((profile) => withHeard(profile, line));
  }

  #show([said, ...waiting]: readonly Said[]): void {
    const reading = said ? GLANCE + LETTER * this.say(said.message).length : Infinity;
    this.#waiting = waiting;
    this.#until.value = this.game.time + reading;
    saying.value = said ?? null;
  }
}
