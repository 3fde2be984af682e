import { FINISHER_BLOWS, GRADES } from "../fixed.ts";
import { nth } from "../lookup.ts";
import { fightOf, type Handler, type View } from "../turn.ts";
import type { Attack, CommandOf, Grade } from "../types/index.ts";
import { finish, isParried, landBlow } from "./blow.ts";
import { stillComing } from "./foes-turn.ts";
import { outcomeOf, playFoes } from "./round.ts";
import { trySteal } from "./theft.ts";
import { gradeOf } from "./timing.ts";

type Parry = CommandOf<"parry">;

function attackOf({ state: { phase } }: View): Attack {
  if (phase.kind !== "parry") throw new Error(`The ${phase.kind} phase has no attack.`);
  return phase.attack;
}

/** With no timing, a Riposte is the choice to spend a Perfect on the first blow that comes. */
function owesPerfect(view: View): boolean {
  const { stance, parriedInRound, chosenPerfects } = fightOf(view);
  return stance === "riposte" && !parriedInRound && chosenPerfects > 0;
}

export function gradeFor(view: View, { offset, release = offset, restarted }: Parry): Grade {
  if (view.state.assists.noTiming)
    return offset !== null || owesPerfect(view) ? "perfect" : "guard";
  const { windows, blows } = attackOf(view);
  const timed = blows[0]?.style === "beam" ? [offset, release] : [offset];
  const grade = nth(GRADES, Math.max(...timed.map((it) => GRADES.indexOf(gradeOf(windows, it)))));
  return grade === "perfect" && restarted ? "parry" : grade;
}

/** One command for each grade that the next blow can get, best first. */
export function parryChoices(view: View): Parry[] {
  const { perfect, parry, guard } = attackOf(view).windows;
  let offsets = [
    0,
    ...(parry > perfect ? [perfect + 1] : []),
    ...(guard > parry ? [-guard] : []),
    null,
  ];
  if (view.state.assists.noTiming) offsets = owesPerfect(view) ? [0] : [0, null];
  return offsets.map((offset) => ({ type: "parry", offset }));
}

export const parry: Handler<Parry> = {
  refuse(view, { offset, release }) {
    const { phase, assists } = view.state;
    if (phase.kind !== "parry") return "notNow";
    if (offset === null) return null;
    if (!Number.isFinite(offset) || !Number.isFinite(release ?? 0)) return "noSuchThing";
    return assists.noTiming && fightOf(view).chosenPerfects === 0 ? "noneLeft" : null;
  },
  apply(turn, command) {
    const { state } = turn;
    const { assists, tally } = state;
    const fight = fightOf(turn);
    const attack = attackOf(turn);
    const blow = nth(attack.blows, 0);
    const grade = gradeFor(turn, command);
    const graded = attack.graded + 1;
    const perfects = attack.perfects + Number(grade === "perfect");

    fight.blows++;
    tally.blows++;
    fight.streak = isParried(grade) ? fight.streak + 1 : 0;
    if (isParried(grade)) fight.parries++;
    if (grade === "perfect") {
      fight.perfects++;
      tally.perfects++;
      if (assists.noTiming) fight.chosenPerfects--;
    }
    if (assists.noTiming) tally.untimed = true;
    else if (assists.widen > 100) tally.widened = true;
    turn.log({ type: "graded", by: blow.foe, grade, blow: graded, of: attack.total });
    landBlow(turn, blow, grade);

    const blows = outcomeOf(turn) ? [] : stillComing(turn, attack.blows.slice(1));
    if (blows[0]?.foe !== blow.foe) trySteal(turn, blow, { graded, perfects, grade });
    const isFinished = blows.length === 0 && perfects === graded && graded >= FINISHER_BLOWS;
    if (isFinished && !outcomeOf(turn)) finish(turn, blow.foe);
    // What a theft sets off may fell or break a foe whose blow is still to come.
    const left = outcomeOf(turn) ? [] : stillComing(turn, blows);
    state.phase =
      left.length > 0
        ? { kind: "parry", attack: { ...attack, blows: left, graded, perfects } }
        : { kind: "action" };
    playFoes(turn);
  },
};
