import { roomPlan, saleTotal, type View } from "../../../sim/queries.ts";
import type { Item } from "../../../sim/types/index.ts";
import { listed, paragraph } from "../../../text/describe/phrasing.ts";
import type { Text } from "../../../text/text.ts";
import { fullName } from "./item-actions.ts";

export function namesOf(text: Text, items: readonly Item[]): string {
  return listed(
    text,
    items.map((item) => fullName(text, item)),
  );
}

/** What walking on will do about a bag that holds too much. Empty if it fits. */
export function roomLine(text: Text, view: View): string {
  const { sold, short } = roomPlan(view);
  const sale = { items: namesOf(text, sold), gold: saleTotal(view, sold) };
  const lines = [
    sold.length > 0 && text.say("gear-full.sells", sale),
    short > 0 && text.say("gear-full.short", { count: short }),
  ];
  return paragraph(
    text,
    lines.filter((line) => line !== false),
  );
}
