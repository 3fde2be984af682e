import { MOST_DAMAGE } from "../fixed.ts";
import { percent } from "../numbers.ts";
import { fightOf, type View } from "../turn.ts";
import type { Moment } from "../types/index.ts";
import { triggersOf } from "./fighter.ts";
import type { Armed } from "./nature.ts";
import { amountOf, holds, type Occasion } from "./occasion.ts";

// Which triggers would fire, and what they would add to some damage. Nothing here changes anything.

/** Whether a trigger with one go in a round or a fight has had it. */
export function hasHadItsGo(view: View, { self }: Occasion, { trigger, key }: Armed): boolean {
  if (!trigger.once) return false;
  const { spentInRound, spentInFight } = fightOf(view);
  return (trigger.once === "round" ? spentInRound : spentInFight).includes(`${self.id}/${key}`);
}

function isReady(view: View, occasion: Occasion, armed: Armed): boolean {
  if (hasHadItsGo(view, occasion, armed)) return false;
  return armed.trigger.if?.every((condition) => holds(view, occasion, condition)) ?? true;
}

/** All conditions are read before any trigger runs, so one trigger can't arm another of its moment. */
export function readyTriggers(view: View, moment: Moment, occasion: Occasion): readonly Armed[] {
  const armed = triggersOf(view, occasion.self, moment);
  return armed.length === 0 ? armed : armed.filter((each) => isReady(view, occasion, each));
}

/** The percentage points that the owner's `aim` triggers would add to a hit. */
export function boostOf(view: View, occasion: Occasion): number {
  let boost = 0;
  for (const { trigger } of readyTriggers(view, "aim", occasion)) {
    for (const operation of trigger.do) {
      if (operation.do === "boost") boost += amountOf(view, occasion, operation.amount);
    }
  }
  return boost;
}

/** Damage to a foe after the hero's `deal` triggers, each of which multiplies the rest. */
export function multiplied(view: View, occasion: Occasion, damage: number): number {
  for (const { trigger } of readyTriggers(view, "deal", occasion)) {
    for (const operation of trigger.do) {
      if (operation.do !== "multiply") continue;
      const factor = 100 + amountOf(view, occasion, operation.amount);
      damage = Math.max(1, Math.min(MOST_DAMAGE, percent(damage, factor)));
    }
  }
  return Math.min(MOST_DAMAGE, damage);
}
