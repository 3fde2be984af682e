import { entry, travellerIn, type View } from "../../../sim/queries.ts";
import type { Needs } from "../../../sim/types/index.ts";
import type { Text } from "../../../text/text.ts";

/** What opened a tale or a choice that not every hero is offered. Empty for one that all are. */
export function whyOpen(text: Text, { walker, keepsake, boon, flags }: Needs = {}): string {
  if (walker) return text.say("telling.walker", { name: text.say(`walker-${walker}`) });
  if (keepsake) return text.say("telling.keepsake", { name: text.say(`keepsake-${keepsake}`) });
  if (boon) return text.say("telling.boon", { element: boon });
  return flags ? text.say("telling.past") : "";
}

/** Over a tale's name: whose meeting it is and which, or else why it is open. */
export function taleKicker(text: Text, { content }: View, tale: string): string {
  const traveller = travellerIn(content, tale);
  if (!traveller) return whyOpen(text, entry(content.tales, tale).needs);
  const meetings = entry(content.story.travellers, traveller);
  return text.say("telling.meeting", {
    name: text.say(`traveller-${traveller}`),
    meeting: meetings.indexOf(tale) + 1,
    meetings: meetings.length,
  });
}
