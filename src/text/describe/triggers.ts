import type { Condition, Share, Trigger } from "../../sim/types/index.ts";
import { about, measureOf } from "./amounts.ts";
import { predicate } from "./operations.ts";
import { capitalised, series, type Voice, voiced } from "./phrasing.ts";

/** Conditions that read better as part of the moment: "on a Perfect", "when you Brace". */
function mannerOf(condition: Condition): string | null {
  switch (condition.is) {
    case "grade":
      return condition.grade;
    case "skill":
      return condition.tag;
    case "from":
      return condition.kind;
    case "status":
    case "action":
      return "named";
    default:
      return null;
  }
}

function proviso(voice: Voice, condition: Condition): string[] {
  const { text, side } = voice;
  if (condition.is === "broken") return [text.say(voiced("if-broken", side))];
  if (condition.is === "repeated" || condition.is === "varied")
    return [text.say(`if-${condition.is}`)];
  if (!("value" in condition)) return [];
  const measure = measureOf(condition);
  const { who, status } = about(voice, condition);
  const values = { is: condition.is, value: condition.value, status };
  if (measure === "round" || measure === "foes" || measure === "streak") {
    return [text.say(`if-${measure}`, values)];
  }
  const isHeros = measure === "energy" || measure === "flame";
  const what = text.say(`having-${measure}`, values);
  return [text.say("if-having", { what, who: isHeros ? "you" : who })];
}

function moment({ text, side }: Voice, trigger: Trigger): string {
  const { on, if: conditions = [], do: operations, once } = trigger;
  const every = conditions.find((condition) => condition.is === "every");
  if (every) return text.say("when-every", { rounds: every.rounds, moment: on });
  const manner = conditions.map(mannerOf).find(Boolean);
  // A bonus needs no "when you attack" before it, and a thing that happens once no "each round".
  const isBonus = operations.every(({ do: does }) => does === "boost" || does === "multiply");
  if (isBonus && !manner) return "";
  if (on === "roundStart" && once === "fight" && conditions.length > 0) return "";
  const given = conditions.find((condition) => condition.is === "status");
  const status = given ? text.say(`status-${given.status}`) : "";
  const action = conditions.find((condition) => condition.is === "action");
  if (action) return text.say("when-using", { skill: text.say(`skill-${action.skill}`) });
  // A Perfect takes no damage, so it needs saying that its counter can still run onto thorns.
  const pricks =
    on === "struck" && operations.some((it) => it.do === "damage" && it.to === "other");
  return text.say(voiced(`when-${on}`, side), {
    how: manner ?? (pricks ? "counter" : "any"),
    status,
  });
}

function occasion(voice: Voice, trigger: Trigger): string {
  const { text, side } = voice;
  const when = moment(voice, trigger);
  const held = trigger.if?.find((condition) => condition.is === "stance");
  if (!held) return when;
  const stance = text.say(voiced("if-stance", side), { stance: text.say(`stance-${held.stance}`) });
  return when ? text.say("say-occasion", { when, stance }) : stance;
}

/** A status that feeds on itself each round reads better as growing. Empty for any other trigger. */
function growth({ text, side }: Voice, trigger: Trigger): string {
  const { on, if: conditions = [], once } = trigger;
  const [operation, ...rest] = trigger.do;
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

function sentence(voice: Voice, trigger: Trigger): string {
  const { text, side } = voice;
  const provisos = (trigger.if ?? []).flatMap((condition) => proviso(voice, condition));
  const given = series(text, [occasion(voice, trigger), ...provisos].filter(Boolean));
  const result = text.say("say-subject", { side, operations: predicate(voice, trigger.do) });
  const clauses = given ? text.say("say-given", { given, result }) : result;
  return capitalised(text, text.say("say-trigger", { clauses, once: trigger.once ?? "always" }));
}

export function describeTrigger(voice: Voice, trigger: Trigger): string {
  return growth(voice, trigger) || sentence(voice, trigger);
}
