import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Entrant } from "../../sim/types/index.ts";
import { describeRule } from "../../text/describe/fight.ts";
import { listed } from "../../text/describe/phrasing.ts";
import { describeWalker } from "../../text/describe/walkers.ts";
import type { DailyController, Road } from "../daily/controller.ts";
import { DailyPart } from "../daily/daily-part.ts";
import { dayTable, tableStyles } from "../daily/day-table.ts";
import { strip, stripStyles } from "../daily/run-strip.ts";
import { streakCard, streakStyles } from "../daily/streak-card.ts";
import { watchButton } from "../daily/watch-button.ts";
import { assistsUsed } from "../daily/wording.ts";
import { confirm } from "../parts/confirm.ts";
import { placeName } from "../place-name.ts";
import "../parts/link-field.ts";
import "../parts/screen-dialog.ts";
import "../parts/stage-picture.ts";
import { base } from "../styles.ts";

export const words = ["daily", "links", "places", "rules", "foes", "items"];

/** The day's road before it is run: what it holds, friends' runs to race, and a place to paste one. */
@customElement("daily-screen")
export class DailyScreen extends DailyPart {
  #starting: Promise<void> | undefined;

  static override styles = [
    base,
    stripStyles,
    streakStyles,
    tableStyles,
    css`
      .cards {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.625rem;
      }
      .poster {
        position: relative;
        overflow: hidden;
        padding: 0;
      }
      stage-picture {
        height: 10.5rem;
      }
      .poster h2 {
        padding: 0.625rem 0.75rem 0;
        font-size: 1.25rem;
      }
      dl {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        gap: 0.25rem 0.75rem;
        align-items: baseline;
        margin: 0.375rem 0.75rem 0.75rem;
      }
      dd {
        margin: 0;
      }
      .row {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
        align-items: center;
        justify-content: space-between;
      }
      .rival {
        border-color: var(--ice);
      }
      .whose {
        flex: 1;
      }
      .rival .how {
        width: 100%;
      }
      .rival .kicker {
        color: var(--ice);
      }
      .rival .display {
        font-size: min(1.5rem, 6vw);
      }
      @media (max-height: 40em) {
        stage-picture {
          height: 7rem;
        }
      }
      .problem {
        border-color: var(--rose);
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.shell.daily().then((daily) => daily.refresh());
  }

  protected draw(daily: DailyController): TemplateResult {
    const road = daily.road.value;
    const { own, standing } = road;
    const { score = 0 } =
      this.shell.saves.profile.value.days.find((it) => it.date === road.date) ?? {};
    const friends = road.table.filter((it) => !it.own).length;
    let label =
      standing === "finished" || standing === "abandoned" ? "daily-practise" : "daily-set-out";
    if (friends > 0) label = "daily-race";
    if (daily.unfinished.value === road.date) label = "daily-resume";
    return html`<screen-dialog
      heading=${this.say("daily-heading")}
      kicker=${this.sayDate(road.date)}
    >
      <div class="cards">
        ${road.notice ? html`<p class="card problem" role="alert">${road.notice === "noGhost" ? this.say("daily-link-noGhost") : this.say("daily-link-problem", { problem: this.say(`link-${road.notice}`) })}</p>` : nothing}
        ${this.#opened(daily, road)}
        ${standing === "counts" ? nothing : html`<p>${this.say(`daily-standing-${standing}`, { score })}</p>`}
        ${own ? html`<button class="button" @click=${() => this.#show(daily, own)}>${this.say("daily-see-result")}</button>` : nothing}
        ${this.#poster(daily, road)}
        ${dayTable(this, daily, road.table, (entrant) => this.#show(daily, entrant))}
        ${this.#otherRoads(daily, road)} ${streakCard(this, daily)}
        <link-field label=${this.say("daily-paste")} @opened=${this.#showOpened}></link-field>
      </div>
      <button
        slot="footer"
        class="button primary"
        autofocus
        data-input="confirm"
        @click=${() => this.#play(daily)}
      >
        ${this.say(label, { count: friends })}
      </button>
    </screen-dialog>`;
  }

  #poster({ content }: DailyController, road: Road): TemplateResult {
    const { text } = this.shell;
    const { biome, late, warden } = road;
    const kit = listed(
      text,
      road.kit.gear.map((id) => this.say(`base-${id}`)),
    );
    return html`<section class="card poster">
      <stage-picture .subject=${{ place: { biome, late, warden }, foe: warden }}></stage-picture>
      <h2>${this.say(`foe-${warden}`)}</h2>
      <dl>
        <dt class="kicker">${this.say("daily-place")}</dt>
        <dd>${placeName(text, road)}</dd>
        <dt class="kicker">${this.say("daily-walker")}</dt>
        <dd>
          ${this.say(`walker-${road.walker}`)}
          <p class="muted">${describeWalker(text, content, road.walker)}</p>
        </dd>
        <dt class="kicker">${this.say("daily-kit")}</dt>
        <dd>${kit}</dd>
        <dt class="kicker">${this.say("daily-twist")}</dt>
        <dd>
          ${this.say(`rule-${road.twist}`)}
          ${describeRule(text, content, road.twist).map((line) => html`<p class="muted">${line}</p>`)}
        </dd>
      </dl>
    </section>`;
  }

  #opened(daily: DailyController, { opened }: Road): TemplateResult | typeof nothing {
    if (!opened) return nothing;
    const { own, name, run, score } = opened;
    const remarks = [
      ...(run.practice ? [this.say("daily-note-practice")] : []),
      ...assistsUsed(this, run),
      ...(daily.hasRoadChanged(opened) ? [this.say("daily-road-changed")] : []),
    ];
    return html`<section class="card row rival">
      <div class="whose">
        <h2 class="kicker">${own ? this.say("daily-own-run") : name || this.say("daily-rival")}</h2>
        <p class="display">${this.say("daily-points", { score: score.total })}</p>
      </div>
      ${watchButton(this, daily, opened)}
      <div class="how">
        ${strip(this, run)} ${remarks.map((line) => html`<p class="muted">${line}</p>`)}
      </div>
    </section>`;
  }

  /** The way to today's road, and to a run left unfinished, when another road is on offer. */
  #otherRoads(daily: DailyController, road: Road): TemplateResult[] {
    const today = daily.today.value.date;
    const dates = new Set(
      [today, daily.unfinished.value ?? today].filter((date) => date !== road.date),
    );
    return [...dates].map(
      (date) =>
        html`<button class="button" @click=${() => daily.openDate(date)}>
          ${date === today ? this.say("daily-todays-road") : this.say("daily-unfinished", { date: this.sayDate(date) })}
        </button>`,
    );
  }

  #show(daily: DailyController, entrant: Entrant): Promise<unknown> {
    daily.show(entrant);
    return this.shell.flow.act("result");
  }

  async #showOpened(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector(".card")?.scrollIntoView({ block: "nearest" });
  }

  /** A second tap is ignored while the first is still opening the run. */
  #play(daily: DailyController): Promise<void> {
    return (this.#starting ??= this.#setOut(daily).finally(() => (this.#starting = undefined)));
  }

  async #setOut(daily: DailyController): Promise<void> {
    await daily.refresh();
    // On slow storage the player may have left by now, and must not be pulled onto the road.
    if (!this.isConnected) return;
    const unfinished = daily.unfinished.peek();
    if (unfinished !== null && unfinished !== daily.road.peek().date) {
      const agreed = await confirm(this, {
        heading: this.say("daily-abandon"),
        text: this.say("daily-abandon.text", { date: this.sayDate(unfinished) }),
        yes: this.say("daily-abandon.yes"),
      });
      if (!agreed) return;
    }
    if (await daily.play()) await this.shell.flow.act("play");
  }
}
