// What a fight's prize, bounty and terms ask and give.

import { ICONS } from "../../../look/icons.ts";
import { COLOURS } from "../../../look/tokens.ts";
import { bountyStanding, entry, type OutcomePreview, type View } from "../../../sim/queries.ts";
import type { Fight } from "../../../sim/types/index.ts";
import { describeBounty, describeStake } from "../../../text/describe/road.ts";
import type { Text } from "../../../text/text.ts";
import { facts, type Sign } from "../bits.ts";
import { ruleNote } from "../notes.ts";
import type { Note } from "../tip.ts";

export const STAKE_SIGNS = {
  bounty: { path: ICONS.bounty, tone: COLOURS.ice },
  terms: { path: ICONS.terms, tone: COLOURS.rose },
} satisfies Record<string, Sign>;

export function payLine(text: Text, pay: OutcomePreview): string {
  return facts(...describeStake(text, pay));
}

/** What the bounty asks, and how it stands. */
export function bountyLine(text: Text, { content }: View, fight: Fight, id: string): string {
  const bounty = entry(content.bounties, id);
  const progress = { done: fight[bounty.count], needed: bounty.atLeast ?? 0 };
  return facts(
    describeBounty(text, content, id),
    text.say(`standing-${bountyStanding(fight, bounty)}`, progress),
  );
}

export function handicapNote(text: Text, view: View, terms: string): Note {
  return ruleNote(text, view, entry(view.content.terms, terms).rule);
}
