import { MOST } from "./shapes.ts";

// What is read is held to tighter limits than what is written. A number at the edge of its range
// would open and then pass that edge at the next step, and a long list would make opening slow.

interface Limits {
  /** The most entries in a list or table under this name. */
  entries(name: string): number;
  largest(name: string): number;
}

/** Fields that the schema holds under 100,000, since curves are worked out from them. */
const CURVE_INPUTS = new Set(["number", "rank", "tier", "level"]);

export const RUN_LIMITS: Limits = {
  entries: (name) => (name === "log" ? 1000 : 400),
  largest: (name) => (CURVE_INPUTS.has(name) ? 50_000 : MOST / 10),
};

/** Over 25 years of Daily Roads. */
export const PROFILE_LIMITS: Limits = { entries: () => 20_000, largest: () => MOST / 10 };

/** Deeper than anything that the game saves. */
const DEEPEST = 16;

/** The same value if it keeps the limits. If not, a copy with lists cut short and numbers taken out. */
export function withinLimits(limits: Limits, value: unknown, name = "", depth = 0): unknown {
  if (typeof value === "number") return Math.abs(value) > limits.largest(name) ? undefined : value;
  if (typeof value !== "object" || value === null) return value;
  if (depth > DEEPEST) return undefined;
  const all = Object.entries(value);
  const kept = all
    .slice(0, limits.entries(name))
    .map(([key, inner]) => [key, withinLimits(limits, inner, key, depth + 1)] as const);
  if (all.every(([, inner], index) => kept[index]?.[1] === inner)) return value;
  return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
}
