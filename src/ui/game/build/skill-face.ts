import { entry, type View } from "../../../sim/queries.ts";
import type { Text } from "../../../text/text.ts";
import type { Note } from "../tip.ts";
import { skillNote } from "./gift-notes.ts";

/** A skill's note with its cost, for wherever skills are weighed away from a fight. */
export function costedSkillNote(text: Text, view: View, id: string): Note {
  const note = skillNote(text, view, id);
  const cost = text.say("build-cost", { cost: entry(view.content.skills, id).cost });
  return { ...note, lines: [[...note.lines, cost].join(" ")] };
}
