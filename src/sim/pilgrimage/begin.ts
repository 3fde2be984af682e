import { setOut, type Start } from "../begin.ts";
import { hash } from "../dice.ts";
import { nth } from "../lookup.ts";
import { walkOn } from "../road/walk-on.ts";
import type { Content, Road, State } from "../types/index.ts";
import { SEED } from "./link.ts";
import { waysOf } from "./ways.ts";

/** Any text will do for a seed, but a link can carry only letters and digits. */
function linkable(seed: string): string {
  return new RegExp(`^${SEED}$`).test(seed) ? seed : hash(seed).toString(36);
}

/** `more` is what the player's own story adds, which no link carries. */
export function newPilgrimage(content: Content, road: Road, more: Partial<Start> = {}): State {
  const { walker, night } = road;
  const { pools, linkPools, nights } = content.pilgrimage;
  if (!nights[night - 1]) throw new Error(`There is no Night ${night}.`);
  const seed = linkable(road.seed);
  const turn = setOut(content, {
    ...more,
    mode: { kind: "pilgrimage", night },
    seed,
    walker,
    // The dice count ids in the order of their pools, which must be the same for everyone.
    pools: [...pools, ...linkPools.filter((id) => road.pools.includes(id))],
  });
  turn.state.chronicle = { route: nth(waysOf(content, seed, night), 0), hardest: null };
  walkOn(turn);
  return turn.state;
}

/** The road that a Pilgrimage was begun on. */
export function roadOf(content: Content, { hero, mode, seed, pools }: State): Road {
  const unlocked = pools.filter((id) => content.pilgrimage.linkPools.includes(id));
  return { walker: hero.build.walker, night: mode.night ?? 1, seed, pools: unlocked };
}
