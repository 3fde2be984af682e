import { pick } from "../dice.ts";
import { MOST_FOES, SAFE_FLAME } from "../fixed.ts";
import { nth } from "../lookup.ts";
import { along, percent, scale } from "../numbers.ts";
import { foeOf } from "../rivals/carried.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { FightKind, FoeInFight, FoePhase, Pack } from "../types/index.ts";
import { livingFoes, moveOf } from "./fighter.ts";

/** The percent by which the Warden is stronger, for want of flame. */
export function wardenBoost({ content }: View, flame: number): number {
  return Math.max(0, SAFE_FLAME - flame) * content.tunables.road.wardenPerMissingFlame;
}

/** The percent by which the leg's foes are lifted, to follow the growth of builds. */
export function rampOf({ content, state }: View, stat: "health" | "power"): number {
  const ramp = content.tunables.foe.ramp[stat];
  return state.leg.ramp?.[stat] ?? nth(ramp, Math.min(state.leg.tier, ramp.length) - 1);
}

function newFoe(view: View, id: number, kind: string, health: number, power: number): FoeInFight {
  const { tunables } = view.content;
  const { tier, strength } = view.state.leg;
  const foe = foeOf(view, kind);
  const sized = (stat: "health" | "power", share: number): number => {
    const times = percent(foe[stat] * share, strength) * rampOf(view, stat);
    return Math.max(1, scale(along(tunables.foe[stat], tier), times, 100 * 100 * 100));
  };
  const maxHealth = sized("health", health);
  return {
    id,
    kind,
    health: maxHealth,
    maxHealth,
    shield: 0,
    statuses: {},
    power: sized("power", power),
    summoned: false,
    mark: null,
    phase: 0,
    cursor: 0,
    move: null,
    aimed: 0,
    faltersAt: 0,
    stagger: 0,
    poise: foe.poise,
    broken: false,
    postponed: false,
  };
}

/** The pack as it would stand in a fight begun now. An elite's mark goes on its leader. */
export function muster(view: View, kind: FightKind, pack: Pack, mark: string | null): FoeInFight[] {
  const { content, state } = view;
  const tuning = content.tunables.fights[kind];
  const isWarden = kind === "warden";
  const strength = (pack.strength ?? 100) + (isWarden ? wardenBoost(view, state.flame) : 0);
  const might = (isWarden && state.leg.wardenMight) || { health: 100, power: 100 };
  const drawnOut = percent(
    percent(tuning.health, strength),
    isWarden ? state.leg.wardenHealth : 100,
  );
  const health = percent(drawnOut, might.health);
  const power = percent(percent(tuning.power, strength), might.power);
  return pack.foes.map((id, index) => {
    const foe = newFoe(view, index + 1, id, health, power);
    // Foes of one kind start at different places in their script, so a pack doesn't move as one.
    foe.cursor = pack.foes.slice(0, index).filter((earlier) => earlier === id).length;
    return index === 0 && mark ? { ...foe, mark } : foe;
  });
}

/** Bounds the list of foes, in which the dead stay. */
const MOST_EVER = 24;

/** The newcomer has no move until the next round, so it never strikes unannounced. */
export function summon(turn: Turn, kind: string): void {
  const { foes } = fightOf(turn);
  if (livingFoes(turn).length >= MOST_FOES || foes.length >= MOST_EVER) return;
  const foe = { ...newFoe(turn, foes.length + 1, kind, 100, 100), summoned: true };
  foes.push(foe);
  turn.log({ type: "summoned", who: foe.id });
}

function nextLine(turn: Turn, foe: FoeInFight, script: FoePhase["script"]): string {
  const line = nth(script, foe.cursor % script.length);
  foe.cursor = (foe.cursor + 1) % script.length;
  return typeof line === "string" ? line : pick(turn.die("combat"), line);
}

function isCharged(view: View, foe: FoeInFight, id: string): boolean {
  const move = moveOf(view, foe, id);
  return move.intent === "attack" && !!move.charged;
}

/** A charged blow needs its charge: one is passed over at a fight's start, and after a break. */
function nextMove(turn: Turn, foe: FoeInFight): string {
  const { round } = fightOf(turn);
  const { phases, onslaught } = foeOf(turn, foe.kind);
  const { script } = nth(phases, foe.phase);
  // It begins in the second round, and never comes between a charge and its blow.
  const isDue = foe.mark && (round - 2) % turn.content.tunables.combat.onslaughtEvery === 0;
  const upcoming = [nth(script, foe.cursor % script.length)].flat();
  if (onslaught && isDue && !foe.postponed && !upcoming.some((id) => isCharged(turn, foe, id)))
    return onslaught;
  const lacksCharge = foe.postponed || round === 1;
  let move = nextLine(turn, foe, script);
  for (let left = script.length; left > 1 && lacksCharge && isCharged(turn, foe, move); left--)
    move = nextLine(turn, foe, script);
  return move;
}

export function chooseMove(turn: Turn, foe: FoeInFight): void {
  foe.move = nextMove(turn, foe);
  const move = moveOf(turn, foe, foe.move);
  const resolve = move.intent === "attack" && move.resolve;
  foe.faltersAt = resolve ? Math.max(0, foe.health - percent(foe.maxHealth, resolve)) : 0;
}

/** What a break does to a foe that is gathering a blow, or about to let it go. */
export function loseCharge(turn: Turn, foe: FoeInFight): void {
  if (foe.move === null) return;
  const gathers = moveOf(turn, foe, foe.move).intent === "charge";
  if (gathers || isCharged(turn, foe, foe.move)) chooseMove(turn, foe);
}
