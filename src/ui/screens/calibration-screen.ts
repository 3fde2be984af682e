import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { RING } from "../../play/wind-up.ts";
import { CALIBRATION_TAPS, offsetFrom } from "../../settings/calibration.ts";
import { Part } from "../part.ts";
import "../parts/screen-dialog.ts";
import { base } from "../styles.ts";

export const words = ["settings"];

/** Milliseconds from one closing of the ring to the next. */
const BEAT = 1250;

/** A ring closes to a steady beat, and eight taps on it set the timing offset. */
@customElement("calibration-screen")
export class CalibrationScreen extends Part {
  /** How late each tap came. */
  @state() private taps: readonly number[] = [];
  @state() private ring: Animation | null = null;
  #started = 0;
  #lastBeat = -1;

  static override styles = [
    base,
    css`
      .pad {
        display: grid;
        place-items: center;
        width: 100%;
        height: clamp(7.5rem, 34vh, 17rem);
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
    const pips = Array.from({ length: CALIBRATION_TAPS }, (_, index) => index < this.taps.length);
    return html`<screen-dialog heading=${this.say("calibration-heading")}>
      <p class="muted">${this.say("calibration-help")}</p>
      <button
        class="pad card display"
        autofocus
        @pointerdown=${this.#tap}
        @keydown=${this.#key}
        @keyup=${this.#key}
        @click=${(event: MouseEvent) => event.detail === 0 && this.#tap(event)}
      >
        <span class="ring"></span>
        <span>${this.say(this.ring ? "calibration-tap" : "calibration-start")}</span>
      </button>
      <div class="pips">${pips.map((made) => html`<i class=${made ? "made" : ""}></i>`)}</div>
      <p role="status">${this.#verdict()}</p>
    </screen-dialog>`;
  }

  #verdict(): string {
    const last = this.taps.at(-1);
    if (last === undefined) return "";
    if (!this.ring) return this.say("calibration-done", { value: offsetFrom(this.taps) });
    const milliseconds = Math.abs(Math.round(last));
    return this.say(last < 0 ? "calibration-early" : "calibration-late", { milliseconds });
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
    if (!this.ring) return this.#start(at);
    const sinceFirst = at - this.#started - RING;
    const beat = Math.round(sinceFirst / BEAT);
    if (beat <= this.#lastBeat) return;
    this.#lastBeat = beat;
    this.taps = [...this.taps, sinceFirst - beat * BEAT];
    if (this.taps.length < CALIBRATION_TAPS) return;
    this.ring.cancel();
    this.ring = null;
    this.shell.settings.change({ timingOffset: offsetFrom(this.taps) });
  }

  #start(at: number): void {
    const closing = [
      { scale: 3, opacity: 0.2 },
      { scale: 1, opacity: 1, offset: RING / BEAT },
      { scale: 1, opacity: 0 },
    ];
    const timing = { duration: BEAT, iterations: Infinity };
    this.ring = this.renderRoot.querySelector(".ring")?.animate(closing, timing) ?? null;
    if (this.ring) this.ring.startTime = at;
    this.#started = at;
    this.#lastBeat = -1;
    this.taps = [];
  }
}
