import { entry } from "../../../sim/queries.ts";
import { contentOf, type Known } from "../../../text/describe/phrasing.ts";
import type { Text } from "../../../text/text.ts";
import { skillNote } from "../notes.ts";
import type { Note } from "../tip.ts";

/** A skill's note with its cost, for wherever skills are weighed away from a fight. */
export function costedSkillNote(text: Text, known: Known, id: string): Note {
  const note = skillNote(text, known, id);
  const cost = text.say("build-cost", { cost: entry(contentOf(known).skills, id).cost });
  return { ...note, lines: [[...note.lines, cost].join(" ")] };
}
