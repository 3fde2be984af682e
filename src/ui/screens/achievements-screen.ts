import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { ICONS } from "../../look/icons.ts";
import { entry } from "../../sim/queries.ts";
import { achievementProgress } from "../../sim/record-queries.ts";
import type { Achievement } from "../../sim/types/index.ts";
import { describeAchievement } from "../../text/describe/achievements.ts";
import { ContentPart } from "../content-part.ts";
import { medalRows, sections } from "../list-styles.ts";
import { icon } from "../parts/icon.ts";
import "../parts/screen-dialog.ts";
import { base } from "../styles.ts";

export const words = ["records", "achievements"];

type Standing = ReturnType<typeof achievementProgress> & { readonly id: string };

const EMBLEMS: Partial<Record<Achievement["of"], string>> = {
  kills: ICONS.monster,
  killsAtOnce: ICONS.sweep,
  elites: ICONS.elite,
  wardens: ICONS.warden,
  wardensKnown: ICONS.warden,
  flawlessWarden: ICONS.warden,
  darkWarden: ICONS.campfire,
  foesKnown: ICONS.log,
  parries: ICONS.shield,
  longestStreak: ICONS.counter,
  breaks: ICONS.heavy,
  hardestHit: ICONS.heavy,
  gold: ICONS.coins,
  distance: ICONS.map,
  furthestLeg: ICONS.map,
  highestLevel: ICONS.rise,
  evolutions: ICONS.shrine,
  gotUp: ICONS.heart,
  narrowWin: ICONS.heart,
  days: ICONS.wait,
  setPieces: ICONS.bag,
  rarityFound: ICONS.chest,
};

@customElement("achievements-screen")
export class AchievementsScreen extends ContentPart {
  static override styles = [
    base,
    sections,
    medalRows,
    css`
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
        gap: 0.375rem;
      }
      .medal {
        color: var(--muted);
      }
      .chosen .medal {
        border-color: var(--gold);
        background: var(--gold);
        color: var(--ground);
      }
      .terms {
        display: flex;
        flex-wrap: wrap;
        gap: 0 0.75rem;
        justify-content: space-between;
        color: var(--ice);
        font-size: 0.9375rem;
      }
      .bar {
        height: 4px;
        margin-top: 0.25rem;
        border-radius: 2px;
        background: linear-gradient(90deg, var(--gold) var(--share), var(--line) 0);
      }
    `,
  ];

  override render(): TemplateResult {
    const profile = this.shell.saves.profile.value;
    const all = Object.keys(this.content.achievements)
      .map((id) => ({ id, ...achievementProgress(this.content, profile, id) }))
      .sort((one, other) => other.count / other.goal - one.count / one.goal);
    const earned = all.filter((it) => it.earned);
    return html`<screen-dialog
      wide
      heading=${this.say("achievements-heading")}
      kicker=${this.say("records-tally", { count: earned.length, total: all.length })}
    >
      ${this.#section("achievements-earned", earned)}
      ${this.#section(
        "achievements-ahead",
        all.filter((it) => !it.earned),
      )}
    </screen-dialog>`;
  }

  #section(heading: string, standings: readonly Standing[]): TemplateResult | typeof nothing {
    if (standings.length === 0) return nothing;
    return html`<h2 class="kicker">${this.say(heading)}</h2>
      <ul>
        ${standings.map((standing) => this.#row(standing))}
      </ul>`;
  }

  #row({ id, earned, count, goal }: Standing): TemplateResult {
    const { of, gems, skin } = entry(this.content.achievements, id);
    const counting = !earned && goal > 1;
    const unit = of === "distance" ? 1000 : 1;
    const tally = { count: Math.floor(count / unit), total: goal / unit };
    const reward = skin
      ? this.say("achievements-reward.skin", { gems, skin: this.say(`skin-${skin}`) })
      : this.say("achievements-reward", { gems });
    return html`<li class="card row ${earned ? "chosen" : ""}">
      <span class="medal">${icon(EMBLEMS[of] ?? ICONS.star)}</span>
      <div>
        <h3 class="name">${this.say(`achievement-${id}`)}</h3>
        <p class="muted">${describeAchievement(this.shell.text, this.content, id)}</p>
        <p class="terms">
          <span>${reward}</span>
          ${counting ? html`<span class="muted">${this.say("records-tally", tally)}</span>` : nothing}
        </p>
        ${counting ? html`<div class="bar" style=${styleMap({ "--share": `${(100 * count) / goal}%` })}></div>` : nothing}
      </div>
    </li>`;
  }
}
