import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { entry, TALENTS, unspentTalents, type View } from "../../sim/queries.ts";
import type { Talent } from "../../sim/types/index.ts";
import { describeStats } from "../../text/describe/traits.ts";
import { facts } from "../game/bits.ts";
import { emptyDialog } from "../game/empty-dialog.ts";
import { heroBonuses, heroStatsStyles, heroTotals } from "../game/gear/hero-totals.ts";
import { type Drawn, PlayPart } from "../game/play-part.ts";
import { statsSign } from "../game/stats-sign.ts";
import { boonCard, boonStyles } from "../game/stops/boon-card.ts";
import { playing } from "../game/styles.ts";
import "../parts/screen-dialog.ts";

export const words = ["rules", "play", "gear"];

const UNLEARN = { type: "unlearn" } as const;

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
      button.boon {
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
        ${TALENTS.map((talent, place) => this.#card(view, talent, place))}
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
    </screen-dialog>`;
  }

  #card({ content, state }: View, talent: Talent, place: number): Drawn {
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
      { place, repeats: talent, barred: this.bars(command), take: () => this.send(command) },
    );
  }
}
