import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { RING } from "../../play/wind-up.ts";
import {
  beatsMet,
  calibrate,
  CALIBRATED,
  CALIBRATION_BEAT,
  CALIBRATION_TAPS,
  type Sense,
} from "../../settings/calibration.ts";
import { Part } from "../part.ts";
import { optionRow, options } from "../parts/option-row.ts";
import "../parts/screen-dialog.ts";
import { base } from "../styles.ts";

export const words = ["settings"];

const SENSES = Object.keys(CALIBRATED) as Sense[];

/** Eight taps on a steady beat measure the lag: by eye against a closing ring, or by ear against the parry's ticks. */
@customElement("calibration-screen")
export class CalibrationScreen extends Part {
  @state() private sense: Sense = "eye";
  /** Milliseconds from the first beat. */
  @state() private taps: readonly number[] = [];
  /** Null while no beat is being given. */
  @state() private stopBeat: (() => void) | null = null;
  #firstBeat = 0;
  #lastTap = 0;

  static override styles = [
    base,
    options,
    css`
      .pad {
        display: grid;
        place-items: center;
        width: 100%;
        height: clamp(7.5rem, 28vh, 17rem);
        margin: 0.75rem 0;
        overflow: hidden;
        background: radial-gradient(closest-side, #a2466a55, transparent), var(--panel);
        touch-action: none;
      }
      .pad span {
        grid-area: 1 / 1;
        display: grid;
        place-items: center;
        width: 5rem;
        height: 5rem;
        border: 2px solid var(--gold);
        border-radius: 50%;
      }
      .pad .ring {
        border: 3px solid var(--parry);
        opacity: 0;
      }
      .options {
        margin: 0 0 0.75rem;
      }
      .pips {
        display: flex;
        gap: 0.875rem;
        justify-content: center;
        margin: 1rem 0 0.75rem;
      }
      i {
        width: 0.625rem;
        height: 0.625rem;
        border: 1px solid var(--gold);
        rotate: 45deg;
      }
      .made {
        background: var(--gold);
      }
      [role="status"] {
        min-height: 2.6em;
        text-align: center;
      }
    `,
  ];

  override render(): TemplateResult {
    const met = beatsMet(this.taps);
    const pips = Array.from({ length: CALIBRATION_TAPS }, (_, index) => index < met);
    return html`<screen-dialog heading=${this.say("calibration-heading")}>
      ${optionRow({
        label: this.say("calibration-heading"),
        all: SENSES,
        chosen: this.sense,
        nameOf: (sense) => this.say(`calibration-${sense}`),
        choose: (sense) => this.#choose(sense),
      })}
      <p class="muted">${this.say(`calibration-${this.sense}.help`)}</p>
      <button
        class="pad card display"
        autofocus
        data-repeats="beat"
        @pointerdown=${this.#tap}
        @keydown=${this.#key}
        @keyup=${this.#key}
        @click=${(event: MouseEvent) => event.detail === 0 && this.#tap(event)}
      >
        <span class="ring"></span>
        <span>${this.say(this.stopBeat ? "calibration-tap" : "calibration-start")}</span>
      </button>
      <div class="pips">${pips.map((made) => html`<i class=${made ? "made" : ""}></i>`)}</div>
      <p role="status">${this.#status()}</p>
    </screen-dialog>`;
  }

  /** On a small screen the result lies below the fold. */
  override updated(): void {
    if (this.stopBeat || !this.#status()) return;
    this.renderRoot.querySelector("[role=status]")?.scrollIntoView({ block: "nearest" });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  /** No tap is told how late it was: the player would correct for it, and hide the lag being measured. */
  #status(): string {
    if (this.#isMuted) return this.say("calibration-muted");
    const result = calibrate(this.sense, this.taps);
    if (result === null) return "";
    if (typeof result === "string") return this.say(`calibration-refused.${result}`);
    return this.say(`calibration-${this.sense}.done`, { value: result });
  }

  get #isMuted(): boolean {
    return this.sense === "ear" && this.shell.settings.values.value.effects === 0;
  }

  #choose(sense: Sense): void {
    this.#stop();
    this.sense = sense;
    this.taps = [];
  }

  /** A key is timed as it goes down, as in a fight, and so must not click as well. */
  #key(event: KeyboardEvent): void {
    const { parry } = this.shell.settings.values.peek().keys;
    if (![parry, "Space", "Enter"].includes(event.code)) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) this.#tap(event);
  }

  #tap({ timeStamp }: Event): void {
    const at = timeStamp > 0 ? timeStamp : performance.now();
    const sinceLast = at - this.#lastTap;
    this.#lastTap = at;
    if (!this.stopBeat) {
      // Taps that run on past the end would otherwise start again, and wipe the result unread.
      const runsOn = this.taps.length > 0 && sinceLast < CALIBRATION_BEAT * 1.2;
      if (!runsOn && !this.#isMuted) this.#start(at);
      return;
    }
    this.taps = [...this.taps, at - this.#firstBeat];
    const result = calibrate(this.sense, this.taps);
    if (result !== null) this.#stop();
    if (typeof result === "number")
      this.shell.settings.change({ [CALIBRATED[this.sense]]: result });
  }

  #start(at: number): void {
    this.taps = [];
    this.#firstBeat = at + RING;
    this.stopBeat = this.sense === "eye" ? this.#closeRings(at) : this.#playTicks();
  }

  #stop(): void {
    this.stopBeat?.();
    this.stopBeat = null;
  }

  #closeRings(from: number): () => void {
    const closing = [
      { scale: 3, opacity: 0.2 },
      { scale: 1, opacity: 1, offset: RING / CALIBRATION_BEAT },
      { scale: 1, opacity: 0 },
    ];
    const timing = { duration: CALIBRATION_BEAT, iterations: Infinity };
    const ring = this.renderRoot.querySelector(".ring")?.animate(closing, timing);
    if (ring) ring.startTime = from;
    return () => ring?.cancel();
  }

  #playTicks(): () => void {
    const first = this.#firstBeat;
    const playing = this.shell.sound().then((sound) => sound.metronome(first, CALIBRATION_BEAT));
    return () => void playing.then((stop) => stop());
  }
}
