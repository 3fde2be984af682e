import { entry, nth } from "../../sim/queries.ts";
import type { Content } from "../../sim/types/index.ts";
import type { Text } from "../text.ts";
import { describeRule } from "./fight.ts";

// These need the `nights` area. An unlock needs `achievements` too, and a Walker's needs `walkers`.

/** A Night's name, given its number from 1. */
export function nightName(text: Text, { pilgrimage }: Content, night: number): string {
  return text.say(`night-${nth(pilgrimage.nights, night - 1).id}`);
}

/** What this Night adds to those before it. */
export function describeNight(text: Text, content: Content, night: number): string[] {
  const { id: _, rule, ...changes } = nth(content.pilgrimage.nights, night - 1);
  const lines = [
    ...(rule ? describeRule(text, content, rule) : []),
    ...Object.entries(changes).map(([change, value]) =>
      text.say(`hardship-${change}`, { value: typeof value === "number" ? value : String(value) }),
    ),
  ];
  return lines.length > 0 ? lines : [text.say("hardship-none")];
}

export function unlockName(text: Text, { pilgrimage }: Content, id: string): string {
  const { opens } = entry(pilgrimage.unlocks, id);
  return "walker" in opens ? text.say(`walker-${opens.walker}`) : text.say(`unlock-${id}`);
}

/** What opens it. */
export function describeUnlock(text: Text, { pilgrimage }: Content, id: string): string {
  const { of, goal } = entry(pilgrimage.unlocks, id);
  return text.say(`goal-${of}`, { goal, km: goal / 1000 });
}

/** What it brings. */
export function describeOpening(text: Text, content: Content, id: string): string {
  const { opens } = entry(content.pilgrimage.unlocks, id);
  if ("walker" in opens) return text.say("opens-walker");
  const [kind, ids] = nth(Object.entries(entry(content.pools, opens.pool)), 0);
  return text.say(`opens-${kind}`, { count: ids.length });
}
