import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Bout } from "../../sim/types/index.ts";
import { wardenName } from "../../text/describe/foes.ts";
import type { DuelResult } from "../duel/controller.ts";
import { DuelPart } from "../duel/duel-part.ts";
import { rivalryScore, rivalryStyles } from "../duel/rivalry.ts";
import "../parts/screen-dialog.ts";
import { base } from "../styles.ts";

export const words = ["duel", "wardens"];

function verdictOf({ bout, lead, rivalry }: DuelResult): string {
  if (!rivalry) return lead === null || lead > 0 ? "set" : "kept";
  if (!bout.won) return lead !== null && lead > 0 ? "nearer" : "lost";
  if (lead === null) return "won";
  return lead > 0 ? "beaten" : lead === 0 ? "matched" : "stands";
}

/** How a duel went, beside the maker's mark, and the ways to go on. */
@customElement("duel-result-screen")
export class DuelResultScreen extends DuelPart {
  static override styles = [
    base,
    rivalryStyles,
    css`
      .told {
        display: grid;
        gap: 0.75rem;
      }
      .verdict {
        color: var(--gold);
        font-size: 1.25rem;
      }
      table {
        width: 100%;
        border-spacing: 0 0.25rem;
      }
      th,
      td {
        padding: 0 0 0 0.5rem;
        font-weight: 400;
        text-align: right;
      }
      th[scope="row"] {
        padding: 0;
        color: var(--muted);
        text-align: left;
      }
      td {
        font-family: var(--display);
        font-size: 1.125rem;
        font-weight: 400;
      }
      .ahead {
        color: var(--gold);
      }
      .ways {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
      }
      .ways button {
        flex: 1 1 auto;
        padding-inline: 0.5rem;
      }
      .ways .primary {
        font-size: 1.125rem;
      }
      @media (min-height: 481px) {
        .ways .primary {
          flex-basis: 100%;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { text, flow } = this.shell;
    const result = this.duel.result.value;
    if (!result) return html`<screen-dialog heading=${this.say("duel-missing")}></screen-dialog>`;
    const { challenge, bout, rivalry } = result;
    const way = (action: string, label: string): TemplateResult =>
      html`<button
        class="button primary"
        autofocus
        aria-describedby="verdict"
        @click=${() => flow.act(action)}
      >
        ${label}
      </button>`;
    return html`<screen-dialog
      no-back
      kicker=${wardenName(text, challenge.manner.name)}
      heading=${this.say(bout.won ? "duel-won" : "duel-lost")}
    >
      <div class="told">
        <p id="verdict" class="verdict display">${this.say(`duel-verdict.${verdictOf(result)}`)}</p>
        ${this.#table(result)}
        ${rivalry && challenge.answer ? rivalryScore(this, rivalry.sender, rivalry.receiver) : nothing}
        ${rivalry ? html`<p class="muted">${this.say("duel-invitation")}</p>` : nothing}
      </div>
      <div slot="footer" class="ways">
        ${rivalry ? way("reply", this.say("duel-reply")) : way("maker", this.say("duel-to-maker"))}
        <button class="button" @click=${this.#fightAgain}>${this.say("duel-again")}</button>
        ${rivalry ? html`<button class="button" @click=${() => flow.act("full_game")}>${this.say("duel-full-game")}</button>` : nothing}
      </div>
    </screen-dialog>`;
  }

  /** A column for this bout, for a better one of the player's if there was one, and for the mark. */
  #table({ challenge: { toBeat }, bout, fought, rivalry }: DuelResult): TemplateResult {
    const { text } = this.shell;
    const columns = Object.entries({
      you: bout,
      best: rivalry && fought.best !== bout && fought.best,
      mark: toBeat,
    }).flatMap(([name, shown]) => (shown ? { name, shown } : []));
    const percent = (value: number): string => this.say("duel-table.percent", { value });
    const rows: Record<string, (it: Bout) => string> = {
      rounds: ({ rounds }) => text.number(rounds),
      hero: ({ won, left }) => percent(won ? left : 0),
      warden: ({ won, left }) => percent(won ? 0 : left),
      perfects: ({ perfects }) => text.number(perfects),
      assisted: ({ assisted }) => this.say(assisted ? "duel-table.yes" : "duel-table.no"),
    };
    if (columns.every(({ shown }) => shown.won)) delete rows["warden"];
    if (columns.every(({ shown }) => !shown.won)) delete rows["hero"];
    if (columns.every(({ shown }) => !shown.assisted)) delete rows["assisted"];
    return html`<table class="card">
      <tr>
        <td></td>
        ${columns.map(({ name }) => html`<th scope="col" class="kicker">${this.say(`duel-table.${name}`)}</th>`)}
      </tr>
      ${Object.entries(rows).map(
        ([name, cell]) =>
          html`<tr>
            <th scope="row">${this.say(`duel-table.${name}`)}</th>
            ${columns.map(({ shown }) => html`<td>${cell(shown)}</td>`)}
          </tr>`,
      )}
    </table>`;
  }

  async #fightAgain(): Promise<void> {
    await this.duel.approachAgain();
    await this.shell.flow.act("again");
    this.duel.charge();
  }
}
