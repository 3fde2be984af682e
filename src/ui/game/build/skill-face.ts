import { entry, flameCostOf } from "../../../sim/queries.ts";
import { describeSkill } from "../../../text/describe/fight.ts";
import { contentOf, type Known, paragraph } from "../../../text/describe/phrasing.ts";
import type { Text } from "../../../text/text.ts";
import { skillNote } from "../notes.ts";
import type { Note } from "../tip.ts";

/** A sentence for each thing that a skill does, and one for its cost. */
export function skillSentences(text: Text, known: Known, id: string): string[] {
  const { cost } = entry(contentOf(known).skills, id);
  const flame = "state" in known ? flameCostOf(known, id) : 0;
  const price = flame ? text.say("build-flame-cost", { flame }) : text.say("build-cost", { cost });
  return [...describeSkill(text, known, id), price];
}

/** A skill's note with its cost, for wherever skills are weighed away from a fight. */
export function costedSkillNote(text: Text, known: Known, id: string): Note {
  return {
    ...skillNote(text, known, id),
    lines: [paragraph(text, skillSentences(text, known, id))],
  };
}
