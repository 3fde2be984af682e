import { rhythmIn } from "../lookup.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { Attack, Blow, FoeInFight, Grade } from "../types/index.ts";
import { moveSource } from "./blow.ts";
import { foeById, isAlive, moveOf } from "./fighter.ts";
import { isRewritten } from "./nature.ts";
import { fire } from "./triggers.ts";

/** The skill that the hero would have from parrying this move whole, if any. */
export function plunderOf(view: View, foe: FoeInFight, move: string): string | null {
  if (!isRewritten(view, "steals")) return null;
  const { skills } = view.content;
  const { id } = moveSource(foe, move);
  if (skills[id]?.stolenFrom) return id;
  // A rival's moves are named for its skills, so it loses the skill itself.
  return (skills[move]?.cost ?? 0) > 0 ? move : null;
}

type Met = Pick<Attack, "graded" | "perfects"> & { readonly grade: Grade };

/** With no timing there are too few Perfects for every blow, so one stands for them all. */
function isWhole(view: View, blow: Blow, { graded, perfects, grade }: Met): boolean {
  const move = moveOf(view, foeById(view, blow.foe), blow.move);
  // A swarm's blows run together as one attack, but each is a move of its own.
  const isOne = "rhythm" in move && rhythmIn(view.content, move).blows.length === 1;
  if (view.state.assists.noTiming) return isOne ? grade === "perfect" : perfects > 0;
  return fightOf(view).streak >= (isOne ? 1 : graded);
}

/** Call it once the last blow of a foe's move has been met. */
export function trySteal(turn: Turn, blow: Blow, met: Met): void {
  const { hero } = turn.state;
  const foe = foeById(turn, blow.foe);
  const skill = plunderOf(turn, foe, blow.move);
  if (!skill || !isAlive(hero) || !isWhole(turn, blow, met)) return;
  if (hero.build.stolen !== skill) hero.build = { ...hero.build, stolen: skill };
  turn.log({ type: "stole", from: foe.id, skill });
  fire(turn, "steal", { self: hero, other: foe });
}
