import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { paletteOf } from "../../../look/palettes.ts";
import { previewWay } from "../../../sim/pilgrimage/queries.ts";
import { entry, foeOf, muster, type View } from "../../../sim/queries.ts";
import type { Trait, Way } from "../../../sim/types/index.ts";
import { describePassive, foeName } from "../../../text/describe/foes.ts";
import { paragraph } from "../../../text/describe/phrasing.ts";
import { explainStatusesOf } from "../../../text/describe/statuses.ts";
import { wardenOn, waysMap, waysMapStyles } from "../../map/ways-map.ts";
import "../../parts/stage-picture.ts";
import { placeName } from "../../place-name.ts";
import { count, SIGNS } from "../bits.ts";
import { trophyNote } from "../build/trophy-notes.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { landNotes } from "../road/land-notes.ts";
import type { Note } from "../tip.ts";
import { panelStyles } from "./panel-styles.ts";
import { stopFrame } from "./stop.ts";

/** After a Warden on a Pilgrimage: the map, with the lands that come next drawn large to choose between. */
@customElement("crossroads-stop")
export class CrossroadsStop extends PlayPart {
  static override styles = [
    panelStyles,
    waysMapStyles,
    css`
      header {
        text-align: center;
      }
      .fork {
        --road: 1.75rem;
      }
      .way {
        position: relative;
        display: flex;
        flex-direction: column;
        gap: 0.3rem;
        padding: 0 0.5rem 0.5rem;
        overflow: hidden;
        border: 2px solid var(--gold);
        border-radius: 14px;
        background: var(--ink);
        font-size: min(0.875rem, 3.8vw);
        line-height: 1.12;
        text-align: left;
      }
      .way > span {
        position: relative;
      }
      .way stage-picture {
        align-self: stretch;
        height: 7.25rem;
        margin: 0 -0.5rem -0.75rem;
        -webkit-mask-image: linear-gradient(#000 85%, transparent);
        mask-image: linear-gradient(#000 85%, transparent);
      }
      .way .display {
        display: block;
        font-size: 1.3em;
      }
      .way b {
        display: block;
        color: var(--gold);
      }
      .way .spoils {
        align-self: stretch;
        margin-top: auto;
        padding-top: 0.3rem;
        border-top: 1px solid var(--line);
      }
      .spoils > span {
        display: block;
      }
      .way key-hint {
        position: absolute;
        top: 0.375rem;
        left: 0.375rem;
      }
      @media (min-width: 48em) {
        .panel {
          width: min(36rem, 60%);
        }
      }
    `,
  ];

  protected draw(view: View): Drawn {
    const { phase, leg } = view.state;
    if (phase.kind !== "crossroads") return nothing;
    const cards = phase.ways.map((way, index) => this.#way(view, way, index));
    const legs = view.content.pilgrimage.legs.length;
    return stopFrame({
      look: "panel",
      kicker: this.say("crossroads.leg", { leg: leg.number + 1, legs }),
      heading: this.say("crossroads", { ways: cards.length }),
      body: waysMap(this.shell.text, view, html`${cards}`),
    });
  }

  protected override firstUpdated(): void {
    const body = this.renderRoot.querySelector<HTMLElement>(".body");
    const fork = this.renderRoot.querySelector(".fork")?.getBoundingClientRect();
    if (!body || !fork) return;
    const { top, height } = body.getBoundingClientRect();
    body.scrollTop = fork.top - top - Math.max(0, height - fork.height) / 2;
  }

  #way(view: View, way: Way, index: number): Drawn {
    const { text } = this.shell;
    const command = { type: "way", way: index } as const;
    const there = previewWay(view, index);
    const { warden } = way;
    const fresh = there.state.leg.rules.filter((id) => !view.state.leg.rules.includes(id));
    const notes = [this.#wardenNote(there), ...landNotes(text, there, fresh)];
    const isLast = there.state.leg.number === view.content.pilgrimage.legs.length;
    const place = { ...way, night: view.state.mode.night };
    return html`<button
      class="card way"
      style=${styleMap({ "--ink": paletteOf(way).ink })}
      data-input="action${index + 1}"
      aria-disabled=${this.bars(command)}
      @click=${() => this.send(command)}
    >
      <stage-picture .subject=${wardenOn(text, view, place).subject}></stage-picture>
      <span class="display">${placeName(text, way)}</span>
      ${notes.map(
        ({ sign, name, lines }) =>
          html`<span><b>${count(sign)} ${name}</b> ${paragraph(text, lines)}</span>`,
      )}
      ${this.#statuses(there, fresh).map((line) => html`<span class="muted">${line}</span>`)}
      ${isLast ? nothing : this.#trophies(view, warden)}
      <key-hint action="action${index + 1}"></key-hint>
    </button>`;
  }

  #wardenNote(there: View): Note {
    const { warden } = there.state.leg;
    const { text } = this.shell;
    const [foe] = muster(there, "warden", { foes: [warden] }, null);
    const lines = describePassive(text, foeOf(there, warden), { ...there, foe });
    return { sign: SIGNS.warden, name: foeName(text, there.state, warden), lines };
  }

  /** What the statuses that its Warden and rules name mean, since the choice may rest on them. */
  #statuses(there: View, rules: readonly string[]): string[] {
    const { content, state } = there;
    const explain = (trait: Trait | undefined, side: "hero" | "foe"): string[] =>
      explainStatusesOf(this.shell.text, there, trait ?? {}, side);
    const lines = [
      ...explain(foeOf(there, state.leg.warden).passive, "foe"),
      ...rules
        .map((id) => entry(content.rules, id))
        .flatMap(({ hero, foes }) => [...explain(hero, "hero"), ...explain(foes, "foe")]),
    ];
    return [...new Set(lines)];
  }

  #trophies(view: View, warden: string): Drawn {
    const trophies = (["move", "keepsake"] as const).map((take) => {
      const { sign, name } = trophyNote(this.shell.text, view, warden, take);
      return html`<span>${count(sign)} ${name}</span>`;
    });
    return html`<span class="spoils">
      <span class="muted">${this.say("crossroads.trophies")}</span>${trophies}
    </span>`;
  }
}
