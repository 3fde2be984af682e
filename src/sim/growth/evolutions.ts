import { entry } from "../lookup.ts";
import { drawable } from "../pools.ts";
import type { View } from "../turn.ts";
import type { Build, Content } from "../types/index.ts";
import { activeBoons, boonRank } from "./hero-stats.ts";
import { topRank, withRank } from "./ranks.ts";

/** An evolution of which one half is held. */
export interface NearEvolution {
  readonly evolution: string;
  readonly held: string;
  readonly missing: string;
}

export function nearEvolutions(view: View): NearEvolution[] {
  const boons = activeBoons(view.content, view.state.hero.build);
  const spent = boons.flatMap((id) => entry(view.content.boons, id).evolvesFrom ?? []);
  return drawable(view).boons.flatMap((evolution) => {
    const halves = entry(view.content.boons, evolution).evolvesFrom;
    if (!halves || boons.includes(evolution)) return [];
    const [held, missing] = boons.includes(halves[0]) ? halves : [halves[1], halves[0]];
    return boons.includes(held) && !spent.includes(missing) ? { evolution, held, missing } : [];
  });
}

/** The evolution that taking this boon would make. */
export function evolutionMadeBy(view: View, boon: string): string | undefined {
  return nearEvolutions(view).find(({ missing }) => missing === boon)?.evolution;
}

/** The list with the evolution where its halves stood, at this rank. */
export function fusedIn(
  content: Content,
  listed: readonly string[],
  id: string,
  rank: number,
): string[] {
  const halves: readonly string[] = entry(content.boons, id).evolvesFrom ?? [];
  return withRank(
    listed.map((boon) => (halves.includes(boon) ? id : boon)),
    id,
    rank,
  );
}

/** An evolution starts at the higher of its halves' ranks. */
export function rankOnFusing(content: Content, build: Build, id: string): number {
  const ranks = (entry(content.boons, id).evolvesFrom ?? []).map((half) => boonRank(build, half));
  return Math.min(topRank(content, id), Math.max(...ranks));
}
