import { heroStatsOf } from "../growth/hero-stats.ts";
import { entry, withCount } from "../lookup.ts";
import { percent, sum } from "../numbers.ts";
import { fightOf, type Handler, type Turn, type View } from "../turn.ts";
import type { CommandOf } from "../types/index.ts";
import { foeById, isAlive, isStunned, livingFoes, statOf } from "./fighter.ts";
import { lineUp } from "./foes-turn.ts";
import { strike } from "./hit.ts";
import { intentOf, threatOf } from "./intent.ts";
import { playFoes } from "./round.ts";
import { fire, operate, stagger } from "./triggers.ts";
import { changeEnergy, shield } from "./vitals.ts";

/** Energy spent, or gained when negative. No discount makes a skill free. */
export function costOf(view: View, skill: string): number {
  const { cost } = entry(view.content.skills, skill);
  return cost > 0 ? Math.max(1, cost + statOf(view, view.state.hero, "cost")) : cost;
}

/** Strike, Brace, the gear's skills, then the supplies in stock. */
export function actionsOf({ content, state }: View): string[] {
  return [...heroStatsOf(content, state.hero.build).skills, ...Object.keys(state.hero.supplies)];
}

/** A shield lasts one round: a foe's old one goes after the hero's action, and one just raised stays. */
function dropOldShields(turn: Turn): void {
  for (const foe of fightOf(turn).foes) {
    if (foe.shield === 0) continue;
    const raised = turn.events.map((e) =>
      e.type === "shielded" && e.who === foe.id ? e.amount : 0,
    );
    foe.shield = Math.min(foe.shield, sum(raised));
  }
}

/** The hero's half of a round, up to the moment when the foes' blows are fixed. */
export function playAction(turn: Turn, { skill: id, target }: CommandOf<"act">): void {
  const { hero } = turn.state;
  const fight = fightOf(turn);
  const skill = entry(turn.content.skills, id);
  const source = { kind: "skill", id } as const;
  const scene = { self: hero, other: foeById(turn, target), skill: id };

  fight.stance = skill.stance;
  fight.counter = skill.counter ?? 0;
  if (skill.tags.includes("supply")) {
    hero.supplies = withCount(hero.supplies, id, entry(hero.supplies, id) - 1);
  }
  turn.log({ type: "acted", skill: id, target });
  changeEnergy(turn, -costOf(turn, id));

  const { hit } = skill;
  for (let i = 0; hit && i < (hit.times ?? 1); i++) {
    // A flurry that outlasts its target carries on into the next.
    const lone = isAlive(scene.other) ? [scene.other] : livingFoes(turn).slice(0, 1);
    for (const other of hit.all ? livingFoes(turn) : lone) {
      if (!isAlive(other) || !isAlive(hero)) continue;
      strike(turn, { self: hero, other, skill: id }, hit.percent, source);
      if (hit.stagger) stagger(turn, other, hit.stagger);
    }
  }
  if (skill.blocks) {
    const threat = sum(livingFoes(turn).map((foe) => threatOf(intentOf(turn, foe))));
    shield(turn, hero, percent(threat, skill.blocks));
  }
  if (isAlive(hero)) operate(turn, skill.effects ?? [], scene, source);
  fire(turn, "act", scene);

  dropOldShields(turn);
  lineUp(turn);
}

export const act: Handler<CommandOf<"act">> = {
  refuse(view, { skill, target }) {
    const { content, state } = view;
    if (state.phase.kind !== "action") return "notNow";
    if (!livingFoes(view).some((foe) => foe.id === target)) return "noSuchThing";
    if (!actionsOf(view).includes(skill)) {
      return Object.hasOwn(content.supplies, skill) ? "noneLeft" : "noSuchThing";
    }
    const needsWits = entry(content.skills, skill).tags.includes("skill");
    if (needsWits && isStunned(view, state.hero)) return "stunned";
    return costOf(view, skill) > fightOf(view).energy ? "noEnergy" : null;
  },
  apply(turn, command) {
    playAction(turn, command);
    playFoes(turn);
  },
};
