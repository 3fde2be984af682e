import { rhythmIn } from "../lookup.ts";
import { Turn, type View } from "../turn.ts";
import type { AttackMove, FoeInFight, Move, Operation, Rhythm } from "../types/index.ts";
import { aim } from "./aim.ts";
import { foeById, isStunned, moveOf } from "./fighter.ts";
import { isRewritten } from "./nature.ts";
import { amountOf } from "./occasion.ts";
import { operate } from "./triggers.ts";

export interface Intent {
  /** The key of the move among the foe's own. */
  readonly id: string;
  readonly move: Move;
  /** For each blow. 0 unless it attacks. */
  readonly damage: number;
  readonly rhythm: Rhythm | null;
  /** Its afflictions or other operations, with each amount that is already known worked out. */
  readonly operations: readonly Operation[];
  /** The damage that would still make it give the move up, or 0 if none would. */
  readonly resolve: number;
  /** Broken or stunned: the move will wait a round. */
  readonly postponed: boolean;
}

export function isHeldBack(view: View, foe: FoeInFight): boolean {
  return foe.postponed || isStunned(view, foe);
}

/** The move that it will make next, if that is an attack. */
function nextAttack(view: View, foe: FoeInFight): AttackMove | null {
  const move = foe.move === null ? null : moveOf(view, foe, foe.move);
  return move?.intent === "attack" ? move : null;
}

export function rhythmOf(view: View, foe: FoeInFight): Rhythm | null {
  const attack = nextAttack(view, foe);
  const rhythm = attack && rhythmIn(view.content, attack);
  return rhythm?.unparryable && isRewritten(view, "parriesAll") ? { blows: rhythm.blows } : rhythm;
}

/** What each blow of its move would deal if the hero's turn ended now. */
export function aimMove(view: View, foe: FoeInFight): number {
  const attack = nextAttack(view, foe);
  return attack ? aim(view, { self: foe, other: view.state.hero }, attack.percent) : 0;
}

/** What a foe's own heal or shield really comes to, after its bonuses and its missing health. */
function triedOut(view: View, foe: FoeInFight, operation: Operation): number {
  const turn = new Turn(view);
  operate(turn, [operation], { self: foeById(turn, foe.id) }, { kind: "foe", id: foe.kind });
  const [event] = turn.events;
  return event && "amount" in event ? event.amount : 0;
}

function workedOut(view: View, foe: FoeInFight, operation: Operation): Operation {
  if (!("amount" in operation)) return operation;
  const { amount } = operation;
  const measure = typeof amount === "object" && "of" in amount && amount.of;
  if (measure === "damage" || measure === "blow") return operation;
  if ((operation.do === "heal" || operation.do === "shield") && operation.to === "self")
    return { ...operation, amount: triedOut(view, foe, operation) };
  return { ...operation, amount: amountOf(view, { self: foe }, amount) };
}

/** Null for a foe that has moved this round, has only just come, or is dead. */
export function intentOf(view: View, foe: FoeInFight): Intent | null {
  if (foe.move === null) return null;
  const move = moveOf(view, foe, foe.move);
  const operations = move.intent === "attack" ? (move.afflicts ?? []) : move.operations;
  return {
    id: foe.move,
    move,
    damage: foe.aimed || aimMove(view, foe),
    rhythm: rhythmOf(view, foe),
    operations: operations.map((operation) => workedOut(view, foe, operation)),
    resolve: foe.faltersAt && foe.health - foe.faltersAt,
    postponed: isHeldBack(view, foe),
  };
}

/** All its blows together, before any parry or shield. */
export function threatOf(intent: Intent | null): number {
  return intent?.rhythm && !intent.postponed ? intent.damage * intent.rhythm.blows.length : 0;
}
