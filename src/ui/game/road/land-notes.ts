import type { View } from "../../../sim/queries.ts";
import type { Text } from "../../../text/text.ts";
import { bendNote, ruleNote } from "../notes.ts";
import type { Note } from "../tip.ts";

/** The leg's rules, or those of them that are given, and then its bend. */
export function landNotes(text: Text, view: View, rules = view.state.leg.rules): Note[] {
  const { bend } = view.state.leg;
  return [
    ...rules.map((id) => ruleNote(text, view, id)),
    ...(bend ? [bendNote(text, view, bend)] : []),
  ];
}
