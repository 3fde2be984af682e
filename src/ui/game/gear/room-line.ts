import { roomPlan, saleTotal, type View } from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import type { Text } from "../../../text/text.ts";
import { fullName } from "./item-actions.ts";

export function namesOf(text: Text, items: readonly Item[]): string {
  return new Intl.ListFormat(text.language.value).format(items.map((item) => fullName(text, item)));
}

/** What walking on will do about a bag that holds too much. Empty if it fits. */
export function roomLine(text: Text, view: View): string {
  const { sold, short } = roomPlan(view);
  const sale = { items: namesOf(text, sold), gold: saleTotal(view, sold) };
  return [
    sold.length > 0 && text.say("gear-full.sells", sale),
    short > 0 && text.say("gear-full.short", { count: short }),
  ]
    .filter(Boolean)
    .join(" ");
}
