import { entry, neverFades, statEntries } from "../../sim/queries.ts";
import type { Operation, Status, Trait, Trigger } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { contentOf, type Known, type Owner, paragraph, series, sideOf } from "./phrasing.ts";
import { describeRules, describeStats, lastingBy } from "./traits.ts";

/** The status with "for each stack" multiplied out. */
function stacked(status: Status, id: string, stacks: number): Status {
  const counted = (operation: Operation): Operation => {
    if (!("amount" in operation)) return operation;
    const { amount } = operation;
    if (typeof amount !== "object" || !("each" in amount)) return operation;
    const isOwn = "stacks" in amount.per && amount.per.stacks === id;
    return isOwn && typeof amount.each === "number"
      ? { ...operation, amount: amount.each * stacks }
      : operation;
  };
  const times = status.perStack ? stacks : 1;
  return {
    ...status,
    perStack: false,
    stats: Object.fromEntries(statEntries(status.stats).map(([stat, by]) => [stat, by * times])),
    triggers: status.triggers?.map((it): Trigger => ({ ...it, do: it.do.map(counted) })),
  };
}

/** `side` is who bears it. Given its stacks, it says what that many do. One that `lasts` isn't said to fade. */
export function describeStatus(
  text: Text,
  known: Known,
  id: string,
  side: "hero" | "foe" = "hero",
  stacks?: number,
  lasts = false,
): string[] {
  const plain = entry(contentOf(known).statuses, id);
  const status = stacks ? stacked(plain, id, stacks) : plain;
  const view = "state" in known ? known : null;
  const stats = series(text, describeStats(text, status.stats));
  const fades = status.fade !== "never" && !lasts && !(view && neverFades(view, id));
  return [
    stats && text.say(status.perStack ? "say-stacking" : "say-stats", { stats, side: "hero" }),
    status.stuns && text.say("say-stuns", { side }),
    ...describeRules(text, status, ownerOn(known, side)),
    status.lingers && text.say("say-lingers", { most: status.most ?? 0 }),
    fades && text.say("say-fade", { fade: status.fade }),
  ].filter((line): line is string => !!line);
}

/** The hero is always to hand in a view. A foe is only if the view names one. */
function ownerOn(known: Known, side: "hero" | "foe"): Owner {
  if (!("state" in known)) return side;
  if (side === "hero") return { content: known.content, state: known.state };
  return known.foe ? known : side;
}

/** One line for each status that the operations give, for a card that names it to someone new. */
export function explainStatuses(
  text: Text,
  known: Known,
  operations: readonly Operation[],
  side = "state" in known ? sideOf(known) : "hero",
  lasting: readonly string[] = [],
): string[] {
  const lines = operations.flatMap((operation) => {
    if (operation.do !== "status") return [];
    const onOwner = operation.to === "self" || operation.to === "allies";
    const on = onOwner === (side === "hero") ? "hero" : "foe";
    const lasts = lasting.includes(operation.status);
    return text.say("say-term", {
      term: text.say(`status-${operation.status}`),
      meaning: paragraph(text, describeStatus(text, known, operation.status, on, undefined, lasts)),
    });
  });
  return [...new Set(lines)];
}

/** The same for a trait of this side's, which may keep a status from fading though it isn't held yet. */
export function explainStatusesOf(
  text: Text,
  known: Known,
  trait: Trait,
  side: "hero" | "foe" = "hero",
): string[] {
  const operations = (trait.triggers ?? []).flatMap((trigger) => trigger.do);
  return explainStatuses(text, known, operations, side, lastingBy(trait));
}
