import { entry, topRank, type View } from "../../../sim/queries.ts";
import { describeRise } from "../../../text/describe/boons.ts";
import type { Text } from "../../../text/text.ts";
import { facts } from "../bits.ts";
import { boonNote } from "../notes.ts";
import type { Face } from "../stops/boon-card.ts";
import type { Note } from "../tip.ts";

/** A boon's card at a rank. Where it rises `from` the rank below, it tells only what changes. */
export function boonFace(text: Text, view: View, id: string, rank: number, from = 0): [Note, Face] {
  const { wild } = entry(view.content.boons, id);
  const top = topRank(view.content, id);
  const rises = from > 0 && from < rank;
  const said = text.say("offer-rank", { rank });
  const note = boonNote(text, view, id, rank);
  return [
    rises && rank === from + 1
      ? { ...note, lines: describeRise(text, view, id, rank), small: [] }
      : note,
    {
      look: wild ? "wild" : undefined,
      tag: facts(wild && text.say("offer.is-wild"), rises && said),
      ...(rank > 1 && { rank: { now: rank, top, said: rises ? "" : said } }),
      priceLabel: text.say("offer.price"),
    },
  ];
}
