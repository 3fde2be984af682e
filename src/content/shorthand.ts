import type {
  Amount,
  Condition,
  Measure,
  Moment,
  Operation,
  Origin,
  Quantity,
  Rewrite,
  Share,
  SkillTag,
  Stance,
  Stats,
  Trait,
  Trigger,
  Whom,
} from "../sim/types/index.ts";

// Traits are plain data. These let one be written as it reads:
// `on("parry", PERFECT, damage(power(60), "enemies"))`.

export const own = (of: Measure): Quantity => ({ of });
export const stacks = (status: string): Quantity => ({ stacks: status });
export const notches = (on: string): Quantity => ({ notches: on });
/** The same quantity, read from the other side. */
export const their = (quantity: Quantity): Quantity => ({ ...quantity, on: "other" });

export const share = (percent: number, quantity: Quantity): Share => ({ ...quantity, percent });
export const power = (percent: number): Share => share(percent, own("power"));
export const maxHealth = (percent: number): Share => share(percent, own("maxHealth"));
export const ofDamage = (percent: number): Share => share(percent, own("damage"));
export const ofBlow = (percent: number): Share => share(percent, own("blow"));
export const per = (each: number | Share, quantity: Quantity): Amount => ({ each, per: quantity });

export const HEALTH = own("healthPercent");
export const ENERGY = own("energy");
export const FLAME = own("flame");
export const ROUND = own("round");
export const FOES = own("foes");
export const STREAK = own("streak");
export const SPENT = own("spent");
export const WALL = own("shieldPercent");
export const AFFLICTIONS = own("afflictions");

export const PERFECT: Condition = { is: "grade", grade: "perfect" };
export const GUARDED: Condition = { is: "grade", grade: "guard" };
export const MISSED: Condition = { is: "grade", grade: "miss" };
export const BROKEN: Condition = { is: "broken" };
export const REPEATED: Condition = { is: "repeated" };
export const VARIED: Condition = { is: "varied" };
export const from = (kind: Origin): Condition => ({ is: "from", kind });
export const giving = (status: string): Condition => ({ is: "status", status });
export const using = (tag: SkillTag): Condition => ({ is: "skill", tag });
export const taking = (skill: string): Condition => ({ is: "action", skill });
export const inStance = (stance: Stance): Condition => ({ is: "stance", stance });
export const every = (rounds: number): Condition => ({ is: "every", rounds });
export const atLeast = (value: number, quantity: Quantity): Condition => ({
  ...quantity,
  is: "atLeast",
  value,
});
export const below = (value: number, quantity: Quantity): Condition => ({
  ...quantity,
  is: "below",
  value,
});

export const damage = (amount: Amount, to: Whom = "other"): Operation => ({
  do: "damage",
  to,
  amount,
});
export const stagger = (amount: Amount, to: Whom = "other"): Operation => ({
  do: "stagger",
  to,
  amount,
});
export const heal = (amount: Amount, to: Whom = "self"): Operation => ({ do: "heal", to, amount });
export const shield = (amount: Amount, to: Whom = "self"): Operation => ({
  do: "shield",
  to,
  amount,
});
export const apply = (status: string, amount: Amount = 1, to: Whom = "other"): Operation => ({
  do: "status",
  to,
  status,
  amount,
});
export const gain = (status: string, amount: Amount = 1): Operation =>
  apply(status, amount, "self");
export const remove = (status: string, to: Whom = "self"): Operation => ({
  do: "cleanse",
  to,
  status,
});
export const CLEANSE: Operation = { do: "cleanse", to: "self" };
export const boost = (amount: Amount): Operation => ({ do: "boost", amount });
export const hit = (percent: number, to: Whom = "other"): Operation => ({ do: "hit", to, percent });
export const notch = (on: string, amount: Amount = 1): Operation => ({ do: "notch", on, amount });
export const clear = (on: string): Operation => ({ do: "clear", on });
export const AGAIN: Operation = { do: "again" };
export const SPEND_SHIELD: Operation = { do: "spendShield" };
export const call = (companion: string): Operation => ({ do: "call", companion });
export const cover = (companion: string): Operation => ({ do: "cover", companion });
export const bite = (companion: string, percent: number, to: Whom = "other"): Operation => ({
  do: "bite",
  companion,
  to,
  percent,
});
export const tend = (companion: string, amount: Amount): Operation => ({
  do: "tend",
  companion,
  amount,
});
export const rouse = (companion: string, amount: Amount): Operation => ({
  do: "rouse",
  companion,
  amount,
});
export const energy = (amount: number): Operation => ({ do: "energy", amount });
export const flame = (amount: number): Operation => ({ do: "flame", amount });
export const summon = (foe: string): Operation => ({ do: "summon", foe });

export function on(moment: Moment, ...parts: (Condition | Operation)[]): Trigger {
  return {
    on: moment,
    if: parts.filter((part) => "is" in part),
    do: parts.filter((part) => "do" in part),
  };
}

export const once = (each: "round" | "fight", trigger: Trigger): Trigger => ({
  ...trigger,
  once: each,
});

/** Extra damage on every hit that meets the conditions. */
export const bonus = (amount: Amount, ...conditions: Condition[]): Trigger =>
  on("aim", ...conditions, boost(amount));

/** Multiplies all damage to foes that meets the conditions. 100 doubles it. */
export const multiply = (amount: Amount, ...conditions: Condition[]): Trigger =>
  on("deal", ...conditions, { do: "multiply", amount });

export const echo = (moment: Moment): Rewrite => ({ rule: "echo", moment });
export const twice = (tag: SkillTag): Rewrite => ({ rule: "twice", tag });
export const barred = (tag: SkillTag): Rewrite => ({ rule: "barred", tag });
export const lasts = (status: string): Rewrite => ({ rule: "lasts", status });

export type TraitPart = Trigger | Rewrite | Stats;

export function trait(...parts: TraitPart[]): Trait {
  const triggers = parts.filter((part) => "on" in part);
  const rewrites = parts.filter((part) => "rule" in part);
  const stats: Stats = Object.assign(
    {},
    ...parts.filter((part) => !("on" in part || "rule" in part)),
  );
  // The rules take a trait with neither list to be stats alone, and pass it over in a fight.
  return {
    stats,
    ...(triggers.length > 0 && { triggers }),
    ...(rewrites.length > 0 && { rewrites }),
  };
}

/** A long list of ids, written as words so that it can be read at a glance. */
export const ids = (words: string): string[] => words.trim().split(/\s+/);
