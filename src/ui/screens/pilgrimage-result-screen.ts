import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import {
  pastRuns,
  summaryOf,
  type UnlockProgress,
  unlocksOf,
} from "../../sim/pilgrimage/queries.ts";
import type { PastRun } from "../../sim/types/index.ts";
import { describeOpening } from "../../text/describe/pilgrimage.ts";
import { playing } from "../game/styles.ts";
import { makerCard, makerCardStyles } from "../maker/offer-card.ts";
import { icon } from "../parts/icon.ts";
import "../game/speech/last-words.ts";
import "../parts/screen-dialog.ts";
import { verdictOf, whoWalked } from "../pilgrimage/past-words.ts";
import { shareButton } from "../pilgrimage/picture.ts";
import "../pilgrimage/past-run.ts";
import { PilgrimagePart } from "../pilgrimage/pilgrimage-part.ts";
import { setOut } from "../pilgrimage/set-out.ts";
import { nearestFirst, unlockFace, unlockStyles } from "../pilgrimage/unlock-card.ts";
import { unlockGoal } from "../pilgrimage/unlock-goal.ts";
import { PILGRIMAGE_WORDS } from "../pilgrimage/words.ts";

export const words = PILGRIMAGE_WORDS;

/** The Pilgrimage that has just ended, what it opened, and the way to the next. */
@customElement("pilgrimage-result-screen")
export class PilgrimageResultScreen extends PilgrimagePart {
  /** Kept, since each way out replaces the game while this screen is still up. */
  #shown: PastRun | undefined;

  static override styles = [
    playing,
    unlockStyles,
    makerCardStyles,
    css`
      #share {
        flex-grow: 0;
        padding-inline: 0.625rem;
      }
      button.unlock {
        grid-auto-flow: column;
      }
      .unlock b {
        color: var(--gold);
      }
    `,
  ];

  override render(): TemplateResult {
    const { content, pilgrimage, shell } = this;
    const run = (this.#shown =
      this.#justEnded() ?? this.#shown ?? pastRuns(content, this.profile)[0]);
    if (!run) {
      return html`<screen-dialog heading=${this.say("title-pilgrimage")}>
        <p class="muted">${this.say("history-none")}</p>
      </screen-dialog>`;
    }
    const climbs = run.outcome === "won" && run.night < content.pilgrimage.nights.length;
    const next = { walker: run.walker, night: run.night + Number(climbs) };
    return html`<screen-dialog
      wide
      heading=${verdictOf(shell.text, content, run)}
      kicker=${whoWalked(shell.text, run)}
    >
      ${shareButton(this, run)} ${run.outcome === "won" ? nothing : html`<last-words></last-words>`}
      <past-run .run=${run}
        >${this.#unlocks(run)}${run.outcome === "won" ? makerCard(this) : nothing}</past-run
      >
      <button
        slot="footer"
        class="button primary"
        autofocus
        data-input="confirm"
        @click=${() => setOut(this, pilgrimage.newRoad(next))}
      >
        ${this.say(climbs ? "pilgrimage-again.higher" : "pilgrimage-again", next)}
      </button>
    </screen-dialog>`;
  }

  /** It reaches the history only once it has been written, and until then is told from its state. */
  #justEnded(): PastRun | undefined {
    const state = this.shell.game.value?.state.value;
    if (state?.phase.kind !== "ended" || !state.chronicle) return undefined;
    const summary = summaryOf(this.content, state, state.phase.outcome);
    const kept = pastRuns(this.content, this.profile).find(({ id }) => id === summary.id);
    return kept ?? { ...summary, at: 0, unlocked: [] };
  }

  /** What the run opened or, if nothing, what is nearest to opening. */
  #unlocks({ unlocked }: PastRun): TemplateResult[] | TemplateResult | typeof nothing {
    const all = unlocksOf(this.content, this.profile);
    const opened = all.filter(({ id }) => unlocked.includes(id));
    if (opened.length > 0) return opened.map((unlock) => this.#opened(unlock));
    const [nearest] = nearestFirst(all);
    if (!nearest) return nothing;
    const goal = unlockGoal(this.shell.text, this.content, nearest);
    return html`<div class="card unlock">${unlockFace(this, nearest, goal)}</div>`;
  }

  #opened(unlock: UnlockProgress): TemplateResult {
    const { opens } = unlock;
    const brings = describeOpening(this.shell.text, this.content, unlock.id);
    const face = unlockFace(
      this,
      unlock,
      html`<small><b>${this.say("unlocks-opened")}</b> · ${brings}</small>`,
    );
    if (!("walker" in opens)) return html`<div class="card chosen unlock">${face}</div>`;
    return html`<button class="card chosen unlock" @click=${() => this.#meet(opens.walker)}>
      ${face} ${icon("M10 5l7 7-7 7")}
    </button>`;
  }

  #meet(walker: string): Promise<void> {
    this.pilgrimage.picked.value = { walker, night: 1 };
    return this.shell.flow.act("back");
  }
}
