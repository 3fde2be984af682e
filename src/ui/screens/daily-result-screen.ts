import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Entrant, ScorePart } from "../../sim/types/index.ts";
import { signed } from "../../text/describe/phrasing.ts";
import type { DailyController, Result } from "../daily/controller.ts";
import { DailyPart } from "../daily/daily-part.ts";
import { dayTable, tableStyles } from "../daily/day-table.ts";
import { drawResult } from "../daily/picture.ts";
import { strip, stripStyles } from "../daily/run-strip.ts";
import { streakCard, streakStyles } from "../daily/streak-card.ts";
import { watchButton } from "../daily/watch-button.ts";
import { assistsUsed, endingOf, messageOf, nameOf } from "../daily/wording.ts";
import { makerCard, makerCardStyles } from "../maker/offer-card.ts";
import { icon } from "../parts/icon.ts";
import "../parts/screen-dialog.ts";
import "../parts/stage-picture.ts";
import { share, SHARE_ICON, sharePicture } from "../share.ts";
import { base } from "../styles.ts";

export const words = ["daily", "share"];

const PARTS: readonly ScorePart[] = ["rows", "fights", "terms", "perfects", "rounds"];

/** A finished run: its score and how that was made, beside a friend's if it was a race. */
@customElement("daily-result-screen")
export class DailyResultScreen extends DailyPart {
  static override styles = [
    base,
    stripStyles,
    streakStyles,
    tableStyles,
    makerCardStyles,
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
      @media (max-width: 23em) {
        td small {
          display: block;
          margin: 0;
        }
      }
      tfoot tr {
        border-top: 1px solid var(--line);
        font-family: var(--display);
      }
      thead th.theirs {
        max-width: 25vw;
        overflow: hidden;
        text-overflow: ellipsis;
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
    const { biome, late, warden, shown, own } = result;
    const { run } = shown;
    const rival = shown.own ? result.rival : undefined;
    const kind = run.practice ? "practice" : "counted";
    const remarks = [
      ...(rival || !shown.own ? [endingOf(this, run)] : []),
      this.say(shown.own ? `daily-as-${kind}` : `daily-as-${kind}.theirs`),
      ...assistsUsed(this, run),
      ...([shown, rival].some((it) => it && daily.hasRoadChanged(it))
        ? [this.say("daily-road-changed")]
        : []),
    ];
    const button = (words: string, action: () => unknown): TemplateResult =>
      html`<button class="button" @click=${action}>${this.say(words)}</button>`;
    const counted = shown.own && run.practice && own && !own.run.practice && own;
    return html`<screen-dialog
      heading=${this.#verdict(shown, rival)}
      kicker=${this.sayDate(run.date)}
      .back=${() => flow.act("daily")}
    >
      <div class="cards">
        <div class="score">
          <stage-picture
            .subject=${{ place: { biome, late, warden }, foe: warden }}
          ></stage-picture>
          <p class="display total">${this.shell.text.number(shown.score.total)}</p>
          ${strip(this, run)} ${remarks.map((line) => html`<p class="muted">${line}</p>`)}
        </div>
        ${counted ? button("daily-see-counted", () => this.#show(daily, counted)) : nothing}
        <div class="card">${this.#parts(shown, rival)}</div>
        ${dayTable(this, daily, result.table, (entrant) => this.#show(daily, entrant))}
        ${shown.own ? streakCard(this, daily) : nothing}
        ${shown.own && run.ending === "won" ? makerCard(this) : nothing}
        <div class="more">
          ${shown.own ? button("daily-picture", () => this.#sharePicture(daily, result)) : nothing}
          ${watchButton(this, daily, shown)} ${button("daily-full-game", () => flow.act("back"))}
        </div>
      </div>
      ${this.#action(daily, result)}
    </screen-dialog>`;
  }

  #show(daily: DailyController, entrant: Entrant): void {
    daily.show(entrant);
    this.renderRoot.querySelector(".score")?.scrollIntoView({ block: "nearest" });
  }

  #action(daily: DailyController, { shown, rival }: Result): TemplateResult {
    const button = (words: TemplateResult | string, run: () => unknown): TemplateResult =>
      html`<button slot="footer" class="button primary" autofocus @click=${run}>${words}</button>`;
    if (!shown.own) return button(this.say("daily-to-road"), () => this.shell.flow.act("daily"));
    const words = this.say(rival ? "daily-reply" : "share");
    return button(html`${icon(SHARE_ICON)}${words}`, () =>
      share(this.shell, messageOf(this, shown, rival), daily.linkTo(shown)),
    );
  }

  #verdict(shown: Entrant, rival: Entrant | undefined): string {
    if (!shown.own) return shown.name || this.say("daily-rival");
    if (!rival) return this.say(`daily-ending-${shown.run.ending}.own`);
    const lead = shown.score.total - rival.score.total;
    return this.say(lead === 0 ? "daily-level" : lead > 0 ? "daily-ahead" : "daily-behind", {
      lead: Math.abs(lead),
    });
  }

  #parts(run: Entrant, rival: Entrant | undefined): TemplateResult {
    const { text } = this.shell;
    const cells = (cell: (of: Entrant) => unknown): TemplateResult =>
      html`<td>${cell(run)}</td>
        ${rival ? html`<td class="theirs">${cell(rival)}</td>` : nothing}`;
    const rows = PARTS.map(
      (part) =>
        html`<tr>
          <th scope="row">${this.say(`daily-part-${part}`)}</th>
          ${cells(({ score }) => {
            const { count, points } = score.parts[part];
            return html`<small>${text.number(count)}</small>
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
                <th scope="col" class="kicker theirs">${nameOf(this, rival)}</th>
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

  async #sharePicture(daily: DailyController, result: Result): Promise<void> {
    await sharePicture(await drawResult(this, result), daily.linkTo(result.shown));
  }
}
