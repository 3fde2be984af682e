import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Replay, ScorePart } from "../../sim/types/index.ts";
import { signed } from "../../text/describe/phrasing.ts";
import type { DailyController, Result } from "../daily/controller.ts";
import { DailyPart } from "../daily/daily-part.ts";
import { assistsUsed, emojiStrip, strip, stripStyles } from "../daily/run-strip.ts";
import { streakCard, streakStyles } from "../daily/streak-card.ts";
import { icon } from "../parts/icon.ts";
import "../parts/screen-dialog.ts";
import "../parts/stage-picture.ts";
import { share, SHARE_ICON } from "../share.ts";
import { base } from "../styles.ts";

export const words = ["daily", "share"];

const PARTS: readonly ScorePart[] = ["rows", "fights", "perfects", "health", "rounds"];

/** A finished run: its score and how that was made, beside a friend's if it was a race. */
@customElement("daily-result-screen")
export class DailyResultScreen extends DailyPart {
  static override styles = [
    base,
    stripStyles,
    streakStyles,
    css`
      .cards {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.625rem;
      }
      .score {
        display: grid;
        gap: 0.25rem;
        justify-items: center;
        text-align: center;
      }
      /* The day's Warden stands over the score, and fades into it. */
      stage-picture {
        width: 100%;
        height: clamp(6rem, 100dvh - 43rem, 11rem);
        margin-bottom: -1.25rem;
        border-radius: 10px;
        -webkit-mask-image: linear-gradient(#000 70%, transparent);
        mask-image: linear-gradient(#000 70%, transparent);
      }
      @media (max-height: 40em) {
        stage-picture {
          display: none;
        }
      }
      .total {
        position: relative;
        color: var(--gold);
        font-size: 3.25rem;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        font-variant-numeric: lining-nums tabular-nums;
      }
      th {
        font-weight: inherit;
        text-align: left;
      }
      td,
      thead th {
        padding: 0.125rem 0 0.125rem 0.5rem;
        text-align: right;
        white-space: nowrap;
      }
      td small {
        margin-right: 0.375rem;
        color: var(--muted);
      }
      tfoot tr {
        border-top: 1px solid var(--line);
        font-family: var(--display);
      }
      .theirs {
        color: var(--ice);
      }
      .more {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
      }
      .more button {
        flex: 1 1 auto;
      }
    `,
  ];

  protected draw(daily: DailyController): TemplateResult {
    const result = daily.result.value;
    const { flow } = this.shell;
    if (!result) {
      return html`<screen-dialog heading=${this.say("daily-heading")}
        >${streakCard(this, daily)}</screen-dialog
      >`;
    }
    const { run, rival } = result;
    const { biome, late, warden } = run.state.leg;
    const remarks = [this.say(`daily-as-${result.as}`), ...assistsUsed(this, run)];
    const watch = (): void => {
      daily.watch(result);
      void flow.act("play");
    };
    return html`<screen-dialog
      heading=${this.#verdict(result)}
      kicker=${this.sayDate(run.date)}
      .back=${() => flow.act("daily")}
    >
      <div class="cards">
        <div class="score">
          <stage-picture
            .subject=${{ place: { biome, late, warden }, foe: warden }}
          ></stage-picture>
          <p class="display total">${this.shell.text.number(run.score.total)}</p>
          ${strip(this, run)} ${remarks.map((line) => html`<p class="muted">${line}</p>`)}
        </div>
        <div class="card">${this.#table(run, rival)}</div>
        ${result.as === "watched" ? nothing : streakCard(this, daily)}
        <div class="more">
          <button class="button" @click=${watch}>${this.say("daily-watch")}</button>
          <button class="button" @click=${() => flow.act("back")}>
            ${this.say("daily-full-game")}
          </button>
        </div>
      </div>
      ${this.#deed(daily, result)}
    </screen-dialog>`;
  }

  #deed(daily: DailyController, result: Result): TemplateResult {
    const button = (words: TemplateResult | string, run: () => unknown): TemplateResult =>
      html`<button slot="footer" class="button primary" autofocus @click=${run}>${words}</button>`;
    if (result.as === "watched")
      return button(this.say("daily-race"), () => this.shell.flow.act("daily"));
    const words = this.say(result.rival ? "daily-reply" : "share");
    return button(html`${icon(SHARE_ICON)}${words}`, () => this.#share(daily, result));
  }

  #verdict({ run, rival }: Result): string {
    if (!rival) return this.say(run.won ? "daily-won" : "daily-lost");
    const lead = run.score.total - rival.score.total;
    return this.say(lead === 0 ? "daily-level" : lead > 0 ? "daily-ahead" : "daily-behind", {
      lead: Math.abs(lead),
    });
  }

  #table(run: Replay, rival: Replay | null): TemplateResult {
    const { text } = this.shell;
    const cells = (cell: (of: Replay) => unknown): TemplateResult =>
      html`<td>${cell(run)}</td>
        ${rival ? html`<td class="theirs">${cell(rival)}</td>` : nothing}`;
    const rows = PARTS.map(
      (part) =>
        html`<tr>
          <th scope="row">${this.say(`daily-part-${part}`)}</th>
          ${cells(({ score }) => {
            const { count, points } = score.parts[part];
            return html`<small>${this.say(`daily-part-${part}.count`, { count })}</small>
              ${points === 0 ? 0 : signed(text, points)}`;
          })}
        </tr>`,
    );
    return html`<table>
      ${
        rival
          ? html`<thead>
              <tr>
                <td></td>
                <th scope="col" class="kicker">${this.say("daily-you")}</th>
                <th scope="col" class="kicker theirs">${this.say("daily-ghost")}</th>
              </tr>
            </thead>`
          : nothing
      }
      <tbody>
        ${rows}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${this.say("daily-score")}</th>
          ${cells(({ score }) => text.number(score.total))}
        </tr>
      </tfoot>
    </table>`;
  }

  #share(daily: DailyController, { run, rival, as }: Result): Promise<void> {
    const scores = { score: run.score.total, theirs: rival?.score.total ?? 0 };
    const lines = [
      this.say("daily-message", { date: this.sayDate(run.date, { dateStyle: "medium" }) }),
      emojiStrip(run),
      this.say(rival ? "daily-message.reply" : `daily-message.${as}`, scores),
      ...assistsUsed(this, run),
    ];
    return share(this.shell, lines, daily.linkTo(run));
  }
}
