import { html } from "lit";
import { refusalOf, saleTotal, whyPrecious } from "../../../sim/queries.ts";
import type { Command, CommandOf, Item } from "../../../sim/types/index.ts";
import { itemName } from "../../../text/describe/loot.ts";
import type { Text } from "../../../text/text.ts";
import { confirm, type Question } from "../../parts/confirm.ts";
import { count, facts, SIGNS } from "../bits.ts";
import type { PlayPart } from "../play-part.ts";
import { comparisonOf } from "./comparison.ts";
import type { ItemAction } from "./item-action.ts";

/** Its name with all that tells it from a twin. */
export function fullName(text: Text, item: Item): string {
  const rarity = text.say(`rarity-${item.rarity}`);
  return text.say("gear-named", { name: itemName(text, item), rarity, level: item.level });
}

export function equipAction(part: PlayPart, item: Item): ItemAction {
  const command = { type: "equip", uid: item.uid } as const;
  const { gain } = comparisonOf(part.view, item);
  return {
    words: part.say("gear-equip"),
    gain,
    advised: gain > 0,
    barred: part.bars(command),
    run: () => part.send(command),
  };
}

/** For a find: Equip, until it is worn. */
export function wearAction(part: PlayPart, item: Item): ItemAction {
  return part.view.state.hero.bag.includes(item)
    ? equipAction(part, item)
    : { words: part.say("gear-worn"), barred: true, run() {} };
}

/** A button that pays a price. `what` names the thing paid for, to a screen reader. */
export function payAction(
  part: PlayPart,
  command: Command,
  [coin, price]: readonly ["gold" | "gems", number],
  what: string,
): ItemAction {
  const cost = part.say(`play-${coin}`, { [coin]: price });
  return {
    words: count(SIGNS[coin], part.shell.text.number(price)),
    label: facts(what, cost, part.whyNot(command)),
    barred: part.bars(command),
    run: () => part.send(command),
  };
}

/** Sends the command, first asking the question if the rules want one. */
export async function sendAsking(
  part: PlayPart,
  command: CommandOf<"sell" | "upgrade">,
  question: () => Question,
): Promise<void> {
  if (refusalOf(part.view, command) !== "unconfirmed") part.send(command);
  else if (await confirm(part, question())) part.send({ ...command, confirmed: true });
}

function saleQuestion(part: PlayPart, items: readonly Item[]): Question {
  const { view } = part;
  const precious = items.filter((item) => whyPrecious(view, item));
  const only = items.length === 1 ? items[0] : undefined;
  const why = only
    ? part.say("gear-precious", { why: whyPrecious(view, only) ?? "" })
    : part.say("gear-precious.lot", { count: precious.length });
  const terms = { gold: saleTotal(view, items), where: view.state.phase.kind };
  return {
    heading: part.say("gear-sale", {
      count: items.length,
      item: only ? fullName(part.shell.text, only) : "",
    }),
    text: `${why} ${part.say("gear-sale.terms", terms)}`,
    yes: part.say("gear-sell"),
  };
}

export function sellAction(
  part: PlayPart,
  items: readonly Item[],
  words = part.say("gear-sell"),
): ItemAction {
  const command = { type: "sell", uids: items.map(({ uid }) => uid) } as const;
  const gold = saleTotal(part.view, items);
  return {
    words: html`${words}${count(SIGNS.gold, part.shell.text.number(gold))}`,
    label: facts(words, part.say("play-gold", { gold })),
    barred: part.bars({ ...command, confirmed: true }),
    run: () => void sendAsking(part, command, () => saleQuestion(part, items)),
  };
}
