import type { Skill, Table } from "../../sim/types/index.ts";
import { wardenMoves } from "../trophies.ts";
import { basics } from "./basics.ts";
import { forks } from "./forks.ts";
import { plainSkills } from "./gear.ts";

function withForks(id: string, skill: Skill): Skill {
  const [first, second] = Object.keys(forks[id] ?? {});
  return first && second ? { ...skill, forks: [first, second] } : skill;
}

/** All but the stolen moves, which `content/index.ts` adds with the foes that they are made from. */
export const skills: Table<Skill> = {
  ...basics,
  ...Object.fromEntries(
    Object.entries(plainSkills).map(([id, skill]) => [id, withForks(id, skill)]),
  ),
  ...Object.fromEntries(Object.values(forks).flatMap((forms) => Object.entries(forms))),
  ...wardenMoves,
};
