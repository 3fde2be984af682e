import { SAFE_FLAME, statEntries } from "../../sim/queries.ts";
import type { Rewrite, Stat, Stats, Trait } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { inPoints, portion } from "./amounts.ts";
import { type Owner, series, sideOf, signed, type Voice, voiceOf } from "./phrasing.ts";
import { describeTrigger } from "./triggers.ts";

/** "+6% damage" or "−3 health": a stat that something gives, or a change in one. */
export function describeStat(text: Text, stat: Stat, value: number): string {
  return text.say(`stat-${stat}`, { change: signed(text, value) });
}

export function describeStats(text: Text, stats: Stats | undefined): string[] {
  return statEntries(stats).map(([stat, value]) => describeStat(text, stat, value));
}

function describeRewrite(voice: Voice, rewrite: Rewrite): string {
  const { text } = voice;
  const id = `rewrite-${rewrite.rule}`;
  switch (rewrite.rule) {
    case "echo":
      return text.say(id, { moment: rewrite.moment });
    case "twice":
    case "barred":
      return text.say(id, { tag: rewrite.tag });
    case "lasts":
      return text.say(id, { status: text.say(`status-${rewrite.status}`) });
    case "stance":
      return text.say(id, { stance: rewrite.stance, name: text.say(`stance-${rewrite.stance}`) });
    case "bloodPays": {
      const price = inPoints(voice, { of: "maxHealth", percent: rewrite.percent }, "damage");
      const isExact = typeof price === "number";
      return text.say(id, {
        price: isExact
          ? text.say("points-heal", { amount: price })
          : portion(voice, price, "price"),
      });
    }
    case "flamePays":
      return text.say(id, { energy: rewrite.energy });
    case "flameLasts":
      return text.say(id, { flame: SAFE_FLAME });
    default:
      return text.say(id);
  }
}

/** The statuses that it keeps from fading. */
export function lastingBy({ rewrites = [] }: Trait): string[] {
  return rewrites.flatMap((rewrite) => (rewrite.rule === "lasts" ? rewrite.status : []));
}

/** All that a trait does besides its stats: one sentence for each rule rewritten, then for each trigger. */
export function describeRules(
  text: Text,
  trait: Trait,
  owner: Owner = "hero",
  whole = trait,
): string[] {
  const { rewrites = [], triggers = [] } = trait;
  const voice = voiceOf(text, owner, lastingBy(whole));
  return [
    ...rewrites.map((rewrite) => describeRewrite(voice, rewrite)),
    ...triggers.map((trigger) => describeTrigger(voice, trigger)),
  ];
}

/** One sentence for all of its stats, then its rules. `whole` is the trait that it is a part of. */
export function describeTrait(
  text: Text,
  trait: Trait,
  owner: Owner = "hero",
  whole = trait,
): string[] {
  const stats = series(text, describeStats(text, trait.stats));
  return [
    ...(stats ? [text.say("say-stats", { stats, side: sideOf(owner) })] : []),
    ...describeRules(text, trait, owner, whole),
  ];
}
