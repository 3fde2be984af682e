import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { ICONS } from "../../look/icons.ts";
import type { Stretch } from "../../sim/types/index.ts";
import { Part } from "../part.ts";
import { icon } from "../parts/icon.ts";
import "../parts/stage-picture.ts";
import { base } from "../styles.ts";
import { cellOf } from "./chart.ts";
import { drawMap, type Progress } from "./drawing.ts";

/** The hero is drawn short of a Warden's medallion at either end of the road. */
const FIRST_STEP = 0.4;
const LAST_STEP = 0.68;

export interface Whereabouts {
  /** The index in the route. */
  readonly stretch: number;
  /** The number of the leg on which this pass of the route began. */
  readonly firstLeg: number;
  /** Of its rows. */
  readonly share: number;
}

/** The drawn map. Each land is a button, and `onChoose` is told of the one that is chosen. */
@customElement("world-chart")
export class WorldChart extends Part {
  @property({ attribute: false }) route: readonly Stretch[] = [];
  @property({ attribute: false }) hero: Whereabouts | null = null;
  @property() chosen = "";
  onChoose!: (biome: string) => void;
  @state() private size = { width: 0, height: 0 };

  readonly #watcher = new ResizeObserver(() => {
    requestAnimationFrame(() => this.#measure());
  });

  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: grid;
        grid-auto-columns: minmax(0, 1fr);
        grid-auto-rows: 1fr;
      }
      svg {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        overflow: visible;
        pointer-events: none;
      }
      .over {
        z-index: 1;
      }
      button {
        position: relative;
        display: grid;
        grid-template: minmax(52px, 1fr) 18px 32px / minmax(0, 1fr);
        place-items: start center;
        border-radius: 14px;
        font-size: clamp(11px, 3.1vw, 13px);
        line-height: 1.05;
      }
      .gate {
        position: relative;
        align-self: end;
        border-radius: 50%;
        background: var(--panel);
      }
      /* It stands in for the portrait until that has been painted over it. */
      .gate .icon {
        inset: 25%;
        width: 50%;
        height: 50%;
        color: var(--gold);
      }
      stage-picture {
        width: clamp(38px, 6vh, 60px);
        aspect-ratio: 1;
        border: 2px solid var(--ground);
        border-radius: 50%;
        outline: 1px solid var(--muted);
        background: none;
      }
      [aria-pressed="true"] stage-picture {
        outline: 3px solid var(--gold);
      }
      .leg {
        position: absolute;
        bottom: -2px;
        left: -9px;
        min-width: 17px;
        padding-inline: 2px;
        border: 1px solid;
        border-radius: 9px;
        background: var(--ground);
        color: var(--gold);
        font-size: 11px;
        line-height: 15px;
      }
      .leg + .leg {
        right: -9px;
        left: auto;
        border-radius: 3px;
        color: var(--ice);
      }
      .leg.passed {
        border-color: transparent;
        background: var(--gold);
        color: var(--ground);
      }
      .leg + .passed {
        background: var(--ice);
      }
      .display {
        margin-top: 3px;
        font-size: 1.1em;
      }
      .muted {
        padding: 0 10px;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watcher.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.disconnect();
  }

  override render(): TemplateResult {
    const lands = this.route.filter(({ late }) => !late);
    const biomes = lands.map(({ biome }) => biome);
    const columns = innerWidth < 600 ? 3 : innerHeight < 560 ? 6 : 4;
    const chart = { ...this.size, columns, rows: Math.ceil(lands.length / columns) };
    return html`
      ${chart.width > 0 ? drawMap(chart, biomes, this.#progress(biomes)) : nothing}
      ${lands.map((place, land) => this.#land(place, cellOf(columns, land)))}
    `;
  }

  #measure(): void {
    this.size = { width: this.clientWidth, height: this.clientHeight };
  }

  #progress(biomes: readonly string[]): Progress | null {
    const place = this.hero && this.route[this.hero.stretch];
    if (!this.hero || !place) return null;
    const share = FIRST_STEP + (LAST_STEP - FIRST_STEP) * this.hero.share;
    return { land: biomes.indexOf(place.biome), share, late: place.late };
  }

  #land(place: Stretch, { row, column }: ReturnType<typeof cellOf>): TemplateResult {
    const { biome, warden } = place;
    const visits = this.route.flatMap((it, stretch) => (it.biome === biome ? [stretch] : []));
    const { stretch: reached = -1, firstLeg = 1 } = this.hero ?? {};
    return html`<button
      style=${styleMap({ gridArea: `${row + 1} / ${column + 1}` })}
      aria-pressed=${biome === this.chosen}
      aria-current=${visits.includes(reached) ? "location" : "false"}
      ?autofocus=${biome === this.chosen}
      @click=${() => this.onChoose(biome)}
    >
      <span class="gate" aria-hidden="true">
        ${icon(ICONS.warden)}
        <stage-picture .subject=${{ place, foe: warden }}></stage-picture>
        ${visits.map((stretch) => html`<span class="leg ${stretch < reached ? "passed" : ""}">${firstLeg + stretch}</span>`)}
      </span>
      <span class="display">${this.say(`biome-${biome}`)}</span>
      <span class="muted">${this.say(`foe-${warden}`)}</span>
    </button>`;
  }
}
