import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { ImportChoice, ImportPreview, OfferedRun } from "../../save/types.ts";
import { unclaimedOf } from "../../sim/record-queries.ts";
import type { Profile } from "../../sim/types/index.ts";
import { listed } from "../../text/describe/phrasing.ts";
import { factsOf, savedIn, sayReplaces } from "../journey-facts.ts";
import { Part } from "../part.ts";
import { base } from "../styles.ts";
import { icon } from "./icon.ts";
import "./journey-tile.ts";

const TICK = "M5 12.5l4.5 4.5L19 7.5";

/** What the preview counts, by the end of each one's message id. */
function figuresOf(profile: Profile): Record<string, number> {
  const { gems, supplies } = unclaimedOf(profile);
  return {
    achievements: profile.achievements.length,
    skins: profile.skins.length,
    days: profile.days.length,
    kills: profile.statistics.kills,
    gems,
    supplies: Object.values(supplies).reduce((sum, count) => sum + count, 0),
  };
}

/** All that an import would change, each part with a box to take it or leave it. */
@customElement("import-choices")
export class ImportChoices extends Part {
  @property({ attribute: false }) preview!: ImportPreview;
  @property({ attribute: false }) choice!: ImportChoice;
  @property({ attribute: false }) choose!: (choice: ImportChoice) => void;

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.625rem;
      }
      .card {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        padding: 0;
        text-align: left;
      }
      .line {
        display: flex;
        gap: 0.75rem;
        align-items: start;
        padding: 0.625rem 0.875rem;
      }
      journey-tile + .line {
        border-top: 1px solid var(--line);
      }
      .words {
        display: grid;
        gap: 0.125rem;
        align-self: center;
        min-width: 0;
      }
      .box {
        display: grid;
        flex: none;
        place-items: center;
        width: 26px;
        height: 26px;
        border: 2px solid var(--muted);
        border-radius: 6px;
        color: transparent;
        font-size: 16px;
      }
      .box .icon {
        stroke-width: 3;
      }
      .chosen .box {
        border-color: var(--gold);
        background: var(--gold);
        color: var(--ground);
      }
      .display {
        font-size: 1.25rem;
      }
      .warning {
        color: var(--rose);
      }
    `,
  ];

  override render(): TemplateResult {
    const { runs, records, settings } = this.preview;
    const isNews = runs.some(({ arrival }) => arrival !== "same") || records || settings.length > 0;
    return html`
      <p class="muted">${this.say(isNews ? "transfer-can-undo" : "transfer-nothing")}</p>
      ${runs.map((run) => this.#run(run))} ${records ? this.#records(records) : nothing}
      ${settings.length > 0 ? this.#settings() : nothing}
    `;
  }

  #run({ card, over, arrival }: OfferedRun): TemplateResult {
    const { text } = this.shell;
    const { place } = card;
    const kicker =
      arrival === "noRoom"
        ? this.say("transfer-no-room")
        : typeof place === "number"
          ? this.say("transfer-to", { slot: place })
          : savedIn(text, place);
    const tile = html`<journey-tile .card=${card} kicker=${kicker}></journey-tile>`;
    const mine = over ? this.say("saves-progress", factsOf(text, over)) : "";
    const verdict = this.say(`transfer-is-${arrival}`, { mine });
    if (arrival === "same" || arrival === "noRoom")
      return html`<div class="card">${tile}<span class="line muted">${verdict}</span></div>`;

    const { runs } = this.choice;
    const taken = runs.includes(place);
    const risky = !this.preview.suggested.runs.includes(place);
    return this.#option(
      taken,
      { runs: taken ? runs.filter((other) => other !== place) : [...runs, place] },
      html`<span class=${risky ? "warning" : ""}>${verdict}</span>
        ${over && (taken || arrival === "other") ? html`<span class="muted">${sayReplaces(text, over)}</span>` : nothing}`,
      tile,
    );
  }

  #records({ before, after, paysJourney }: NonNullable<ImportPreview["records"]>): TemplateResult {
    const was = figuresOf(before);
    const rises = Object.entries(figuresOf(after)).map(([name, now]) => ({
      name,
      count: now - (was[name] ?? 0),
    }));
    const lines = [
      ...rises
        .filter(({ count }) => count > 0)
        .map(({ name, count }) => this.say(`transfer-gain-${name}`, { count })),
      ...(rises.some(({ count }) => count < 0) ? [this.say("transfer-already-paid")] : []),
      ...(paysJourney ? [this.say("transfer-pays-journey")] : []),
      ...(before.skin === after.skin ? [] : [this.say("transfer-skin")]),
    ];
    return this.#group("records", lines);
  }

  #settings(): TemplateResult {
    const names = this.preview.settings.map((name) => this.say(`setting-${name}`));
    return this.#group("settings", [listed(this.shell.text, names)]);
  }

  #group(name: "records" | "settings", lines: readonly string[]): TemplateResult {
    const taken = this.choice[name];
    return this.#option(
      taken,
      { [name]: !taken },
      html`<span class="display">${this.say(`transfer-${name}`)}</span>
        ${lines.map((line) => html`<span>${line}</span>`)}
        <span class="muted">${this.say(`transfer-${name}-about`)}</span>`,
    );
  }

  #option(
    taken: boolean,
    toggled: Partial<ImportChoice>,
    words: TemplateResult,
    picture?: TemplateResult,
  ): TemplateResult {
    return html`<button
      class="card ${taken ? "chosen" : ""}"
      role="checkbox"
      aria-checked=${taken}
      @click=${() => this.choose({ ...this.choice, ...toggled })}
    >
      ${picture}
      <span class="line">
        <span class="box">${icon(TICK)}</span>
        <span class="words">${words}</span>
      </span>
    </button>`;
  }
}
