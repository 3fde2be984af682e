import type { Element, Operation, Skill } from "../../sim/types/index.ts";

export function skill(
  cost: number,
  element: Element,
  hit: Skill["hit"] | null,
  ...operations: Operation[]
): Skill {
  return { tags: ["skill"], cost, stance: "steady", element, operations, ...(hit && { hit }) };
}
export const heavy = (plain: Skill): Skill => ({
  ...plain,
  tags: ["skill", "heavy"],
  stance: "open",
});
export const braced = (plain: Skill): Skill => ({ ...plain, stance: "braced" });
export const counter = (percent: number, plain: Skill): Skill => ({
  ...plain,
  stance: "riposte",
  counter: percent,
});
