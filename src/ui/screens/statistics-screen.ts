import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { mostHunted } from "../../sim/record-queries.ts";
import type { Statistic } from "../../sim/types/index.ts";
import { sections } from "../list-styles.ts";
import { Part } from "../part.ts";
import "../parts/screen-dialog.ts";
import { base } from "../styles.ts";

export const words = ["records", "foes"];

const GROUPS: Record<string, readonly Statistic[]> = {
  road: ["distance", "furthestLeg", "highestLevel", "gold", "evolutions", "falls"],
  fights: ["fights", "kills", "elites", "wardens", "dealt", "taken", "hardestHit", "breaks"],
  parries: ["parries", "perfects", "flawless", "longestStreak"],
};

@customElement("statistics-screen")
export class StatisticsScreen extends Part {
  static override styles = [
    base,
    sections,
    css`
      dl {
        display: grid;
        grid-template-columns: 1fr 1fr;
        gap: 0.375rem;
        margin: 0;
      }
      .card {
        display: flex;
        flex-direction: column-reverse;
        justify-content: start;
      }
      dd {
        margin: 0;
        font-size: min(1.375rem, 6vw);
      }
    `,
  ];

  override render(): TemplateResult {
    const hunted = mostHunted(this.shell.saves.profile.value);
    return html`<screen-dialog
      heading=${this.say("statistics-heading")}
      kicker=${this.say("records-kicker")}
    >
      ${Object.entries(GROUPS).map(
        ([group, statistics]) => html`
          <h2 class="kicker">${this.say(`statistics-of-${group}`)}</h2>
          <dl>${statistics.map((statistic) => this.#figure(statistic))}</dl>
        `,
      )}
      <h2 class="kicker">${this.say("statistics-hunted")}</h2>
      <p class="card">
        ${
          hunted
            ? this.say("statistics-hunted.foe", {
                foe: this.say(`foe-${hunted.foe}`),
                kills: hunted.kills,
              })
            : this.say("statistics-hunted.none")
        }
      </p>
    </screen-dialog>`;
  }

  #figure(statistic: Statistic): TemplateResult {
    const value = this.shell.saves.profile.value.statistics[statistic];
    return html`<div class="card">
      <dt class="muted">${this.say(`statistic-${statistic}`)}</dt>
      <dd class="display">
        ${
          statistic === "distance"
            ? this.say("kilometres", { km: value / 1000 })
            : this.shell.text.number(value)
        }
      </dd>
    </div>`;
  }
}
