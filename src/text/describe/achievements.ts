import { entry } from "../../sim/queries.ts";
import { NARROW_WIN } from "../../sim/records.ts";
import type { Content } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";

/** What earns it. Needs the `achievements` area. */
export function describeAchievement(text: Text, content: Content, id: string): string {
  const { of, goal } = entry(content.achievements, id);
  return text.say(`goal-${of}`, { goal, km: goal / 1000, percent: NARROW_WIN });
}
