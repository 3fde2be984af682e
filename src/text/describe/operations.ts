import type { Amount, Operation, Quantity, Share } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { capitalised, holderOf, listed, type Side, signed, voiced } from "./phrasing.ts";

export function statusIn(text: Text, quantity: Quantity): string {
  return "stacks" in quantity ? text.say(`status-${quantity.stacks}`) : "";
}

export function measureOf(quantity: Quantity): string {
  return "stacks" in quantity ? "stacks" : "notches" in quantity ? "notches" : quantity.of;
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
export function dose(text: Text, id: string, amount: number | string, counted = false): string {
  const status = text.say(`status-${id}`);
  if (typeof amount === "string") return text.say("say-dose.portion", { status, amount });
  return amount === 1 && !counted ? status : text.say("say-dose", { status, amount });
}

type Measured = Extract<Operation, { amount: Amount }>;

/** The measures that need no "as damage" or "as health" after them to be understood. */
const PLAIN = { damage: ["power", "blow", "damage"], heal: ["maxHealth", "missingHealth"] };

function sizeOf(
  text: Text,
  operation: Measured,
  size: number | Share,
  side: Side,
): string | number {
  const exact = typeof size === "number";
  const amount = exact ? Math.abs(size) : portion(text, size, side);
  switch (operation.do) {
    case "status":
      return dose(text, operation.status, amount, exact && size < 0);
    case "boost":
      return exact ? signed(text, size) : amount;
    case "damage":
    case "heal":
      if (exact) return text.say(`points-${operation.do}`, { amount });
      if (PLAIN[operation.do].includes(measureOf(size))) return amount;
      return text.say(`points-${operation.do}.portion`, { amount });
    default:
      return amount;
  }
}

/** A verb and its object. Neighbours with one verb and one target share a clause. */
interface Clause {
  readonly verb: string;
  readonly to: string;
  readonly objects: (string | number)[];
  readonly per?: Quantity;
}

function clauseOf(text: Text, operation: Operation, side: Side): Clause {
  const to = "to" in operation ? operation.to : "self";
  if (operation.do === "summon")
    return { verb: "do-summon", to, objects: [text.say(`foe-${operation.foe}`)] };
  if (operation.do === "cleanse") {
    const { status } = operation;
    return {
      verb: voiced(status ? "do-remove" : "do-cleanse", side),
      to,
      objects: status ? [text.say(`status-${status}`)] : [],
    };
  }
  if (!("amount" in operation)) return { verb: `do-${operation.do}`, to, objects: [] };
  const { amount } = operation;
  const { each, per } =
    typeof amount === "object" && "each" in amount ? amount : { each: amount, per: undefined };
  return {
    verb: voiced(`do-${operation.do}`, side),
    to: typeof each === "number" && each < 0 ? "less" : to,
    objects: [sizeOf(text, operation, each, side)],
    per,
  };
}

/** A lone number stays a number, so that a message can choose its plural. */
function objectOf(text: Text, { objects }: Clause): string | number {
  const named = [...new Set(objects)].map((object) => {
    const times = objects.filter((other) => other === object).length;
    return times > 1 ? text.say("say-repeated", { object, times }) : object;
  });
  return named.length > 1 ? listed(text, named.map(String)) : (named[0] ?? "");
}

/** What the operations do, as the predicate of a sentence whose subject is their owner. */
export function predicate(text: Text, operations: readonly Operation[], side: Side): string {
  const clauses: Clause[] = [];
  for (const clause of operations.map((operation) => clauseOf(text, operation, side))) {
    const last = clauses.at(-1);
    const joins = last?.verb === clause.verb && last.to === clause.to && !last.per && !clause.per;
    if (joins) last.objects.push(...clause.objects);
    else clauses.push(clause);
  }
  const spoken = clauses.map((clause, index) => {
    const { verb, per } = clause;
    // "To all foes" is said once, after the last verb that it goes with.
    const to =
      clause.to === "enemies" && clauses[index + 1]?.to === "enemies" ? "other" : clause.to;
    const effect = text.say(verb, { amount: objectOf(text, clause), to });
    if (!per) return effect;
    return text.say(`per-${measureOf(per)}`, {
      effect,
      who: holderOf(per, side),
      status: statusIn(text, per),
    });
  });
  return listed(text, spoken);
}

/** One sentence, such as "Gives you Poison ×4.", or "" when there is nothing to do. */
export function describeOperations(
  text: Text,
  operations: readonly Operation[],
  side: Side,
): string {
  // An intent's amounts are worked out, and some come to nothing.
  const felt = operations.filter((operation) => !("amount" in operation) || operation.amount !== 0);
  if (felt.length === 0) return "";
  return capitalised(text.say("say-effects", { effects: predicate(text, felt, side) }));
}
