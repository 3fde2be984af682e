import type { Amount, Operation, Quantity, Share } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { capitalised, holderOf, listed, type Side, signed, voiced } from "./phrasing.ts";

export function statusIn(text: Text, quantity: Quantity): string {
  return "stacks" in quantity ? text.say(`status-${quantity.stacks}`) : "";
}

export function measureOf(quantity: Quantity): string {
  return "stacks" in quantity ? "stacks" : quantity.of;
}

function portion(text: Text, share: Share, side: Side): string {
  const values = {
    percent: share.percent,
    who: holderOf(share, side),
    status: statusIn(text, share),
  };
  return text.say(`portion-${measureOf(share)}`, values);
}

/** A status with its stacks: "Stun", "Chill ×2" or "Burn (30% power)". */
export function dose(text: Text, id: string, amount: number | string): string {
  const status = text.say(`status-${id}`);
  if (typeof amount === "string") return text.say("say-dose.portion", { status, amount });
  return amount === 1 ? status : text.say("say-dose", { status, amount });
}

function measured(
  text: Text,
  operation: Operation & { amount: Amount },
  size: number | Share,
  side: Side,
): string {
  const exact = typeof size === "number";
  const losing = exact && size < 0;
  let amount = exact ? Math.abs(size) : portion(text, size, side);
  if (operation.do === "status") amount = dose(text, operation.status, amount);
  else if (exact && operation.do === "boost") amount = signed(text, size);
  else if (exact && (operation.do === "damage" || operation.do === "heal")) {
    amount = text.say(`points-${operation.do}`, { amount });
  }
  const to = "to" in operation ? operation.to : "self";
  return text.say(voiced(`do-${operation.do}`, side), { amount, to: losing ? "less" : to });
}

function clause(text: Text, operation: Operation, side: Side): string {
  if (operation.do === "summon")
    return text.say("do-summon", { foe: text.say(`foe-${operation.foe}`) });
  if (operation.do === "cleanse") {
    if (!operation.status) return text.say(voiced("do-cleanse", side));
    const status = text.say(`status-${operation.status}`);
    return text.say(voiced("do-remove", side), { status, to: operation.to });
  }
  const { amount } = operation;
  if (typeof amount === "number" || !("each" in amount))
    return measured(text, operation, amount, side);
  const { each, per } = amount;
  const effect = measured(text, operation, each, side);
  return text.say(`per-${measureOf(per)}`, {
    effect,
    who: holderOf(per, side),
    status: statusIn(text, per),
  });
}

/** What the operations do, as the predicate of a sentence whose subject is their owner. */
export function predicate(text: Text, operations: readonly Operation[], side: Side): string {
  const clauses = operations.map((operation) => clause(text, operation, side));
  const merged = [...new Set(clauses)].map((effect) => {
    const times = clauses.filter((other) => other === effect).length;
    return times > 1 ? text.say("say-repeated", { effect, times }) : effect;
  });
  return listed(text, merged);
}

/** One sentence, such as "Gives you Poison ×4.", or "" when there is nothing to do. */
export function describeOperations(
  text: Text,
  operations: readonly Operation[],
  side: Side,
): string {
  if (operations.length === 0) return "";
  return capitalised(text.say("say-effects", { effects: predicate(text, operations, side) }));
}
