import { MOST_BLOWS, PARRY } from "../fixed.ts";
import { foeOf } from "../rivals/carried.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { Blow, FoeInFight } from "../types/index.ts";
import { landBlow, moveSource } from "./blow.ts";
import { foeById, isAlive, livingFoes, moveOf } from "./fighter.ts";
import { aimMove, isHeldBack, rhythmOf } from "./intent.ts";
import { windowsOf } from "./timing.ts";
import { fire, operate } from "./triggers.ts";

/** Fixes who moves, in what order and how hard. */
export function lineUp(turn: Turn): void {
  const speedOf = (foe: FoeInFight): number => foeOf(turn, foe.kind).speed;
  const foes = livingFoes(turn).toSorted((a, b) => speedOf(b) - speedOf(a) || a.id - b.id);
  for (const foe of foes) foe.aimed = aimMove(turn, foe);
  fightOf(turn).waiting = foes.map((foe) => foe.id);
}

/** Whether its move is one plain blow that can run together with its neighbours'. */
function joinsVolley(view: View, foe: FoeInFight): boolean {
  const rhythm = rhythmOf(view, foe);
  if (!rhythm || rhythm.unparryable || isHeldBack(view, foe)) return false;
  const isPlain = rhythm.blows.length === 1 && rhythm.blows[0]?.style === "plain";
  return isPlain && foeOf(view, foe.kind).archetype === "swarm";
}

/** Announces the foe's move, spends it, and returns its blows. */
function commit(turn: Turn, foe: FoeInFight, id: string): Blow[] {
  const move = moveOf(turn, foe, id);
  const occasion = { self: foe, other: turn.state.hero };
  let free = 0;
  const blows = (rhythmOf(turn, foe)?.blows ?? []).map(({ after, style }) => {
    const at = free + after;
    free = style === "beam" ? at + PARRY.beam : at;
    return { foe: foe.id, move: id, damage: foe.aimed, at, style };
  });
  foe.move = null;
  foe.faltersAt = 0;
  foe.broken = false;
  turn.log({ type: "moved", who: foe.id, move: id, intent: move.intent });
  if (move.intent === "attack") fire(turn, "aim", occasion);
  else operate(turn, move.operations, occasion, moveSource(foe, id));
  fire(turn, "act", occasion);
  return blows;
}

/** Six small wind-ups would be a long wait, so a swarm strikes in runs. */
function joinVolley(turn: Turn, first: Blow): Blow[] {
  const fight = fightOf(turn);
  const blows = [first];
  for (const id of fight.waiting) {
    const foe = foeById(turn, id);
    if (isAlive(foe)) {
      if (blows.length === MOST_BLOWS || foe.move === null || !joinsVolley(turn, foe)) break;
      const at = first.at + blows.length * turn.content.tunables.combat.volleyGap;
      blows.push(...commit(turn, foe, foe.move).map((blow) => ({ ...blow, at })));
    }
    fight.waiting = fight.waiting.slice(1);
  }
  return blows;
}

/** The dead never act, and a foe broken part-way through its move loses the rest of it. */
export function stillComing(view: View, blows: readonly Blow[]): Blow[] {
  return blows.filter((blow) => {
    const foe = foeById(view, blow.foe);
    return isAlive(foe) && !foe.postponed && isAlive(view.state.hero);
  });
}

/** Plays the next waiting foe. If its blows can be parried, the phase becomes `parry`. */
export function playNextFoe(turn: Turn): void {
  const fight = fightOf(turn);
  const [id = 0, ...rest] = fight.waiting;
  const foe = foeById(turn, id);
  fight.waiting = rest;
  if (!isAlive(foe)) return;
  if (foe.move === null) {
    // A foe that has given its move up has lost the round that a break would have cost it.
    foe.postponed = false;
    return;
  }
  if (isHeldBack(turn, foe)) {
    foe.postponed = false;
    turn.log({ type: "postponed", who: foe.id });
    return;
  }

  const unparryable = rhythmOf(turn, foe)?.unparryable;
  const leadsVolley = joinsVolley(turn, foe);
  const own = commit(turn, foe, foe.move);
  if (unparryable) {
    for (const blow of own) {
      if (stillComing(turn, [blow]).length === 0) return;
      turn.emit({ type: "lunged", who: foe.id, move: blow.move });
      landBlow(turn, blow);
    }
    return;
  }
  const blows = stillComing(turn, leadsVolley && own[0] ? joinVolley(turn, own[0]) : own);
  if (blows.length === 0) return;
  const attack = { blows, graded: 0, perfects: 0, total: blows.length, windows: windowsOf(turn) };
  turn.state.phase = { kind: "parry", attack };
}
