import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { State, Stretch } from "../../sim/types/index.ts";
import { ContentPart } from "../content-part.ts";
import "../map/world-chart.ts";
import type { Whereabouts } from "../map/world-chart.ts";
import "../parts/screen-dialog.ts";
import { placeName } from "../place-name.ts";
import { base } from "../styles.ts";

export const words = ["map", "places", "foes"];

@customElement("world-map-screen")
export class WorldMapScreen extends ContentPart {
  @state() private chosen: string | null = null;

  static override styles = [
    base,
    css`
      .page {
        display: grid;
        grid-template: auto 1fr / minmax(0, 1fr);
        gap: 0.875rem;
        min-height: 100%;
      }
      .objective {
        font-size: 1.0625rem;
      }
      world-chart {
        margin-bottom: 0.375rem;
      }
      ul {
        flex-basis: 8rem;
        min-height: 3.6em;
        align-content: center;
        align-self: center;
        font-size: 0.875rem;
        line-height: 1.2;
      }
      li {
        color: var(--gold);
      }
      li + li {
        color: var(--ice);
      }
      @media (max-height: 480px) {
        .page {
          gap: 0.5rem;
          margin-top: -0.5rem;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { route } = this.content;
    const state = this.shell.game.value?.shown.value;
    const hero = state ? this.#whereabouts(state) : null;
    const chosen = this.chosen ?? state?.leg.biome ?? route[0]?.biome;
    return html`<screen-dialog
      tall
      wide
      heading=${this.say("map-heading")}
      kicker=${state ? this.#standing(state) : ""}
    >
      <div class="page">
        <p class="objective">${state ? this.#objective(state) : this.say("map-no-journey")}</p>
        <world-chart
          .route=${route}
          .hero=${hero}
          .chosen=${chosen}
          .onChoose=${(biome: string) => (this.chosen = biome)}
        ></world-chart>
      </div>
      <ul slot="footer" aria-live="polite">
        ${route.map((place, index) => (place.biome === chosen ? this.#visit(place, (hero?.firstLeg ?? 1) + index) : nothing))}
      </ul>
    </screen-dialog>`;
  }

  #whereabouts({ leg, row }: State): Whereabouts {
    const stretch = this.content.route.findIndex(
      ({ biome, late }) => biome === leg.biome && late === leg.late,
    );
    return {
      stretch,
      firstLeg: leg.number - stretch,
      share: Math.min(1, row / Math.max(1, leg.rows)),
    };
  }

  #standing({ hero, distance }: State): string {
    return this.say("map-standing", {
      level: hero.build.level,
      gold: hero.gold,
      km: distance / 1000,
    });
  }

  #objective({ leg, row, fight, phase }: State): string {
    const values = {
      place: placeName(this.shell.text, leg),
      warden: this.say(`foe-${leg.warden}`),
    };
    if (row <= leg.rows) return this.say("map-objective", { ...values, rows: leg.rows - row });
    const beaten = phase.kind !== "fallen" && !fight?.foes.some(({ health }) => health > 0);
    return this.say(beaten ? "map-objective.open" : "map-objective.fight", values);
  }

  #visit(place: Stretch, leg: number): TemplateResult {
    const values = { leg, warden: this.say(`foe-${place.warden}`) };
    return html`<li>${this.say(place.late ? "map-visit.late" : "map-visit", values)}</li>`;
  }
}
