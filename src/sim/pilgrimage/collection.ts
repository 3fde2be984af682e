import type { Content, Profile, State } from "../types/index.ts";

export type Shelf = "boons" | "evolutions" | "moves" | "keepsakes";

export interface Find {
  readonly id: string;
  readonly found: boolean;
}

/** The profile with all that this hero holds marked as found, or the same object if it all was. */
export function withFinds(profile: Profile, { hero: { build } }: State): Profile {
  const { found } = profile;
  const added = (known: readonly string[], held: readonly string[]): readonly string[] =>
    held.every((id) => known.includes(id)) ? known : [...new Set([...known, ...held])];
  const boons = added(found.boons, [...build.kept, ...build.boons]);
  const moves = added(found.moves, build.learnt);
  const keepsakes = added(found.keepsakes, build.keepsakes);
  const isSame = boons === found.boons && moves === found.moves && keepsakes === found.keepsakes;
  return isSame ? profile : { ...profile, found: { boons, moves, keepsakes } };
}

/** All that there is to find. An evolution's halves were found with it, even one that fused at once. */
export function collectionOf(content: Content, { found }: Profile): Record<Shelf, Find[]> {
  const boons = Object.entries(content.boons);
  const halves = found.boons.flatMap((id) => content.boons[id]?.evolvesFrom ?? []);
  const shelf = (all: readonly string[], known: readonly string[]): Find[] =>
    all.map((id) => ({ id, found: known.includes(id) }));
  return {
    boons: shelf(
      boons.flatMap(([id, { evolvesFrom }]) => (evolvesFrom ? [] : id)),
      [...found.boons, ...halves],
    ),
    evolutions: shelf(
      boons.flatMap(([id, { evolvesFrom }]) => (evolvesFrom ? id : [])),
      found.boons,
    ),
    moves: shelf(
      Object.values(content.foes).flatMap(({ trophies }) => trophies?.move ?? []),
      found.moves,
    ),
    keepsakes: shelf(Object.keys(content.keepsakes), found.keepsakes),
  };
}
