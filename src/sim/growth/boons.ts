import { pickSeveral } from "../dice.ts";
import { BOON_OFFERS } from "../fixed.ts";
import { entry } from "../lookup.ts";
import { drawable } from "../pools.ts";
import type { Turn, View } from "../turn.ts";
import { activeBoons } from "./hero-stats.ts";

/** The evolutions that taking this boon would wake. */
export function evolutionsWokenBy({ content, state }: View, boon: string): string[] {
  const { build } = state.hero;
  const before = activeBoons(content, build);
  const after = activeBoons(content, { ...build, boons: [...build.boons, boon] });
  return after.filter((id) => id !== boon && !before.includes(id));
}

/** Fewer than three, or none, once the pool runs low. */
export function offerBoons(turn: Turn): string[] {
  const { content, state } = turn;
  const { pairFavour } = content.tunables.boons;
  const held = activeBoons(content, state.hero.build);
  const boons = drawable(turn).boons.map((id) => [id, entry(content.boons, id)] as const);
  const halves = boons.flatMap(([, { evolvesFrom }]) =>
    evolvesFrom?.some((half) => held.includes(half)) ? evolvesFrom : [],
  );
  const pool = boons
    .filter(([id, boon]) => !boon.evolvesFrom && !held.includes(id))
    .map(([id]) => id);
  const weightOf = (id: string): number => (halves.includes(id) ? pairFavour : 1);
  return pickSeveral(turn.die("boons"), pool, BOON_OFFERS, weightOf);
}
