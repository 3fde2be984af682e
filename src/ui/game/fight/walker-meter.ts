import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { COLOURS } from "../../../look/tokens.ts";
import { companionIn, entry, MOST_FLAME, type View } from "../../../sim/queries.ts";
import type { Meter } from "../../../sim/types/index.ts";
import { count, meter, type Sign, SIGNS, toned } from "../bits.ts";
import { statusSign } from "../notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { playing } from "../styles.ts";
import { meterOf, meterWords } from "./meter-words.ts";

const BRICKS = 10;

/** So many marks, filled from the left. The last may be part full. */
function marks(look: string, filled: number, most: number): Drawn {
  const mark = (index: number): Drawn => {
    const share = Math.max(0, Math.min(1, filled - index));
    return html`<i class=${share > 0 ? "lit" : ""} style="--share: ${share}"></i>`;
  };
  return html`<span class="marks ${look}"
    >${Array.from({ length: most }, (_, at) => mark(at))}</span
  >`;
}

function faceOf(view: View, shown: Meter): { sign: Sign; gauge: Drawn } {
  const { content, state } = view;
  const { hero } = state;
  switch (shown.shows) {
    case "status": {
      const { most = 1 } = entry(content.statuses, shown.status);
      const gauge = marks("cuts", hero.statuses[shown.status] ?? 0, most);
      return { sign: statusSign(content, shown.status), gauge };
    }
    case "flame":
      return { sign: SIGNS.flame, gauge: marks("flames", state.flame, MOST_FLAME) };
    case "shield": {
      const gauge = marks("bricks", (BRICKS * hero.shield) / hero.maxHealth, BRICKS);
      return { sign: SIGNS.shield, gauge };
    }
    case "companion": {
      const { health = 1, maxHealth = 1 } = companionIn(view, shown.companion) ?? {};
      const sign = health > 0 ? SIGNS.companion : { ...SIGNS.companion, tone: COLOURS.rose };
      return { sign, gauge: meter(health, maxHealth) };
    }
    case "stolen":
      return { sign: SIGNS.stolen, gauge: nothing };
  }
}

/** What the Walker's own rule counts. It lies in the hero's health button, which reads it aloud and explains it. */
@customElement("walker-meter")
export class WalkerMeter extends PlayPart {
  static override styles = [
    playing,
    css`
      .row {
        gap: 0.4em;
        height: 100%;
        white-space: nowrap;
      }
      b {
        color: var(--tone);
      }
      small {
        flex: 1;
        min-width: 0;
        overflow: hidden;
        font-size: 0.875em;
        line-height: 1.3;
        text-align: right;
        text-overflow: ellipsis;
      }
      small:empty {
        display: none;
      }
      .meter {
        flex: 0 1 5em;
        min-width: 1.5em;
        --fill: var(--tone);
      }
      .marks {
        display: flex;
        gap: 0.2em;
      }
      i {
        border: 1px solid color-mix(in srgb, var(--tone) 55%, transparent);
        background: linear-gradient(var(--tone) 0 0) left / calc(var(--share) * 100%) no-repeat;
        transition: background-size calc(var(--motion) * 0.2s);
      }
      .lit {
        border-color: var(--tone);
        animation: light calc(var(--motion) * 0.35s);
      }
      @keyframes light {
        from {
          box-shadow: 0 0 0.6em var(--tone);
          scale: 1.6;
        }
      }
      .cuts i {
        width: 0.45em;
        height: 0.95em;
        transform: skewX(-20deg);
      }
      .flames {
        gap: 0.3em;
        padding: 0.2em 0.1em 0;
      }
      .flames i {
        width: 0.65em;
        height: 0.65em;
        border-radius: 0 60% 50%;
        rotate: 45deg;
      }
      .bricks {
        flex: 1;
        gap: 2px;
      }
      .bricks i {
        flex: 1;
        height: 0.625rem;
        border-radius: 2px;
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const shown = meterOf(view);
    if (!shown || !view.state.fight) return nothing;
    const { sign, gauge } = faceOf(view, shown);
    const [reading, aside] = meterWords(this.shell.text, view, shown);
    return html`<span class="row" style=${toned(sign.tone)}>
      ${count(sign)} <b>${reading}</b> ${gauge} <small>${aside}</small>
    </span>`;
  }
}
