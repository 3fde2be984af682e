import { isFighting } from "../sim/phase.ts";
import type { State } from "../sim/types/index.ts";
import { BIOME_KEYS, type Key, TITLE_KEY } from "./keys.ts";
import { type ThemeName, THEMES } from "./themes.ts";

export interface Mood {
  readonly theme: ThemeName;
  readonly key: Key;
  readonly intensity: number;
}

function themeInPlay({ phase, fight, hero, row, leg }: State): [ThemeName, number] {
  if (phase.kind === "ended") return phase.outcome === "won" ? ["victory", 2] : ["defeat", 0];
  if (phase.kind === "fallen") return ["defeat", 0];
  if (phase.kind === "trader") return ["trader", 1];
  if (fight && isFighting(phase)) {
    const desperate = hero.health * 3 < hero.maxHealth || fight.fury > 0;
    if (fight.kind !== "warden") return ["combat", desperate || fight.kind === "elite" ? 2 : 1];
    return ["warden", desperate || fight.foes.some((foe) => foe.phase > 0) ? 2 : 1];
  }
  if (fight?.kind === "warden") return ["victory", 1];
  // On the road, intensity rises as the Warden nears.
  return ["road", phase.kind === "road" ? Math.min(2, Math.floor((2.4 * row) / leg.rows)) : 0];
}

/** `asked` is the theme that a screen names, which overrides the one for the state. */
export function moodOf(state: State | null, asked: string | undefined): Mood {
  const key = (state && BIOME_KEYS[state.leg.biome]) ?? TITLE_KEY;
  const [theme, intensity] = state ? themeInPlay(state) : (["title", 0] as const);
  const named = asked !== undefined && asked in THEMES && asked !== theme;
  return named ? { theme: asked as ThemeName, key, intensity: 0 } : { theme, key, intensity };
}
