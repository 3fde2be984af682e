import { roomPlan, saleTotal, type View } from "../../../sim/queries.ts";
import type { GameEvent, Item } from "../../../sim/types/index.ts";
import type { Text } from "../../../text/text.ts";
import type { Shell } from "../../shell.ts";
import { fullName } from "./item-deeds.ts";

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

/** Says what a full bag has just sold, whichever stop or fight the hero was leaving. */
export function tellOfSale({ notices, text }: Shell, event: GameEvent): void {
  if (event.type !== "sold" || !event.toMakeRoom) return;
  const values = { items: namesOf(text, event.items), gold: event.gold };
  notices.toast({ text: "gear-full.sold", values });
}
