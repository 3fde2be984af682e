import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { ICONS } from "../../look/icons.ts";
import { stretchOf } from "../../sim/pilgrimage/queries.ts";
import type { PastRun } from "../../sim/types/index.ts";
import { count, toned } from "../game/bits.ts";
import { playing } from "../game/styles.ts";
import { CROSS_ICON, icon } from "../parts/icon.ts";
import "../parts/stage-picture.ts";
import { placeName } from "../place-name.ts";
import { copy } from "../share.ts";
import { hardestOf, keeperFor, killerOf, portraitOf, powersOf, wasBeaten } from "./past-words.ts";
import { PilgrimagePart } from "./pilgrimage-part.ts";
import { setOut } from "./set-out.ts";

/** A Pilgrimage that has ended: its hero, route, figures and build. What is slotted comes before the build. */
@customElement("past-run")
export class PastRunPart extends PilgrimagePart {
  @property({ attribute: false }) run!: PastRun;

  static override styles = [
    playing,
    css`
      :host,
      .column {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.625rem;
        align-content: start;
      }
      .hero {
        height: clamp(7rem, 100dvh - 41.5rem, 14rem);
        margin-bottom: -2.25rem;
        border-radius: 12px;
        -webkit-mask-image: linear-gradient(#000 80%, transparent);
        mask-image: linear-gradient(#000 80%, transparent);
      }
      .route {
        position: relative;
        display: grid;
        grid-auto-columns: minmax(0, 1fr);
        grid-auto-flow: column;
        font-size: min(0.75rem, 2.9vw);
        text-align: center;
      }
      .route li {
        position: relative;
        display: grid;
        gap: 0.25rem;
        align-content: start;
        justify-items: center;
        overflow-wrap: anywhere;
      }
      .route li + li::before {
        position: absolute;
        top: 23px;
        right: calc(50% + 24px);
        left: calc(24px - 50%);
        border-top: 2px solid var(--gold);
        content: "";
      }
      .route .unreached::before {
        border-top: 2px dotted var(--line) !important;
      }
      .gate {
        display: grid;
        place-items: center;
        width: 48px;
        height: 48px;
        border: 2px solid var(--gold);
        border-radius: 50%;
        background: var(--ground);
      }
      .unreached .gate {
        border: 2px dotted var(--line);
        color: var(--muted);
        font-size: 16px;
      }
      .fell {
        color: var(--rose);
      }
      .fell .gate {
        border-color: var(--rose);
      }
      .cross {
        position: absolute;
        top: 30px;
        left: calc(50% + 8px);
        padding: 2px;
        border-radius: 50%;
        background: var(--rose);
        color: var(--ground);
        font-size: 12px;
        line-height: 0;
      }
      dl {
        display: grid;
        grid-template-columns: fit-content(28%) minmax(0, 1fr);
        gap: 0.25rem 0.625rem;
        align-items: baseline;
        margin: 0;
        line-height: 1.15;
      }
      dt.kicker {
        letter-spacing: 0.04em;
      }
      dd {
        margin: 0;
      }
      dd .display {
        margin-right: 0.25rem;
        color: var(--gold);
        font-size: 1.25rem;
      }
      .powers,
      .more {
        flex-wrap: wrap;
        gap: 0.25rem;
      }
      .powers .chip {
        gap: 0.25rem;
        border-color: color-mix(in srgb, var(--tone) 45%, var(--ground));
        font-size: 0.875rem;
      }
      .powers .rare {
        border-color: var(--tone);
        background: color-mix(in srgb, var(--tone) 20%, var(--ground));
      }
      .powers b {
        color: var(--gold);
      }
      .more .button {
        flex: 1 1 auto;
        min-height: 44px;
        font-size: 0.875rem;
      }
      @media (min-width: 44em) {
        :host {
          grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
          gap: 1.25rem;
        }
        .hero {
          height: clamp(8rem, 100dvh - 22rem, 24rem);
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { run, content, pilgrimage } = this;
    const hero = {
      ...portraitOf(content, run, this.profile.skin),
      ground: 0.8,
      tall: 0.72,
      moving: true,
    };
    return html`<div class="column">
        <stage-picture class="hero" .subject=${hero}></stage-picture>
        <ol class="route" aria-label=${this.say("past-route")}>
          ${content.pilgrimage.legs.map((_, leg) => this.#leg(leg))}
        </ol>
      </div>
      <div class="column">
        ${this.#figures()}
        <slot></slot>
        ${this.#powers()}
        <div class="row more">
          <button class="button" @click=${() => setOut(this, run)}>
            ${this.say("past-same-road")}
          </button>
          <button class="button" @click=${() => copy(this.shell, pilgrimage.linkTo(run))}>
            ${this.say("past-copy-link")}
          </button>
        </div>
      </div>`;
  }

  #leg(leg: number): TemplateResult {
    const { run } = this;
    const warden = run.route[leg];
    if (!warden) {
      return html`<li class="unreached" aria-hidden="true">
        <span class="gate">${icon(ICONS.warden)}</span>
      </li>`;
    }
    const place = stretchOf(this.content, warden);
    const beaten = wasBeaten(run, leg);
    const likeness = keeperFor(this.content, run, warden);
    const said = this.say(beaten ? "past-route.beaten" : "past-route.fell", {
      warden: this.say(`foe-${likeness ? "keeper" : warden}`),
    });
    return html`<li class=${beaten ? "" : "fell"}>
      <stage-picture
        class="gate"
        .subject=${likeness ? { place, likeness } : { place, foe: warden }}
      ></stage-picture>
      ${beaten ? nothing : html`<span class="cross">${icon(CROSS_ICON)}</span>`}
      ${placeName(this.shell.text, place)}<span class="unseen">${said}</span>
    </li>`;
  }

  #figures(): TemplateResult {
    const { run } = this;
    const { text } = this.shell;
    const { level, kills, perfects, hardest } = run;
    const line = (name: string, told: unknown): TemplateResult | typeof nothing =>
      told
        ? html`<dt class="kicker">${this.say(name)}</dt>
            <dd>${told}</dd>`
        : nothing;
    const hit =
      hardest &&
      html`<span class="display">${text.number(hardest.amount)}</span> ${hardestOf(text, run)}`;
    return html`<dl class="card">
      ${line("past-killer", killerOf(text, run))} ${line("past-hardest", hit)}
      ${line("past-tally", this.say("past-tally.figures", { level, kills, perfects }))}
    </dl>`;
  }

  #powers(): TemplateResult | typeof nothing {
    const chips = powersOf(this.shell.text, this.content, this.run).map(
      ({ sign, name, rank, rare }) =>
        html`<li class="row chip ${rare ? "rare" : ""}" style=${toned(sign.tone)}>
          ${count(sign)}${name}${rank > 1 ? html`<b>${"I".repeat(rank)}</b>` : nothing}
        </li>`,
    );
    if (chips.length === 0) return nothing;
    return html`<ul class="row powers" aria-label=${this.say("build")}>
      ${chips}
    </ul>`;
  }
}
