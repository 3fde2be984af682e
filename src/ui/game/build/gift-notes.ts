import { atRank, entry, type View } from "../../../sim/queries.ts";
import { describeTrait } from "../../../text/describe/traits.ts";
import type { Text } from "../../../text/text.ts";
import { elementSign } from "../bits.ts";
import { skillSign } from "../fight/action-words.ts";
import { boonNote as firstRankNote, skillLines } from "../notes.ts";
import type { Note } from "../tip.ts";

export function boonNote(text: Text, { content }: View, id: string, rank = 1): Note {
  const lines = describeTrait(text, atRank(content, entry(content.boons, id), rank));
  return { ...firstRankNote(text, content, id), lines };
}

export function keepsakeNote(text: Text, { content }: View, id: string): Note {
  const keepsake = entry(content.keepsakes, id);
  const lines = describeTrait(text, keepsake);
  return { sign: elementSign(keepsake.element), name: text.say(`keepsake-${id}`), lines };
}

export function perkNote(text: Text, { content }: View, id: string, rank = 1): Note {
  const perk = atRank(content, entry(content.perks, id), rank);
  const lines = describeTrait(text, perk);
  return { sign: elementSign(perk.element), name: text.say(`perk-${id}`), lines };
}

export function skillNote(text: Text, { content }: View, id: string): Note {
  const [does = "", ...small] = skillLines(text, content, id);
  const sign = skillSign(entry(content.skills, id));
  return { sign, name: text.say(`skill-${id}`), lines: [does], small };
}
