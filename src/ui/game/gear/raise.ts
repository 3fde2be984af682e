import { raised, raiseGain, statEntries, type View } from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import { describeStat } from "../../../text/describe/traits.ts";
import type { Text } from "../../../text/text.ts";
import { facts } from "../bits.ts";

/** What Temper or Upgrade would make of an item. Empty if it would gain nothing. */
export function raiseLine(text: Text, view: View, item: Item): string {
  const higher = raised(view, item) ?? item;
  const gains = statEntries(raiseGain(view.content, item, higher));
  if (gains.length === 0) return "";
  return facts(
    text.say("gear-raised", { level: higher.level }),
    ...gains.map(([stat, gain]) => describeStat(text, stat, gain)),
  );
}
