import type { Amount, Operation, Quantity, Share } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { about, dose, force, inPoints, measureOf, portion, staggerOf } from "./amounts.ts";
import {
  capitalised,
  inTurn,
  listed,
  type Owner,
  signed,
  type Voice,
  voiced,
  voiceOf,
} from "./phrasing.ts";

type Measured = Extract<Operation, { amount: Amount }>;

/** The measures that need no "as damage" or "as health" after them to be understood. */
const PLAIN = { damage: ["power", "blow", "damage"], heal: ["maxHealth", "missingHealth"] };

function sizeOf(voice: Voice, operation: Measured, given: number | Share): string | number {
  const { text } = voice;
  const size = typeof given === "number" ? given : inPoints(voice, given, operation.do);
  const exact = typeof size === "number";
  const amount = exact ? Math.abs(size) : portion(voice, size, operation.do);
  switch (operation.do) {
    case "status":
      return dose(voice, operation.status, amount, exact && size < 0);
    case "boost":
      return exact ? signed(text, size) : amount;
    case "stagger":
      return exact ? staggerOf(voice, size) : amount;
    case "tend":
    case "rouse":
      return exact ? text.say("points-heal", { amount }) : amount;
    case "notch":
      return text.say(exact ? "points-notch" : "points-notch.portion", { amount });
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
  readonly companion?: string;
}

/** A multiplier is told as a factor, so that it can't be taken for a bonus that adds. */
function multiplying(each: number, per: Quantity | undefined): Clause {
  return per
    ? { verb: "do-multiply.growing", to: "self", objects: [each], per }
    : { verb: "do-multiply", to: "self", objects: [(100 + each) / 100] };
}

/** The rules round only the total, so a small amount for each of many is told to a tenth. */
function inTenths(voice: Voice, operation: Measured, each: number | Share): number | Share {
  if (typeof each === "number") return each;
  const tenths = inPoints(voice, { ...each, percent: each.percent * 10 }, operation.do);
  return typeof tenths === "number" && tenths < 100 ? tenths / 10 : each;
}

function measured(voice: Voice, operation: Measured, to: string): Clause {
  const { amount } = operation;
  const { each, per } =
    typeof amount === "object" && "each" in amount ? amount : { each: amount, per: undefined };
  if (operation.do === "multiply" && typeof each === "number") return multiplying(each, per);
  return {
    verb: voiced(`do-${operation.do}`, voice.side),
    to: typeof each === "number" && each < 0 ? "less" : to,
    objects: [sizeOf(voice, operation, per ? inTenths(voice, operation, each) : each)],
    per,
  };
}

function clauseOf(voice: Voice, operation: Operation): Clause {
  const { text, side } = voice;
  const to = "to" in operation ? operation.to : "self";
  switch (operation.do) {
    case "summon":
      return { verb: "do-summon", to, objects: [text.say(`foe-${operation.foe}`)] };
    case "cleanse": {
      const { status } = operation;
      const objects = status ? [text.say(`status-${status}`)] : [];
      return { verb: voiced(status ? "do-remove" : "do-cleanse", side), to, objects };
    }
    case "hit":
      return { verb: voiced("do-hit", side), to, objects: [force(voice, operation.percent)] };
    case "bite":
      return { verb: "do-bite", to, objects: [force(voice, operation.percent)] };
    case "call":
    case "cover":
    case "spendShield":
    case "again":
    case "clear":
      return { verb: `do-${operation.do}`, to, objects: [] };
    default:
      return measured(voice, operation, to);
  }
}

/** A lone number stays a number, so that a message can choose its plural. */
function objectOf(text: Text, { objects }: Clause): string | number {
  const named = [...new Set(objects)].map((object) => {
    const times = objects.filter((other) => other === object).length;
    return times > 1 ? text.say("say-repeated", { object, times }) : object;
  });
  return named.length > 1 ? listed(text, named.map(String)) : (named[0] ?? "");
}

function withCompanion(voice: Voice, operation: Operation): Clause {
  const clause = clauseOf(voice, operation);
  if (!("companion" in operation)) return clause;
  return { ...clause, companion: voice.text.say(`companion-${operation.companion}.the`) };
}

/** What the operations do, as the predicate of a sentence whose subject is their owner. */
export function predicate(voice: Voice, operations: readonly Operation[]): string {
  const { text } = voice;
  const clauses: Clause[] = [];
  for (const clause of operations.map((operation) => withCompanion(voice, operation))) {
    const last = clauses.at(-1);
    const joins = last?.verb === clause.verb && last.to === clause.to && !last.per && !clause.per;
    if (joins) last.objects.push(...clause.objects);
    else clauses.push(clause);
  }
  const spoken = clauses.map((clause, index) => {
    const { verb, per, companion = "" } = clause;
    // Once all foes have been named, a language may have a shorter word for them.
    const to = clause.to === "enemies" && clauses[index - 1]?.to === "enemies" ? "them" : clause.to;
    const operation = text.say(verb, { amount: objectOf(text, clause), to, companion });
    return per ? text.say(`per-${measureOf(per)}`, { ...about(voice, per), operation }) : operation;
  });
  return inTurn(text, spoken);
}

/** One sentence, such as "Gives you Poison ×4.", or "" when there is nothing to do. */
export function describeOperations(
  text: Text,
  operations: readonly Operation[],
  owner: Owner,
): string {
  // An intent's amounts are worked out, and some come to nothing.
  const felt = operations.filter((operation) => !("amount" in operation) || operation.amount !== 0);
  if (felt.length === 0) return "";
  const said = predicate(voiceOf(text, owner), felt);
  return capitalised(text, text.say("say-operations", { operations: said }));
}
