import { OPEN_DAMAGE } from "../fixed.ts";
import { percent, scale } from "../numbers.ts";
import { fightOf, type View } from "../turn.ts";
import type { Fighter } from "../types/index.ts";
import { boostOf, multiplied } from "./bonuses.ts";
import { factorOf, isFoe, isUnhurtHero, statOf } from "./fighter.ts";
import type { Occasion } from "./occasion.ts";

export type HitOccasion = Occasion & { readonly other: Fighter };

/** The hit's damage before any parry or shield. It changes nothing, so intents are made with it. */
export function aim(view: View, occasion: HitOccasion, share: number): number {
  const { self, other } = occasion;
  const fight = fightOf(view);
  const bonus = percent(factorOf(view, self, "damage"), Math.max(0, 100 + boostOf(view, occasion)));
  let situation = 100;
  if (isFoe(self)) {
    situation = percent(100 + fight.fury, fight.stance === "open" ? OPEN_DAMAGE : 100);
    situation = percent(situation, factorOf(view, other, "frailty"));
  } else if (isFoe(other) && other.broken) situation = view.content.tunables.combat.brokenDamage;
  const force = statOf(view, self, "power") * share * bonus * situation;
  const damage = Math.max(1, scale(force, 1, factorOf(view, other, "defence") * 100 * 100));
  if (isFoe(other)) return multiplied(view, occasion, damage);
  // Nothing kills the hero from full health in one blow, and the intent must already say so.
  // Once fury has doubled the blows the figure is let grow, or a large enough shield would hold for ever.
  return isUnhurtHero(other) && fight.fury < 100 ? Math.min(damage, other.maxHealth - 1) : damage;
}
