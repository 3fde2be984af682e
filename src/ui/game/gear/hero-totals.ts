import { css, html, nothing, type TemplateResult } from "lit";
import { ICONS } from "../../../look/icons.ts";
import { heroStatsOf, modeOf, statEntries, type View } from "../../../sim/queries.ts";
import { describeStat } from "../../../text/describe/traits.ts";
import type { Text } from "../../../text/text.ts";
import { count, facts, SIGNS } from "../bits.ts";

export const heroStatsStyles = css`
  .totals {
    flex-wrap: wrap;
    gap: 0 1rem;
    font-size: 1.125rem;
  }
`;

/** What the hero's level, gear, talents and boons come to. */
export function heroTotals(text: Text, { content, state }: View): TemplateResult {
  const { stats, maxHealth } = heroStatsOf(content, state.hero.build);
  return html`<p class="row totals">
    <span>${count(SIGNS.health)} ${text.say("gear-health", { health: maxHealth })}</span>
    <span
      >${count({ ...SIGNS.plain, path: ICONS.monster })}
      ${text.say("gear-power", { power: stats.power ?? 0 })}</span
    >
  </p>`;
}

/** The stats that the totals leave out. */
export function heroBonuses(text: Text, { content, state }: View): string {
  const {
    health: _health,
    vigor: _vigor,
    power: _power,
    ...others
  } = heroStatsOf(content, state.hero.build).stats;
  return facts(
    ...statEntries(others).map(
      ([stat, value]) => value !== 0 && describeStat(text, stat, value).replaceAll(" ", "\u00a0"),
    ),
  );
}

/** Gold and gems, to the last coin. */
export function purse(text: Text, { state }: View): TemplateResult {
  const { gold, gems } = state.hero;
  return html`${count(SIGNS.gold, text.number(gold), text.say("play-gold", { gold }))}
  ${modeOf(state).hasGems ? count(SIGNS.gems, text.number(gems), text.say("play-gems", { gems })) : nothing}`;
}
