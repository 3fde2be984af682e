import { itemStats, statEntries, type View } from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import { describeStat } from "../../../text/describe/traits.ts";
import type { Text } from "../../../text/text.ts";
import { facts } from "../bits.ts";

/** What one more level would add to an item. */
export function raiseLine(text: Text, { content }: View, item: Item): string {
  const level = item.level + 1;
  const before = itemStats(content, item);
  const gains = statEntries(itemStats(content, { ...item, level })).map(([stat, value]) => {
    const gain = value - (before[stat] ?? 0);
    return gain > 0 && describeStat(text, stat, gain);
  });
  return facts(text.say("gear-raised", { level }), ...gains);
}
