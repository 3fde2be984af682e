import { isBarred, rewritesOf } from "../fight/nature.ts";
import { entry } from "../lookup.ts";
import type { View } from "../turn.ts";
import type { Condition, Stance, Trait } from "../types/index.ts";
import { heroStatsOf } from "./hero-stats.ts";
import { statEntries } from "./items.ts";

function canStand(view: View, stance: Stance): boolean {
  const { content, state } = view;
  const forced = rewritesOf(view, "stance").at(-1);
  if (forced) return forced.stance === stance;
  const setting = heroStatsOf(content, state.hero.build)
    .skills.map((id) => entry(content.skills, id))
    .filter((skill) => skill.stance === stance);
  // A hand with no such action may yet be given one, so only a bar rules the stance out.
  return setting.length === 0 || setting.some(({ tags }) => !isBarred(view, tags));
}

function canHold(view: View, condition: Condition): boolean {
  if (condition.is === "skill") return !isBarred(view, [condition.tag]);
  return condition.is !== "stance" || canStand(view, condition.stance);
}

/** Whether all that the trait does waits on an action or a stance that this hero's rules forbid. */
export function isIdle(view: View, { stats, rewrites, triggers }: Trait): boolean {
  if (!triggers || rewrites || statEntries(stats).length > 0) return false;
  return triggers.every((trigger) => trigger.if?.some((condition) => !canHold(view, condition)));
}
