import { statEntries } from "../../sim/queries.ts";
import type { Condition, Share, Stat, Stats, Trait, Trigger } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { measureOf, predicate, statusIn } from "./operations.ts";
import { capitalised, holderOf, type Side, signed, voiced } from "./phrasing.ts";

/** "+6% damage" or "−3 health": a stat that something gives, or a change in one. */
export function describeStat(text: Text, stat: Stat, value: number): string {
  return text.say(`stat-${stat}`, { change: signed(text, value) });
}

export function describeStats(text: Text, stats: Stats | undefined): string[] {
  return statEntries(stats).map(([stat, value]) => describeStat(text, stat, value));
}

/** Conditions that read better as part of the moment: "on a Perfect", "every 3 rounds". */
function mannerOf(condition: Condition): string | number | null {
  if (condition.is === "grade") return condition.grade;
  if (condition.is === "skill") return condition.tag;
  return condition.is === "every" ? condition.rounds : null;
}

function proviso(text: Text, condition: Condition, side: Side): string[] {
  if (condition.is === "broken") return [text.say(voiced("if-broken", side))];
  if (!("value" in condition)) return [];
  const measure = measureOf(condition);
  const values = { is: condition.is, value: condition.value, status: statusIn(text, condition) };
  if (measure === "round" || measure === "foes" || measure === "streak") {
    return [text.say(`if-${measure}`, values)];
  }
  const isHeros = measure === "energy" || measure === "flame";
  const what = text.say(`having-${measure}`, values);
  return [text.say("if-having", { what, who: isHeros ? "you" : holderOf(condition, side) })];
}

function occasion(
  text: Text,
  { on, if: conditions = [], do: operations, once }: Trigger,
  side: Side,
): string {
  const manner = conditions.map(mannerOf).find((found) => found !== null);
  if (typeof manner === "number") return text.say("when-every", { rounds: manner, moment: on });
  // A bonus needs no "when you attack" before it, and a thing that happens once no "each round".
  const isBonus =
    on === "aim" && !manner && operations.every((operation) => operation.do === "boost");
  if (isBonus || (on === "roundStart" && once === "fight" && conditions.length > 0)) return "";
  return text.say(voiced(`when-${on}`, side), { how: manner ?? "any" });
}

/** A status that feeds on itself each round reads better as growing. Empty for any other trigger. */
function growth(
  text: Text,
  { on, if: conditions = [], do: [operation, ...rest], once }: Trigger,
  side: Side,
): string {
  if (on !== "roundEnd" || once || rest.length > 0) return "";
  if (operation?.do !== "status" || operation.to !== "self") return "";
  const { amount, status } = operation;
  const isOwn = (quantity: Share | Condition): boolean =>
    "stacks" in quantity && quantity.stacks === status && !quantity.on;
  const needsAny = (condition: Condition): boolean =>
    condition.is === "atLeast" && condition.value === 1 && isOwn(condition);
  if (typeof amount !== "object" || !("percent" in amount) || !isOwn(amount)) return "";
  if (!conditions.every(needsAny)) return "";
  return text.say("say-grows", {
    side,
    status: text.say(`status-${status}`),
    percent: amount.percent,
  });
}

function describeTrigger(text: Text, trigger: Trigger, side: Side): string {
  const conditions = trigger.if ?? [];
  const stances = conditions.flatMap((condition) =>
    condition.is === "stance"
      ? text.say(voiced("if-stance", side), { stance: text.say(`stance-${condition.stance}`) })
      : [],
  );
  const clauses = [
    [occasion(text, trigger, side), ...stances].join(" ").trim(),
    ...conditions.flatMap((condition) => proviso(text, condition, side)),
    text.say("say-subject", { side, effects: predicate(text, trigger.do, side) }),
  ].filter(Boolean);
  return capitalised(
    text.say("say-trigger", { clauses: clauses.join(", "), once: trigger.once ?? "always" }),
  );
}

export function describeTriggers(text: Text, trait: Trait, side: Side = "hero"): string[] {
  return (trait.triggers ?? []).map(
    (trigger) => growth(text, trigger, side) || describeTrigger(text, trigger, side),
  );
}

/** One sentence for all of its stats, then one for each trigger. */
export function describeTrait(text: Text, trait: Trait, side: Side = "hero"): string[] {
  const stats = describeStats(text, trait.stats).join(", ");
  return [
    ...(stats ? [text.say("say-stats", { stats, side })] : []),
    ...describeTriggers(text, trait, side),
  ];
}
