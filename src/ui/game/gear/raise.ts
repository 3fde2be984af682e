import { raiseGain, statEntries, type View } from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import { describeStat } from "../../../text/describe/traits.ts";
import type { Text } from "../../../text/text.ts";
import { facts } from "../bits.ts";

/** What an item gains as its `higher` self, after Temper or Upgrade. Empty if it has none. */
export function raiseLine(text: Text, { content }: View, item: Item, higher: Item | null): string {
  if (!higher) return "";
  return facts(
    text.say("gear-raised", { level: higher.level }),
    ...statEntries(raiseGain(content, item, higher)).map(([stat, gain]) =>
      describeStat(text, stat, gain),
    ),
  );
}
