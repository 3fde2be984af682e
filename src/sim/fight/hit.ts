import { OPEN_DAMAGE } from "../fixed.ts";
import { percent, scale } from "../numbers.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { Fighter, Source } from "../types/index.ts";
import { factorOf, isAlive, isFoe, isUnhurtHero, statOf } from "./fighter.ts";
import type { Scene } from "./scene.ts";
import { aftermath, boostOf, fire } from "./triggers.ts";
import { wound } from "./vitals.ts";

// One pipeline for both sides: a hit is aimed, and then it lands.

export type HitScene = Scene & { readonly other: Fighter };

/** The hit's damage before any parry or shield. It changes nothing, so intents are made with it. */
export function aim(view: View, scene: HitScene, share: number): number {
  const { self, other } = scene;
  const fight = fightOf(view);
  const bonus = percent(factorOf(view, self, "damage"), Math.max(0, 100 + boostOf(view, scene)));
  let situation = 100;
  if (isFoe(self))
    situation = percent(100 + fight.fury, fight.stance === "open" ? OPEN_DAMAGE : 100);
  else if (isFoe(other) && other.broken) situation = view.content.tunables.combat.brokenDamage;
  const force = statOf(view, self, "power") * share * bonus * situation;
  const damage = Math.max(1, scale(force, 1, factorOf(view, other, "defence") * 100 * 100));
  // Nothing kills the hero from full health in one blow, and the intent must already say so.
  return isUnhurtHero(other) ? Math.min(damage, other.maxHealth - 1) : damage;
}

/** Lands an aimed hit and returns the health that it took. */
export function land(turn: Turn, scene: HitScene, blow: number, source: Source): number {
  const { self, other, skill, grade } = scene;
  const damage = wound(turn, other, self, blow, source, grade);
  aftermath(turn, other);
  fire(turn, "hit", { self, other, skill, grade, damage, blow });
  // A killing blow draws no thorns.
  if (isAlive(other))
    fire(turn, "struck", { self: other, other: self, skill, grade, damage, blow });
  return damage;
}

/** Aims, lets the `aim` triggers spend what they need, and lands. */
export function strike(turn: Turn, scene: HitScene, share: number, source: Source): void {
  const blow = aim(turn, scene, share);
  fire(turn, "aim", scene);
  if (isAlive(scene.other) && isAlive(scene.self)) land(turn, scene, blow, source);
}
