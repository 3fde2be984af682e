import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { pastRuns } from "../../sim/pilgrimage/queries.ts";
import type { PastRun } from "../../sim/types/index.ts";
import { deepRendered } from "../deep.ts";
import { facts } from "../game/bits.ts";
import { playing } from "../game/styles.ts";
import { timeOf } from "../journey-facts.ts";
import "../parts/screen-dialog.ts";
import { nightSign, nightSignStyles } from "../pilgrimage/night-sign.ts";
import { verdictOf, wasBeaten, whoWalked } from "../pilgrimage/past-words.ts";
import { shareButton } from "../pilgrimage/picture.ts";
import "../pilgrimage/past-run.ts";
import { PilgrimagePart } from "../pilgrimage/pilgrimage-part.ts";
import { PILGRIMAGE_WORDS } from "../pilgrimage/words.ts";

export const words = PILGRIMAGE_WORDS;

/** The Pilgrimages that have ended, newest first. Each opens to its story. */
@customElement("history-screen")
export class HistoryScreen extends PilgrimagePart {
  @state() private reading: PastRun | null = null;

  static override styles = [
    playing,
    nightSignStyles,
    css`
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
        gap: 0.375rem;
      }
      .card {
        width: 100%;
        height: 100%;
        padding: 0.5rem 0.625rem;
        text-align: left;
      }
      .night-sign {
        width: 2.5rem;
      }
      .grow > * {
        display: block;
      }
      .legs {
        gap: 0.3rem;
      }
      .legs i {
        width: 0.45rem;
        height: 0.45rem;
        border: 1px solid var(--muted);
        rotate: 45deg;
      }
      .legs .beaten {
        border-color: var(--gold);
        background: var(--gold);
      }
    `,
  ];

  override render(): TemplateResult {
    return this.reading ? this.#page(this.reading) : this.#index();
  }

  #index(): TemplateResult {
    const runs = pastRuns(this.content, this.profile);
    const won = runs.filter(({ outcome }) => outcome === "won").length;
    return html`<screen-dialog
      tall
      wide
      heading=${this.say("pilgrimage-door-history")}
      kicker=${this.say("history-tally", { won, count: runs.length })}
    >
      ${runs.length > 0 ? nothing : html`<p class="muted">${this.say("history-none")}</p>`}
      <ol>
        ${runs.map((run) => html`<li>${this.#line(run)}</li>`)}
      </ol>
    </screen-dialog>`;
  }

  #line(run: PastRun): TemplateResult {
    const { text } = this.shell;
    const legs = this.content.pilgrimage.legs.map(
      (_, leg) => html`<i class=${wasBeaten(run, leg) ? "beaten" : ""}></i>`,
    );
    return html`<button
      id="run-${run.id}"
      class="card row ${run.outcome === "won" ? "chosen" : ""}"
      @click=${() => this.#turnTo(run)}
    >
      ${nightSign(run.night)}
      <span class="grow">
        <span class="display">${whoWalked(text, run)}</span>
        <span>${verdictOf(text, this.content, run)}</span>
        <small>${facts(this.say("play-level", { level: run.level }), timeOf(text, run.at))}</small>
      </span>
      <span class="row legs">${legs}</span>
    </button>`;
  }

  #page(run: PastRun): TemplateResult {
    const { text } = this.shell;
    return html`<screen-dialog
      tall
      wide
      heading=${verdictOf(text, this.content, run)}
      kicker=${whoWalked(text, run)}
      .back=${() => this.#turnTo(null)}
    >
      ${shareButton(this, run)}
      <past-run .run=${run}></past-run>
    </screen-dialog>`;
  }

  /** Coming back from a run's story, the focus returns to its line. */
  async #turnTo(run: PastRun | null): Promise<void> {
    const next = this.reading ? `run-${this.reading.id}` : "share";
    this.reading = run;
    await deepRendered(this);
    this.shadowRoot?.getElementById(next)?.focus();
  }
}
