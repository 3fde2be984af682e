// What a win or a chest has paid, as the stops that follow them show it.

import { css, html, nothing } from "lit";
import { ICONS } from "../../../look/icons.ts";
import { unspentTalents } from "../../../sim/queries.ts";
import type { Fight } from "../../../sim/types/index.ts";
import { signed } from "../../../text/describe/phrasing.ts";
import { icon } from "../../parts/icon.ts";
import { count, facts, SIGNS } from "../bits.ts";
import type { Drawn, PlayPart } from "../play-part.ts";

export const spoilsStyles = css`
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
`;

export function fightSummary(part: PlayPart, { round, dealt, parries, blows }: Fight): Drawn {
  const summary = facts(
    part.say("reward.rounds", { round }),
    part.say("reward.dealt", { dealt }),
    blows > 0 && part.say("reward.parries", { parries, blows }),
  );
  return html`<p class="muted summary">${summary}</p>`;
}

export function spoilsLine(part: PlayPart): Drawn {
  const { gold, xp, gems, sweep } = part.view.state.spoils;
  const { text } = part.shell;
  return html`<p class="row gains">
    ${xp ? html`<b>${part.say("gift-xp", { change: signed(text, xp), count: xp })}</b>` : nothing}
    ${gold ? count(SIGNS.gold, signed(text, gold), part.say("play-gold", { gold })) : nothing}
    ${gems ? count(SIGNS.gems, signed(text, gems), part.say("play-gems", { gems })) : nothing}
    ${sweep ? html`<small class="chip">${part.say("reward.sweep")}</small>` : nothing}
  </p>`;
}

/** The way to the talents, if a level has just been gained. */
export function levelButton(part: PlayPart): Drawn {
  const { hero, owed } = part.view.state;
  const levelled = owed.some((stop) => stop.kind === "boon" && stop.from === "level");
  if (!levelled || !part.game.mode.hasTalents) return nothing;
  return html`<button class="card chosen row level" @click=${() => part.shell.flow.act("talents")}>
    ${count(SIGNS.plain)}
    <span class="display">${part.say("float-level", { level: hero.build.level })}</span>
    <span class="grow">${part.say("talents.points", { points: unspentTalents(hero.build) })}</span>
  </button>`;
}

export function logButton(part: PlayPart): Drawn {
  return html`<button
    class="button"
    aria-label=${part.say("fight-log")}
    data-input="log"
    @click=${() => part.shell.flow.act("log")}
  >
    ${icon(ICONS.log)}
  </button>`;
}
