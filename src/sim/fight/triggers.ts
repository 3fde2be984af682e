import { changeFlame } from "../growth/reward.ts";
import { entry } from "../lookup.ts";
import { percent } from "../numbers.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { Fighter, Moment, Operation, Source } from "../types/index.ts";
import { factorOf, isAlive, isFoe, triggersOf } from "./fighter.ts";
import { loseCharge, summon } from "./muster.ts";
import type { Armed } from "./nature.ts";
import { amountOf, holds, type Scene, targetsOf } from "./scene.ts";
import { afflict, changeEnergy, cleanse, heal, shield, wound } from "./vitals.ts";

// Triggers run operations, and some operations (a kill, a break, a new phase) set off more triggers.

function isReady(view: View, scene: Scene, { trigger, key }: Armed): boolean {
  if (trigger.once) {
    const { spentInRound, spentInFight } = fightOf(view);
    const spent = trigger.once === "round" ? spentInRound : spentInFight;
    if (spent.includes(`${scene.self.id}/${key}`)) return false;
  }
  return trigger.if?.every((condition) => holds(view, scene, condition)) ?? true;
}

/** All conditions are read before any trigger runs, so one trigger can't arm another of its moment. */
function readyTriggers(view: View, moment: Moment, scene: Scene): readonly Armed[] {
  const armed = triggersOf(view, scene.self, moment);
  return armed.length === 0 ? armed : armed.filter((each) => isReady(view, scene, each));
}

/** The percentage points that the owner's `aim` triggers would add to a hit. It changes nothing. */
export function boostOf(view: View, scene: Scene): number {
  let boost = 0;
  for (const { trigger } of readyTriggers(view, "aim", scene)) {
    for (const operation of trigger.do) {
      if (operation.do === "boost") boost += amountOf(view, scene, operation.amount);
    }
  }
  return boost;
}

export function fire(turn: Turn, moment: Moment, scene: Scene): void {
  const fight = fightOf(turn);
  for (const armed of readyTriggers(turn, moment, scene)) {
    const { trigger, source, element } = armed;
    const key = `${scene.self.id}/${armed.key}`;
    if (!isAlive(scene.self) && moment !== "death") return;
    if (turn.running.includes(key)) continue;
    if (trigger.once === "round") fight.spentInRound = [...fight.spentInRound, key];
    if (trigger.once === "fight") fight.spentInFight = [...fight.spentInFight, key];
    turn.emit({ type: "fired", who: scene.self.id, source, element });
    turn.running.push(key);
    operate(turn, trigger.do, scene, source);
    turn.running.pop();
  }
}

export function operate(
  turn: Turn,
  operations: readonly Operation[],
  scene: Scene,
  source: Source,
): void {
  for (const operation of operations) {
    const amount = "amount" in operation ? amountOf(turn, scene, operation.amount) : 0;
    if (operation.do === "summon") summon(turn, operation.foe);
    else if (operation.do === "energy") changeEnergy(turn, amount);
    else if (operation.do === "flame") changeFlame(turn, amount);
    if (!("to" in operation)) continue;

    for (const target of targetsOf(turn, scene, operation.to)) {
      if (!isAlive(target)) continue;
      if (operation.do === "cleanse") cleanse(turn, target, operation.status);
      else if (operation.do === "status") afflict(turn, target, operation.status, amount);
      else if (amount <= 0) break;
      else if (operation.do === "heal") heal(turn, target, amount, source);
      else if (operation.do === "shield") shield(turn, target, amount);
      else if (operation.do === "stagger") stagger(turn, target, amount);
      else {
        wound(turn, target, scene.self, amount, source);
        aftermath(turn, target);
      }
    }
  }
}

/** What follows any loss of a foe's health: its death, or its next phase. */
export function aftermath(turn: Turn, who: Fighter): void {
  if (!isFoe(who)) return;
  const { hero, tally } = turn.state;
  if (!isAlive(who)) {
    who.move = null;
    if (!who.summoned) tally.kills++;
    turn.log({ type: "slain", who: who.id });
    fire(turn, "death", { self: who, other: hero });
    fire(turn, "kill", { self: hero, other: who });
    return;
  }
  const next = entry(turn.content.foes, who.kind).phases[who.phase + 1];
  if (!next || who.health * 100 > who.maxHealth * next.from) return;
  // The move already shown still comes; the new script starts with the round after.
  who.phase++;
  who.cursor = 0;
  turn.log({ type: "phased", who: who.id, phase: who.phase });
  operate(turn, next.onEnter ?? [], { self: who }, { kind: "foe", id: who.kind });
  if (isAlive(who)) aftermath(turn, who);
}

export function stagger(turn: Turn, foe: Fighter, offered: number): void {
  if (!isFoe(foe) || !isAlive(foe) || foe.broken) return;
  const { hero } = turn.state;
  const amount = percent(offered, factorOf(turn, hero, "stagger"));
  foe.stagger = Math.min(foe.poise, foe.stagger + amount);
  turn.emit({ type: "staggered", who: foe.id, amount });
  if (foe.stagger < foe.poise) return;

  foe.stagger = 0;
  foe.poise = percent(foe.poise, 100 + turn.content.tunables.combat.poiseGrowth);
  foe.broken = true;
  foe.postponed = true;
  loseCharge(turn, foe);
  turn.log({ type: "broken", who: foe.id });
  fire(turn, "break", { self: hero, other: foe });
  fire(turn, "break", { self: foe, other: hero });
}
