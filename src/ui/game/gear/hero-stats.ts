import { css, html, type TemplateResult } from "lit";
import { ICONS } from "../../../look/icons.ts";
import { sheetOf, statEntries, type View } from "../../../sim/queries.ts";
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
export function heroStats(text: Text, { content, state }: View): TemplateResult {
  const { stats, maxHealth } = sheetOf(content, state.hero.build);
  const { health: _health, vigor: _vigor, power = 0, ...others } = stats;
  const rest = statEntries(others).map(
    ([stat, value]) => value !== 0 && describeStat(text, stat, value),
  );
  return html`<div>
    <p class="row totals">
      <span>${count(SIGNS.health)} ${text.say("gear-health", { health: maxHealth })}</span>
      <span
        >${count({ ...SIGNS.plain, path: ICONS.monster })}
        ${text.say("gear-power", { power })}</span
      >
    </p>
    <small>${facts(...rest)}</small>
  </div>`;
}
