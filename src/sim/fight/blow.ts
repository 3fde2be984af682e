import { percent } from "../numbers.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { Blow, FoeInFight, Grade, Source } from "../types/index.ts";
import { factorOf, foeById, isAlive, livingFoes, moveOf } from "./fighter.ts";
import { fire, land, operate, stagger, strike } from "./triggers.ts";
import { changeEnergy } from "./vitals.ts";

export function isParried(grade: Grade | undefined): boolean {
  return grade === "perfect" || grade === "parry";
}

export function moveSource(foe: FoeInFight, move: string): Source {
  return { kind: "move", id: `${foe.kind}-${move}` };
}

/** Percent of power that a Perfect would return now. */
export function counterShare(view: View): number {
  return percent(fightOf(view).counter, factorOf(view, view.state.hero, "counter"));
}

function rewardParry(turn: Turn, foe: FoeInFight, blow: number, grade: Grade): void {
  const fight = fightOf(turn);
  const { hero } = turn.state;
  if (!fight.parriedInRound) changeEnergy(turn, 1);
  fight.parriedInRound = true;
  fire(turn, "parry", { self: hero, other: foe, grade, blow });
  fire(turn, "parry", { self: foe, other: hero, grade, blow });
  if (grade !== "perfect") return;
  if (fight.counter > 0 && isAlive(foe)) {
    const source = { kind: "counter", id: "counter" } as const;
    strike(turn, { self: hero, other: foe }, counterShare(turn), source);
  }
  stagger(turn, foe, turn.content.tunables.combat.perfectStagger);
}

/** The free blow for a move met with all Perfects. If that foe has fallen, the next takes it. */
export function finish(turn: Turn, id: number): void {
  const { hero } = turn.state;
  const other = [foeById(turn, id), ...livingFoes(turn)].find(isAlive);
  if (!other) return;
  const share = percent(turn.content.tunables.combat.finisher, factorOf(turn, hero, "finisher"));
  turn.log({ type: "finisher", target: other.id });
  strike(turn, { self: hero, other }, share, { kind: "finisher", id: "finisher" });
  fire(turn, "finisher", { self: hero, other });
}

/** Lands one of a foe's blows. An unparryable one has no grade. */
export function landBlow(turn: Turn, blow: Blow, grade?: Grade): void {
  const { hero } = turn.state;
  const foe = foeById(turn, blow.foe);
  // A Perfect is never touched, so it spends no shield and sets off nothing that a hit would.
  if (grade === "perfect") return rewardParry(turn, foe, blow.damage, grade);
  const move = moveOf(turn, foe, blow.move);
  const source = moveSource(foe, blow.move);
  const damage = land(turn, { self: foe, other: hero, grade }, blow.damage, source);
  if (!isAlive(hero)) return;
  if (grade && isParried(grade)) rewardParry(turn, foe, blow.damage, grade);
  else if (damage > 0 && isAlive(foe) && move.intent === "attack") {
    const occasion = { self: foe, other: hero, grade, damage, blow: blow.damage };
    operate(turn, move.afflicts ?? [], occasion, source);
  }
}
