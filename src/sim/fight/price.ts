import { entry } from "../lookup.ts";
import { percent } from "../numbers.ts";
import { fightOf, type View } from "../turn.ts";
import { statOf } from "./fighter.ts";
import { rewritesOf } from "./nature.ts";

/** Energy spent, or gained when negative. No discount makes a skill free. */
export function costOf(view: View, skill: string): number {
  const { cost } = entry(view.content.skills, skill);
  return cost > 0 ? Math.max(1, cost + statOf(view, view.state.hero, "cost")) : cost;
}

/** The flame that the skill burns in place of its energy. For most heroes it is 0. */
export function flameCostOf(view: View, skill: string): number {
  const [lamp] = rewritesOf(view, "flamePays");
  return lamp ? Math.ceil(Math.max(0, costOf(view, skill)) / lamp.energy) : 0;
}

/** The health that pays for what the hero is short of, or null where health can't. */
export function bloodPrice(view: View, skill: string): number | null {
  const [lamp] = rewritesOf(view, "flamePays");
  const held = lamp ? view.state.flame * lamp.energy : fightOf(view).energy;
  const short = costOf(view, skill) - held;
  if (short <= 0) return 0;
  const [pact] = rewritesOf(view, "bloodPays");
  return pact ? short * Math.max(1, percent(view.state.hero.maxHealth, pact.percent)) : null;
}
