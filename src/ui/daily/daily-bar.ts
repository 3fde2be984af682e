import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../look/icons.ts";
import type { Game } from "../../play/game.ts";
import type { Entrant, State } from "../../sim/types/index.ts";
import { paragraph } from "../../text/describe/phrasing.ts";
import { icon } from "../parts/icon.ts";
import { base } from "../styles.ts";
import type { DailyController } from "./controller.ts";
import { DailyPart } from "./daily-part.ts";
import { nameOf } from "./wording.ts";

const SPEEDS = 3;
/** The oil is mentioned only once it is this low, which few runs ever see. */
const LOW_OIL = 60;

/** Over a Daily Road: how the race with friends' ghosts stands, the last of the oil, and the controls of a replay. */
@customElement("daily-bar")
export class DailyBar extends DailyPart {
  static override styles = [
    base,
    css`
      [role="status"] {
        display: flex;
        flex-wrap: wrap;
        gap: 0.25rem;
        justify-content: center;
      }
      p {
        margin-top: 0.25rem;
        padding: 0.125rem 0.75rem;
        border-radius: 1rem;
        background: var(--ground);
        color: var(--ice);
        text-align: center;
      }
      .oil {
        color: var(--rose);
      }
      .replay {
        position: fixed;
        inset: auto 0.75rem max(0.75rem, env(safe-area-inset-bottom));
        z-index: 1;
        display: flex;
        gap: 0.5rem;
        justify-content: center;
        pointer-events: auto;
      }
      .replay button {
        flex: 0 1 auto;
        min-width: min(8rem, 26vw);
        white-space: nowrap;
        padding-inline: 0.5rem;
      }
    `,
  ];

  protected draw(daily: DailyController): TemplateResult | typeof nothing {
    const game = this.shell.game.value;
    if (!game) return nothing;
    if (game.watched) return this.#replay(game);
    const state = game.shown.value;
    const ghost = state.phase.kind === "road" && this.#raceLine(daily, state);
    const oil = daily.oilLeft(state);
    return html`<div role="status">
      ${ghost ? html`<p>${ghost}</p>` : nothing}
      ${oil <= LOW_OIL ? html`<p class="oil">${this.say("daily-oil", { drops: Math.max(0, oil) })}</p>` : nothing}
    </div>`;
  }

  #raceLine(daily: DailyController, state: State): string | null {
    const ghosts = daily.ghosts.value;
    const [first] = ghosts;
    if (!first) return null;
    if (state.row === 0) return this.say("daily-ghost-waits", { count: ghosts.length });
    const lit = ghosts.filter(({ run }) => run.ending === "won" || state.row < run.rows.length);
    const leadOver = (ghost: Entrant): number => daily.leadOver(ghost, state);
    const [best] = lit.toSorted((a, b) => leadOver(a) - leadOver(b));
    if (!best) {
      const [name, row] = [nameOf(this, first), first.run.rows.length];
      return this.say("daily-ghost-out", { count: ghosts.length, name, row });
    }
    const [name, lead] = [nameOf(this, best), leadOver(best)];
    const race = lead === 0 ? "level" : lead > 0 ? "ahead" : "behind";
    const lane = best.run.rows[state.row - 1]?.lane ?? "unknown";
    return paragraph(this.shell.text, [
      this.say(`daily-ghost-lane-${lane === state.lane ? "same" : lane}`, { name }),
      this.say(`daily-ghost-${race}`, { lead: Math.abs(lead) }),
    ]);
  }

  #replay(game: Game): TemplateResult {
    const paused = game.frozen.value;
    const faster = (): void => {
      game.speed = (game.speed % SPEEDS) + 1;
      this.requestUpdate();
    };
    return html`<div class="replay">
      <button
        class="button"
        data-input="confirm"
        @click=${() => (paused ? game.thaw() : game.freeze())}
      >
        ${icon(paused ? "M7 4l13 8-13 8z" : ICONS.pause)}${this.say(paused ? "daily-replay-play" : "daily-replay-pause")}
      </button>
      <button class="button" @click=${faster}>
        ${this.say("daily-replay-speed", { speed: game.speed })}
      </button>
      <button class="button" @click=${() => this.shell.flow.act("ended")}>
        ${this.say("daily-replay-stop")}
      </button>
    </div>`;
  }
}
