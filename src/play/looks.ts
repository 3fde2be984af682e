// What the stage and the sound need to know of the rules, which they may not ask themselves.

// Not through `queries.ts`, which would bring all of the rules into the title's first script.
import { sparesInHand } from "../sim/growth/skills.ts";
import { lanesInReach, rowsInSight } from "../sim/road/bends.ts";
import type { View } from "../sim/turn.ts";
import type { Build, Content, Lane, Row, Skill } from "../sim/types/index.ts";

export { rhythmIn } from "../sim/lookup.ts";

export { rivalOf } from "../sim/rivals/carried.ts";
export type { View };

export interface RowInSight {
  readonly row: Row;
  /** The row's lanes that the hero can still reach. */
  readonly reached: readonly Lane[];
}

export function roadInSight(view: View): RowInSight[] {
  let reached = [view.state.lane];
  return rowsInSight(view).map((row) => {
    reached = [...new Set(reached.flatMap((lane) => lanesInReach(view, lane, row)))];
    return { row, reached };
  });
}

/** The Warden whose move this skill is, if any. */
export function wardenBehind({ foes }: Content, skill: string): string | undefined {
  return Object.keys(foes).find((id) => foes[id]?.trophies?.move === skill);
}

/** The foe and the move that a skill was won or stolen from, if any. */
export function originOf(content: Content, skill: string): Skill["stolenFrom"] {
  const foe = wardenBehind(content, skill);
  return foe ? { foe, move: skill } : content.skills[skill]?.stolenFrom;
}

export function foesInHand(content: Content, build: Build): string[] {
  const skills = [...sparesInHand(content, build), build.stolen ?? ""];
  return skills.flatMap((skill) => originOf(content, skill)?.foe ?? []);
}

export function isForked({ skills }: Content, skill: string): boolean {
  return Object.values(skills).some(({ forks }) => forks?.includes(skill));
}
