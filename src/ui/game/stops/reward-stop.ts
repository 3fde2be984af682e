import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { ICONS } from "../../../look/icons.ts";
import { unspentTalents, type View } from "../../../sim/queries.ts";
import type { Fight } from "../../../sim/types/index.ts";
import { icon } from "../../parts/icon.ts";
import { count, facts, signed, SIGNS } from "../bits.ts";
import "../gear/found-items.ts";
import { type Drawn, PlayPart } from "../play-part.ts";
import { clearHero, inArenaStyles } from "./hero-clearance.ts";
import { leaveButton, stopFrame } from "./stop.ts";

/** A win summed up, or a chest opened, with all that it gave. */
@customElement("reward-stop")
export class RewardStop extends PlayPart {
  static override styles = [
    inArenaStyles,
    css`
      .gains {
        flex-wrap: wrap;
        gap: 0.125rem 0.875rem;
        margin-top: 0.25rem;
        font-size: 1.125rem;
      }
      .gains:not(:has(*)) {
        display: none;
      }
      .level .display {
        color: var(--gold);
        font-size: 1.25rem;
      }
      .level .grow {
        text-align: right;
      }
    `,
  ];

  protected draw({ state: { phase, fight, spoils, hero, owed, leg } }: View): Drawn {
    clearHero(this);
    if (phase.kind !== "reward") return nothing;
    const won = phase.from === "fight" ? fight : null;
    const { gold, xp, gems, flawless } = spoils;
    const levelled = owed.some((stop) => stop.kind === "boon" && stop.from === "level");
    const gains = html`<p class="row gains">
      ${xp ? html`<b>+${this.say("play-xp", { xp })}</b>` : nothing}
      ${gold ? count(SIGNS.gold, signed(gold), this.say("play-gold", { gold })) : nothing}
      ${gems ? count(SIGNS.gems, signed(gems), this.say("play-gems", { gems })) : nothing}
      ${flawless ? html`<small class="chip">${this.say("reward.doubled")}</small>` : nothing}
    </p>`;
    const level = html`<button
      class="card chosen row level"
      @click=${() => this.shell.flow.act("talents")}
    >
      ${count(SIGNS.plain)}
      <span class="display">${this.say("float-level", { level: hero.build.level })}</span>
      <span class="grow"
        >${this.say("talents.points", { points: unspentTalents(hero.build) })}</span
      >
    </button>`;
    const log = html`<button
      class="button"
      aria-label=${this.say("fight-log")}
      data-input="log"
      @click=${() => this.shell.flow.act("log")}
    >
      ${icon(ICONS.log)}
    </button>`;
    return stopFrame({
      look: "panel",
      heading: this.say(won ? (flawless ? "float-flawless" : "float-won") : "lane-chest"),
      ...(won?.kind === "warden" && {
        kicker: this.say("reward.warden", { warden: this.say(`foe-${leg.warden}`) }),
      }),
      lead: html`${won ? html`<p class="muted">${this.#summary(won)}</p>` : nothing}${gains}`,
      body: html`<div class="list">
        ${levelled && this.game.mode.hasTalents ? level : nothing}<found-items></found-items>
      </div>`,
      foot: html`${won ? log : nothing}${leaveButton(this, this.say("stop-leave"))}`,
    });
  }

  #summary({ round, dealt, parries, blows }: Fight): string {
    return facts(
      this.say("reward.rounds", { round }),
      this.say("reward.dealt", { dealt }),
      blows > 0 && this.say("reward.parries", { parries, blows }),
    );
  }
}
