import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import {
  entry,
  perkAt,
  perksOf,
  POINTS_PER_PERK,
  TALENTS,
  unspentTalents,
  type View,
} from "../../sim/queries.ts";
import type { Talent } from "../../sim/types/index.ts";
import { listed, paragraph } from "../../text/describe/phrasing.ts";
import { describeStats } from "../../text/describe/traits.ts";
import { facts, meter } from "../game/bits.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { heroBonuses, heroStatsStyles, heroTotals } from "../game/gear/hero-totals.ts";
import { perkNote } from "../game/notes.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { statsSign } from "../game/stats-sign.ts";
import { boonCard, boonStyles, heldCard } from "../game/stops/boon-card.ts";
import { playing } from "../game/styles.ts";
import "../parts/screen-dialog.ts";

export const words = ["rules", "boons", "play", "gear"];

const UNLEARN = { type: "unlearn" } as const;
const AGAIN = { type: "trainAgain" } as const;

@customElement("talents-screen")
export class TalentsScreen extends PlayPart {
  protected override readonly immediate = true;

  static override styles = [
    playing,
    boonStyles,
    heroStatsStyles,
    css`
      .list {
        display: grid;
        gap: 0.5rem;
      }
      .boon .meter {
        margin-top: 0.3rem;
      }
      .boon small b {
        color: var(--gold);
      }
      .list .boon {
        min-height: 0;
        padding-block: 0.4rem;
      }
      /* With no point to spend, this is still where the hero's talents are read. */
      button.boon[aria-disabled="true"] {
        border-color: var(--line);
        background: none;
        opacity: 1;
      }
      [role="status"] {
        color: var(--gold);
        text-align: right;
      }
    `,
  ];

  protected override drawWithoutGame(): Drawn {
    return emptyDialog(this, "talents");
  }

  protected draw(view: View): Drawn {
    const { hero, phase } = view.state;
    const atFire = phase.kind === "campfire";
    return html`<screen-dialog
      heading=${this.say("talents")}
      kicker=${this.say("float-level", { level: hero.build.level })}
    >
      <p slot="header" role="status">
        ${this.say("talents.points", { points: unspentTalents(hero.build) })}
      </p>
      <div class="list">
        <div>
          ${heroTotals(this.shell.text, view)}<small>${heroBonuses(this.shell.text, view)}</small>
        </div>
        ${TALENTS.map((talent, place) => this.#card(view, talent, place))} ${this.#earned(view)}
        ${atFire ? nothing : html`<small>${this.say("talents.where")}</small>`}
      </div>
      ${
        atFire
          ? html`<button
              slot="footer"
              class="button"
              aria-disabled=${this.bars(UNLEARN)}
              @click=${() => this.send(UNLEARN)}
            >
              ${this.say("talents.unlearn")}
            </button>`
          : nothing
      }
      ${this.bars(AGAIN) ? nothing : this.#again(view)}
    </screen-dialog>`;
  }

  #again({ state: { hero } }: View): Drawn {
    const talents = [...new Set(hero.lessons)].map((talent) => this.say(`talent-${talent}`));
    return html`<button
      slot="footer"
      class="button primary"
      data-input="confirm"
      @click=${() => this.send(AGAIN)}
    >
      ${this.say("talents.again", { talents: listed(this.shell.text, talents) })}
    </button>`;
  }

  #earned(view: View): Drawn {
    const perks = [...perksOf(view.content, view.state.hero.build)];
    if (perks.length === 0) return nothing;
    return html`<h2 class="kicker">${this.say("talents.perks")}</h2>
      ${perks.map(([perk, rank]) => heldCard(perkNote(this.shell.text, view, perk, rank)))}`;
  }

  /** The perk that the talent's next tenth point gives, under a bar of the way there. */
  #nextPerk(view: View, talent: Talent): Drawn {
    const { build } = view.state.hero;
    const points = build.talents[talent];
    const tens = Math.floor(points / POINTS_PER_PERK) + 1;
    const next = perkAt(view.content, build, talent, tens);
    if (!next) return nothing;
    const { name, lines } = perkNote(this.shell.text, view, next.perk, next.rank);
    const when = this.say("talents.next", { name, points: tens * POINTS_PER_PERK });
    return html`${meter(points % POINTS_PER_PERK, POINTS_PER_PERK, "thin")}
      <small><b>${when}</b> ${paragraph(this.shell.text, lines)}</small>`;
  }

  #card(view: View, talent: Talent, place: number): Drawn {
    const { content, state } = view;
    const command = { type: "train", talent } as const;
    const points = state.hero.build.talents[talent];
    const stats = entry(content.walkers, state.hero.build.walker).talents[talent];
    const gives = facts(...describeStats(this.shell.text, stats));
    const name = facts(this.say(`talent-${talent}`), `${points}`);
    return boonCard(
      {
        sign: statsSign(stats),
        name,
        lines: [this.say("talents.each", { gives })],
      },
      {
        place,
        foot: this.#nextPerk(view, talent),
        repeats: talent,
        barred: this.bars(command),
        take: () => this.send(command),
      },
    );
  }
}
