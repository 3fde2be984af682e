import { entry } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import type { Turn, View } from "../turn.ts";
import { heroStatsOf } from "./hero-stats.ts";

/** How many more uses the skill needs before it forks, or null if it never will. */
export function usesToFork({ content, state }: View, skill: string): number | null {
  const isOwn = skill !== state.hero.build.stolen;
  if (!entry(content.skills, skill).forks || !isOwn || !modeOf(state).growsHand) return null;
  return Math.max(0, content.tunables.forkAfter - (state.hero.uses[skill] ?? 0));
}

/** One skill at a time, so that two never stop the hero in a row. */
export function oweFork(turn: Turn): void {
  const { content, state } = turn;
  const { skills } = heroStatsOf(content, state.hero.build);
  const skill = skills.find((id) => usesToFork(turn, id) === 0);
  if (skill) state.owed = [...state.owed, { kind: "fork", skill }];
}
