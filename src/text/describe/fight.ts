import { entry, isMark } from "../../sim/queries.ts";
import type { Content, Move, Operation, Source } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { describeOperations, predicate } from "./operations.ts";
import type { Side } from "./phrasing.ts";
import { describeStats, describeTrait, describeTriggers } from "./traits.ts";

export function sourceName(text: Text, { kind, id }: Source): string {
  return text.say(`${kind}-${id}`);
}

/** What a skill or supply does, and the stance that it sets. Its cost is left to the caller. */
export function describeSkill(text: Text, content: Content, id: string): string[] {
  const { hit, effects = [], blocks, counter, stance } = entry(content.skills, id);
  return [
    hit &&
      text.say(hit.all ? "say-hit.all" : "say-hit", {
        percent: hit.percent,
        times: hit.times ?? 1,
      }),
    hit?.stagger && text.say("say-stagger", { amount: hit.stagger, times: hit.times ?? 1 }),
    blocks && text.say("say-blocks", { percent: blocks }),
    describeOperations(text, effects, "hero"),
    counter && text.say("say-counter", { percent: counter }),
    stance !== "steady" && text.say(`stance-${stance}.effect`),
  ].filter((line): line is string => !!line);
}

/** `side` is who bears it. */
export function describeStatus(
  text: Text,
  content: Content,
  id: string,
  side: Side = "hero",
): string[] {
  const status = entry(content.statuses, id);
  const stats = describeStats(text, status.stats).join(", ");
  return [
    stats && text.say(status.perStack ? "say-stacking" : "say-stats", { stats, side: "hero" }),
    status.stuns && text.say("say-stuns", { side }),
    ...describeTriggers(text, status, side),
    status.fade !== "never" && text.say("say-fade", { fade: status.fade }),
  ].filter((line): line is string => !!line);
}

/** One line for each status that the operations give, for a card that names it to someone new. */
export function explainStatuses(
  text: Text,
  content: Content,
  operations: readonly Operation[],
  side: Side = "hero",
): string[] {
  const lines = operations.flatMap((operation) => {
    if (operation.do !== "status") return [];
    const onOwner = operation.to === "self" || operation.to === "allies";
    const meaning = describeStatus(
      text,
      content,
      operation.status,
      onOwner === (side === "hero") ? "hero" : "foe",
    );
    return text.say("say-term", {
      term: text.say(`status-${operation.status}`),
      meaning: meaning.join(" "),
    });
  });
  return [...new Set(lines)];
}

/** A biome's rule, a rank's, a day's twist or an elite's mark. */
export function describeRule(text: Text, content: Content, id: string): string[] {
  const { hero = {}, foes = {} } = entry(content.rules, id);
  const side = isMark(content, id) ? "foe" : "foes";
  return [...describeTrait(text, hero), ...describeTrait(text, foes, side)];
}

/** A move as the bestiary tells it, in shares of the foe's power. */
export function describeMove(text: Text, content: Content, move: Move): string[] {
  if (move.intent !== "attack") {
    const warning = move.intent === "charge" ? text.say("say-charge") : "";
    return [warning, describeOperations(text, move.effects, "foe")].filter(Boolean);
  }
  const { blows, unparryable } = entry(content.rhythms, move.rhythm);
  const rhythm = text.say(`rhythm-${move.rhythm}`);
  const lines = [text.say("say-attack", { rhythm, percent: move.percent, times: blows.length })];
  if (!move.afflicts?.length) return lines;
  const effects = predicate(text, move.afflicts, "foe");
  return [
    ...lines,
    text.say(unparryable ? "say-afflicts.unparryable" : "say-afflicts", { effects }),
  ];
}
