import { LIKENESS } from "../fixed.ts";
import { activeBoons, boonRank, wornItems } from "../growth/hero-stats.ts";
import { handOf } from "../growth/skills.ts";
import { entry } from "../lookup.ts";
import type { Build, Content, Likeness } from "../types/index.ts";

/** Of a build's boons it shows those that took most to get: evolutions, then wild boons, then by rank. */
export function likenessOf(content: Content, build: Build, skin: string | null): Likeness {
  const { walker } = build;
  const { basics } = entry(content.walkers, walker);
  const pride = (id: string): number => {
    const { evolvesFrom, wild } = entry(content.boons, id);
    return (evolvesFrom ? 20 : 0) + (wild ? 10 : 0) + boonRank(build, id);
  };
  return {
    walker,
    gear: Object.fromEntries(
      wornItems(build).map(({ base }) => [entry(content.bases, base).slot, base]),
    ),
    skin,
    skills: handOf(content, build)
      .filter((id) => !basics.includes(id) && !content.skills[id]?.stolenFrom)
      .slice(0, LIKENESS.skills),
    boons: activeBoons(content, build)
      .toSorted((a, b) => pride(b) - pride(a))
      .slice(0, LIKENESS.boons),
  };
}
