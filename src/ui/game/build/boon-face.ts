import { entry, topRank, type View } from "../../../sim/queries.ts";
import type { Text } from "../../../text/text.ts";
import { facts } from "../bits.ts";
import type { Face } from "../stops/boon-card.ts";
import type { Note } from "../tip.ts";
import { boonNote } from "./gift-notes.ts";

/** A boon's card at a rank. Given the lower rank that it rises `from`, it shows what changes. */
export function boonFace(text: Text, view: View, id: string, rank: number, from = 0): [Note, Face] {
  const { wild } = entry(view.content.boons, id);
  const top = topRank(view.content, id);
  const rises = from > 0 && from < rank;
  const said = text.say("offer-rank", { rank });
  return [
    boonNote(text, view, id, rank),
    {
      look: wild ? "wild" : undefined,
      tag: facts(wild && text.say("offer.is-wild"), rises && said),
      ...(rank > 1 && { rank: { now: rank, top, said } }),
      ...(rises && { was: boonNote(text, view, id, from).lines }),
    },
  ];
}
