import { ICONS } from "../../look/icons.ts";
import { COLOURS } from "../../look/tokens.ts";
import { statEntries } from "../../sim/queries.ts";
import type { Stat, Stats } from "../../sim/types/index.ts";
import { elementSign, type Sign, SIGNS } from "./bits.ts";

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
