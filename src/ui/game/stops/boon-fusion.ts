import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Cue } from "../../../play/cue.ts";
import { entry, type View } from "../../../sim/queries.ts";
import { boonNote } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { seal, sealStyles } from "./seal.ts";

/** Two boons circle each other and become their evolution, for as long as that beat lasts. The announcer says it. */
@customElement("boon-fusion")
export class BoonFusion extends PlayPart {
  @state() private fused: { readonly boon: string; readonly length: number } | undefined;

  static override styles = [
    playing,
    sealStyles,
    css`
      :host {
        position: absolute;
        z-index: 2;
        inset: 0;
        pointer-events: none;
      }
      .fusion {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: 0.25rem;
        height: 100%;
        padding: 1rem;
        background: color-mix(in srgb, var(--ground) 88%, transparent);
        text-align: center;
        animation: unlit calc(var(--motion) * 0.15s);
        --time: calc(var(--motion) * var(--length));
      }
      .forge {
        display: grid;
        place-items: center;
        margin-bottom: 1rem;
      }
      .forge > * {
        grid-area: 1 / 1;
      }
      .seal {
        width: 5rem;
        font-size: 1.9rem;
      }
      .half {
        opacity: 0;
        animation: circle calc(var(--time) * 0.36) cubic-bezier(0.5, 0, 0.9, 0.6);
        --side: 1;
      }
      .half:first-child {
        --side: -1;
      }
      .whole .seal {
        width: 8.5rem;
        font-size: 3.25rem;
      }
      .whole,
      .words {
        animation: born calc(var(--time) * 0.2) calc(var(--time) * 0.34)
          cubic-bezier(0.2, 1.6, 0.5, 1) backwards;
      }
      .rays,
      .wave {
        width: 8rem;
        height: 8rem;
        border-radius: 50%;
      }
      .rays {
        background:
          radial-gradient(var(--cream), transparent 30%),
          repeating-conic-gradient(var(--tone) 0 5deg, transparent 9deg 26deg, var(--tone) 30deg);
        mask: radial-gradient(closest-side, #000c, transparent);
        scale: 3.6;
        animation: shine calc(var(--time) * 0.66) calc(var(--time) * 0.34) ease-out backwards;
      }
      .wave {
        border: 2px solid var(--cream);
        opacity: 0;
        animation: wave calc(var(--time) * 0.4) calc(var(--time) * 0.35) ease-out;
      }
      .words {
        position: relative;
      }
      .display {
        color: var(--tone);
        font-size: min(2.5rem, 10vw);
      }
      @keyframes unlit {
        from {
          opacity: 0;
        }
      }
      @keyframes circle {
        from {
          opacity: 1;
          transform: rotate(0) translateX(calc(var(--side) * 6.5rem)) rotate(0);
        }
        to {
          opacity: 1;
          transform: rotate(1turn) translateX(0) rotate(-1turn);
        }
      }
      @keyframes born {
        from {
          opacity: 0;
          scale: 0.4;
        }
      }
      @keyframes shine {
        from {
          rotate: -50deg;
          scale: 0;
        }
        20% {
          scale: 4.2;
        }
      }
      @keyframes wave {
        from {
          opacity: 1;
        }
        to {
          scale: 5;
        }
      }
    `,
  ];

  protected override hear(cue: Cue): void {
    if (cue.kind === "beat" && cue.event.type === "evolved")
      this.fused = { boon: cue.event.boon, length: cue.length };
    else if (cue.kind === "beat" || cue.kind === "cut") this.fused = undefined;
  }

  protected override gistOf(): null {
    return null;
  }

  protected draw(view: View): Drawn {
    if (!this.fused || !this.game.busy.value) return nothing;
    const { text } = this.shell;
    const { boon, length } = this.fused;
    const { sign, name } = boonNote(text, view, boon);
    const halves = (entry(view.content.boons, boon).evolvesFrom ?? []).map((half) =>
      boonNote(text, view, half),
    );
    const style = styleMap({ "--tone": sign.tone, "--length": `${length}ms` });
    const fusion = html`<div class="fusion" aria-hidden="true" style=${style}>
      <div class="forge">
        ${halves.map((half) => html`<div class="half">${seal(half.sign)}</div>`)}
        <i class="rays"></i><i class="wave"></i>
        <div class="whole">${seal(sign)}</div>
      </div>
      <div class="words">
        <p class="kicker">${this.say("float-evolved")}</p>
        <p class="display">${name}</p>
        <p>${halves.map((half) => half.name).join(" + ")}</p>
      </div>
    </div>`;
    return html`${keyed(boon, fusion)}`;
  }
}
