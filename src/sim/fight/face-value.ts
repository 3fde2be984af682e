import { entry } from "../lookup.ts";
import { percent, scale } from "../numbers.ts";
import type { View } from "../turn.ts";
import type { Fighter, Share, Stat } from "../types/index.ts";
import { factorOf, isFoe, statOf } from "./fighter.ts";
import { rewritesOf } from "./nature.ts";
import { amountOf } from "./occasion.ts";
import { faded } from "./vitals.ts";

// What a fighter's shares come to before anything that depends on the target or the moment:
// defence, a break, a trigger's bonus, a multiplier. None of it needs a fight.

/** The share in points, or null if only the moment can tell. */
export function faceValue(view: View, self: Fighter, share: Share): number | null {
  const isKnown = "of" in share && !share.on && ["power", "maxHealth"].includes(share.of);
  return isKnown ? amountOf(view, { self }, share) : null;
}

/** A hit for this percent of power. A foe's can only be for the hero, whose defence is counted. */
export function hitValue(view: View, self: Fighter, share: number): number {
  const heros = (stat: Stat): number => (isFoe(self) ? factorOf(view, view.state.hero, stat) : 100);
  const force = statOf(view, self, "power") * share * factorOf(view, self, "damage");
  return Math.max(1, scale(force, heros("frailty"), heros("defence") * 100 * 100));
}

/** Healing, a shield, stagger or a counter, after the fighter's bonus to it. */
export function withBonus(
  view: View,
  self: Fighter,
  stat: "healing" | "shield" | "stagger" | "counter",
  amount: number,
): number {
  return percent(amount, factorOf(view, self, stat));
}

export function neverFades(view: View, status: string): boolean {
  return (
    entry(view.content.statuses, status).fade === "never" ||
    rewritesOf(view, "lasts").some((rewrite) => rewrite.status === status)
  );
}

/** The stacks of a status that fades, at the end of each round until they are gone. */
export function stacksByRound({ content }: View, id: string, stacks: number): number[] {
  const status = entry(content.statuses, id);
  const rounds: number[] = [];
  for (let left = stacks; left > 0; left = faded(status, left)) rounds.push(left);
  return rounds;
}
