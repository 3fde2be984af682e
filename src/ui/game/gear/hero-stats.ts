import { css, html, type TemplateResult } from "lit";
import { ICONS } from "../../../look/icons.ts";
import { COLOURS } from "../../../look/tokens.ts";
import { sheetOf, statEntries, type View } from "../../../sim/queries.ts";
import type { Stat, Stats } from "../../../sim/types/index.ts";
import { describeStat } from "../../../text/describe/traits.ts";
import type { Text } from "../../../text/text.ts";
import { count, elementSign, facts, type Sign, SIGNS } from "../bits.ts";

/** A talent or a legacy wears the sign of its first stat. */
const STAT_SIGNS: Readonly<Partial<Record<Stat, Sign>>> = {
  damage: { ...SIGNS.plain, path: ICONS.monster },
  defence: SIGNS.shield,
  vigor: SIGNS.health,
  stagger: { path: ICONS.heavy, tone: COLOURS.leaf },
  window: { path: ICONS.counter, tone: COLOURS.leaf },
  startEnergy: elementSign("storm"),
  xp: SIGNS.gold,
};

export function statsSign(stats: Stats | undefined): Sign {
  const [[stat] = []] = statEntries(stats);
  return (stat && STAT_SIGNS[stat]) ?? SIGNS.plain;
}

export const heroStatsStyles = css`
  .totals {
    flex-wrap: wrap;
    gap: 0 1rem;
    font-size: 1.125rem;
  }
`;

/** What the hero's level, gear, talents and boons come to. */
export function heroTotals(text: Text, { content, state }: View): TemplateResult {
  const { stats, maxHealth } = sheetOf(content, state.hero.build);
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
  } = sheetOf(content, state.hero.build).stats;
  return facts(
    ...statEntries(others).map(
      ([stat, value]) => value !== 0 && describeStat(text, stat, value).replaceAll(" ", "\u00a0"),
    ),
  );
}
