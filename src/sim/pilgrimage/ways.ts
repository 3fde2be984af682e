import { namedDie, pick, pickSeveral } from "../dice.ts";
import { stretchOf } from "../habitats.ts";
import { nth } from "../lookup.ts";
import type { View } from "../turn.ts";
import type { Content, Stretch, Way } from "../types/index.ts";
import { hardshipOf } from "./nights.ts";

const WAYS_AT_A_CROSSROADS = 2;

/**
 * The ways on offer for each leg: one to set out by, two at each crossroads, and Road's End. No land
 * comes twice before Road's End.
 */
export function waysOf(content: Content, seed: string, night: number): Way[][] {
  const { legs, wardens, omens } = content.pilgrimage;
  const { lastWarden } = content.story;
  const die = namedDie(`${seed}/ways`);
  let open = Object.keys(wardens)
    .filter((warden) => warden !== lastWarden)
    .map((warden) => stretchOf(content, warden));
  const draw = (): Stretch => {
    const drawn = pick(die, open);
    open = open.filter(({ biome }) => biome !== drawn.biome);
    return drawn;
  };
  const lands = legs.map((_, index) => {
    if (index === legs.length - 1) return [stretchOf(content, lastWarden)];
    return Array.from({ length: index === 0 ? 1 : WAYS_AT_A_CROSSROADS }, draw);
  });
  // Omens are drawn last, so that a seed has the same lands on every Night.
  const count = hardshipOf(content, { night }).omens ? lands.flat().length : 0;
  const drawn = pickSeveral(die, omens, count);
  return lands.map((ways) => ways.map((land) => ({ ...land, omen: drawn.shift() ?? null })));
}

/** The ways that lead on from this leg's Warden. */
export function waysOn({ content, state: { seed, mode, leg } }: View): Way[] {
  return nth(waysOf(content, seed, mode.night ?? 1), leg.number);
}
