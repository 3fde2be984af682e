import { MOST_ENERGY, START_ENERGY } from "../fixed.ts";
import { nth } from "../lookup.ts";
import { clamp, scale } from "../numbers.ts";
import { foeOf } from "../rivals/carried.ts";
import { fightOf, type Turn, type View } from "../turn.ts";
import type { FightKind, Moment, Outcome, Pack, Stakes } from "../types/index.ts";
import { standDown } from "./companions.ts";
import { isAlive, livingFoes, statOf } from "./fighter.ts";
import { playNextFoe } from "./foes-turn.ts";
import { chooseMove, muster } from "./muster.ts";
import { isRewritten } from "./nature.ts";
import { fire } from "./triggers.ts";
import { changeEnergy, fadeStatuses } from "./vitals.ts";

/** Null while the fight goes on. Summons don't outlast their master, and the hero wins a tie. */
export function outcomeOf(view: View): Outcome | null {
  if (fightOf(view).foes.every((foe) => foe.summoned || !isAlive(foe))) return "won";
  return isAlive(view.state.hero) ? null : "lost";
}

function fireForAll(turn: Turn, moment: Moment): void {
  for (const self of [turn.state.hero, ...livingFoes(turn)]) {
    if (!outcomeOf(turn)) fire(turn, moment, { self });
  }
}

export function beginRound(turn: Turn): void {
  const { content, state } = turn;
  const fight = fightOf(turn);
  const { furyFrom, furyPerRound } = content.tunables.fights[fight.kind];
  fight.round++;
  state.tally.rounds++;
  fight.fury = Math.max(0, fight.round - furyFrom) * furyPerRound;
  fight.stance = "steady";
  fight.counter = 0;
  fight.waiting = [];
  fight.spentInRound = [];
  fight.parriedInRound = false;
  fight.healedInRound = 0;
  fight.actions = 0;
  if (!isRewritten(turn, "shieldLasts")) state.hero.shield = 0;
  standDown(turn);
  for (const foe of livingFoes(turn)) {
    foe.aimed = 0;
    if (foe.move === null) chooseMove(turn, foe);
  }
  state.phase = { kind: "action" };
  if (fight.round === 1) turn.emit({ type: "fightBegun", kind: fight.kind });
  turn.log({ type: "roundBegun", round: fight.round });
  if (fight.round === 1) fireForAll(turn, "fightStart");
  else changeEnergy(turn, 1);
  fireForAll(turn, "roundStart");
}

/** A mode that draws its Warden out gives more to last the fight, and so does a foe of many blows. */
function perfectsToChoose(view: View, kind: FightKind, { foes }: Pack): number {
  const { content, state } = view;
  const length = kind === "warden" ? state.leg.wardenHealth : 100;
  const { chosenPerfects = 100 } = foeOf(view, nth(foes, 0));
  return scale(content.tunables.fights[kind].chosenPerfects, length * chosenPerfects, 100 * 100);
}

export function beginFight(
  turn: Turn,
  kind: FightKind,
  pack: Pack,
  mark: string | null = null,
  stakes: Stakes = {},
): void {
  const { state } = turn;
  state.fight = {
    kind,
    stakes,
    foes: muster(turn, kind, pack, mark),
    round: 0,
    energy: clamp(START_ENERGY + statOf(turn, state.hero, "startEnergy"), 0, MOST_ENERGY),
    stance: "steady",
    counter: 0,
    fury: 0,
    actions: 0,
    actionsOwed: 0,
    lastSkill: null,
    waiting: [],
    spentInRound: [],
    spentInFight: [],
    parriedInRound: false,
    healedInRound: 0,
    streak: 0,
    chosenPerfects: state.leg.chosenPerfects ?? perfectsToChoose(turn, kind, pack),
    secondWinds: 0,
    blows: 0,
    parries: 0,
    perfects: 0,
    skills: 0,
    braces: 0,
    breaks: 0,
    dealt: 0,
    taken: 0,
    log: [],
  };
  beginRound(turn);
}

/** Runs the foes' phase on to the next blow to parry, the hero's next turn or the fight's end. */
export function playFoes(turn: Turn): void {
  const { state } = turn;
  const fight = fightOf(turn);
  while (fight.waiting.length > 0 && state.phase.kind !== "parry" && !outcomeOf(turn)) {
    playNextFoe(turn);
  }
  if (state.phase.kind === "parry" || outcomeOf(turn)) return;
  fireForAll(turn, "roundEnd");
  if (outcomeOf(turn)) return;
  for (const fighter of [state.hero, ...livingFoes(turn)]) fadeStatuses(turn, fighter);
  beginRound(turn);
}
