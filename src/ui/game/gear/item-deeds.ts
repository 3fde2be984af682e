import { html } from "lit";
import { salePrice } from "../../../sim/queries.ts";
import type { Item, Rarity } from "../../../sim/types/index.ts";
import { confirm } from "../../parts/confirm.ts";
import { count, facts, SIGNS } from "../bits.ts";
import type { PlayPart } from "../play-part.ts";
import { isBetter } from "./comparison.ts";
import type { Deed } from "./deed.ts";

/** Epic. Nothing so rare is sold on one tap. */
const PRECIOUS: Rarity = 3;

export function equipDeed(part: PlayPart, item: Item): Deed {
  const command = { type: "equip", uid: item.uid } as const;
  return {
    words: part.say("gear-equip"),
    advised: isBetter(part.view, item),
    barred: part.bars(command),
    run: () => part.send(command),
  };
}

/** Asks first where any of the items is precious. */
export function sellDeed(
  part: PlayPart,
  items: readonly Item[],
  words = part.say("gear-sell"),
): Deed {
  const command = { type: "sell", uids: items.map(({ uid }) => uid) } as const;
  const gold = items.reduce((sum, item) => sum + salePrice(part.view, item), 0);
  const sell = async (): Promise<void> => {
    const values = { count: items.length, gold };
    const question = {
      heading: part.say("gear-precious", values),
      text: part.say("gear-precious.text", values),
      yes: part.say("gear-sell"),
    };
    if (items.every(({ rarity }) => rarity < PRECIOUS) || (await confirm(part, question)))
      part.send(command);
  };
  return {
    words: html`${words}${count(SIGNS.gold, gold)}`,
    label: facts(words, part.say("play-gold", { gold })),
    barred: part.bars(command),
    run: () => void sell(),
  };
}
