import { MOST_ACTIONS, MOST_BLOCKED } from "../fixed.ts";
import { heroStatsOf } from "../growth/hero-stats.ts";
import { changeFlame } from "../growth/reward.ts";
import { entry, withCount } from "../lookup.ts";
import { percent, scale, sum } from "../numbers.ts";
import { fightOf, type Handler, type Turn, type View } from "../turn.ts";
import type { CommandOf, Skill } from "../types/index.ts";
import { type HitOccasion } from "./aim.ts";
import { factorOf, foeById, isAlive, isStunned, livingFoes } from "./fighter.ts";
import { lineUp } from "./foes-turn.ts";
import { intentOf, threatOf } from "./intent.ts";
import { isBarred, rewritesOf } from "./nature.ts";
import { read } from "./occasion.ts";
import { bloodPrice, costOf, flameCostOf } from "./price.ts";
import { outcomeOf, playFoes } from "./round.ts";
import { fire, operate, stagger, strike } from "./triggers.ts";
import { changeEnergy, shield, spendHealth } from "./vitals.ts";

/** The basic actions, the skills in hand, then the supplies in stock. */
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

function pay(turn: Turn, id: string, { tags, forks }: Skill): void {
  const { hero } = turn.state;
  const fight = fightOf(turn);
  const blood = Math.min(bloodPrice(turn, id) ?? 0, hero.health - 1);
  const flame = flameCostOf(turn, id);
  if (flame > 0) changeFlame(turn, -flame);
  else changeEnergy(turn, -costOf(turn, id));
  if (blood > 0) spendHealth(turn, blood, { kind: "skill", id });
  if (tags.includes("supply"))
    hero.supplies = withCount(hero.supplies, id, entry(hero.supplies, id) - 1);
  if (forks) hero.uses = withCount(hero.uses, id, (hero.uses[id] ?? 0) + 1);
  if (tags.includes("skill")) fight.skills++;
  if (tags.includes("brace")) fight.braces++;
}

export function timesOf(view: View, { hit }: Skill): number {
  return hit?.per ? read(view, { self: view.state.hero }, hit.per) : (hit?.times ?? 1);
}

function perform(turn: Turn, occasion: HitOccasion & { skill: string }, skill: Skill): void {
  const { hero } = turn.state;
  const source = { kind: "skill", id: occasion.skill } as const;
  const { hit } = skill;
  const times = timesOf(turn, skill);
  for (let i = 0; hit && i < times; i++) {
    // A flurry that outlasts its target carries on into the next.
    const lone = isAlive(occasion.other) ? [occasion.other] : livingFoes(turn).slice(0, 1);
    for (const other of hit.all ? livingFoes(turn) : lone) {
      if (!isAlive(other) || !isAlive(hero)) continue;
      strike(turn, { ...occasion, other }, hit.percent + i * (hit.rise ?? 0), source);
      if (hit.stagger) stagger(turn, other, hit.stagger);
    }
  }
  if (skill.blocks) {
    const threat = sum(livingFoes(turn).map((foe) => threatOf(intentOf(turn, foe))));
    // Each share is of what is still unshielded, and never all of it, so that bracing alone outlasts no fury.
    const most = scale(MOST_BLOCKED, 100, factorOf(turn, hero, "shield"));
    shield(turn, hero, percent(Math.max(0, threat - hero.shield), Math.min(most, skill.blocks)));
  }
  if (isAlive(hero)) operate(turn, skill.operations ?? [], occasion, source);
  fire(turn, "act", occasion);
}

/** One action of the hero's. False if another is owed; otherwise the foes' blows are now fixed. */
export function playAction(turn: Turn, { skill: id, target }: CommandOf<"act">): boolean {
  const fight = fightOf(turn);
  const skill = entry(turn.content.skills, id);
  const spent = Math.max(0, costOf(turn, id));
  const occasion = { self: turn.state.hero, other: foeById(turn, target), skill: id, spent };

  // An earlier action of the round that set a stance keeps it through one that sets none.
  if (fight.actions++ === 0 || skill.stance !== "steady") {
    fight.stance = rewritesOf(turn, "stance").at(-1)?.stance ?? skill.stance;
    fight.counter = skill.counter ?? 0;
  }
  turn.log({ type: "acted", skill: id, target });
  pay(turn, id, skill);
  const repeats = rewritesOf(turn, "twice").filter(({ tag }) => skill.tags.includes(tag)).length;
  for (let time = 0; time <= repeats && !outcomeOf(turn); time++) perform(turn, occasion, skill);
  fight.lastSkill = id;

  if (fight.actionsOwed > 0 && fight.actions < MOST_ACTIONS && !outcomeOf(turn)) {
    fight.actionsOwed--;
    turn.emit({ type: "actsAgain" });
    return false;
  }
  dropOldShields(turn);
  lineUp(turn);
  return true;
}

/** The action with which this hero braces, if it has one that it may use. */
export function braceOf(view: View): string | undefined {
  return actionsOf(view).find((skill) => {
    const { tags } = entry(view.content.skills, skill);
    return tags.includes("brace") && !isBarred(view, tags);
  });
}

export const act: Handler<CommandOf<"act">> = {
  refuse(view, { skill, target }) {
    const { content, state } = view;
    if (state.phase.kind !== "action") return "notNow";
    if (!livingFoes(view).some((foe) => foe.id === target)) return "noSuchThing";
    if (!actionsOf(view).includes(skill)) {
      return Object.hasOwn(content.supplies, skill) ? "noneLeft" : "noSuchThing";
    }
    const { tags } = entry(content.skills, skill);
    if (isBarred(view, tags)) return "barred";
    if (tags.includes("skill") && isStunned(view, state.hero)) return "stunned";
    if (timesOf(view, entry(content.skills, skill)) === 0) return "nothingBanked";
    const blood = bloodPrice(view, skill);
    if (blood === null) return flameCostOf(view, skill) > 0 ? "noFlame" : "noEnergy";
    return blood >= state.hero.health ? "noHealth" : null;
  },
  apply(turn, command) {
    if (playAction(turn, command)) playFoes(turn);
  },
};
