import { FALL_GOLD_LOSS, MOST_SECOND_WINDS } from "../fixed.ts";
import { oweFork } from "../growth/forks.ts";
import { entry } from "../lookup.ts";
import { modeOf } from "../modes/table.ts";
import { percent } from "../numbers.ts";
import { isFighting } from "../phase.ts";
import { hardshipOf } from "../pilgrimage/nights.ts";
import { burnFlame } from "../road/lane.ts";
import { beginLeg, endRun } from "../road/leg.ts";
import { showFinds, walkOn } from "../road/walk-on.ts";
import { flagOf, isMet, raiseFlags, standpointOf } from "../story/flags.ts";
import { fightOf, type Handler, type Turn, type View } from "../turn.ts";
import type { CommandOf } from "../types/index.ts";
import { livingFoes } from "./fighter.ts";
import { beginRound, outcomeOf } from "./round.ts";
import { cleanse } from "./vitals.ts";
import { isSweep, payWinnings, triumph } from "./winnings.ts";

function sheathe({ content, state: { hero } }: Turn): void {
  hero.shield = 0;
  hero.statuses = Object.fromEntries(
    Object.entries(hero.statuses).filter(([id]) => entry(content.statuses, id).lingers),
  );
}

function dismissSummons(turn: Turn): void {
  for (const foe of livingFoes(turn)) {
    foe.health = 0;
    foe.move = null;
    turn.log({ type: "slain", who: foe.id });
  }
}

function win(turn: Turn): void {
  const { state } = turn;
  const { kind, taken } = fightOf(turn);
  state.hero.health = Math.max(1, state.hero.health);
  dismissSummons(turn);
  sheathe(turn);
  state.spoils = { ...state.spoils, flawless: taken === 0, sweep: isSweep(turn) };
  turn.log({ type: "won" });
  if (!modeOf(state).endsWith(kind, turn)) payWinnings(turn);
  if (kind !== "warden" || !modeOf(state).hasStory) return moveOn(turn);
  const { lastWarden } = turn.content.story;
  const warden = state.leg.warden === "keeper" ? lastWarden : state.leg.warden;
  raiseFlags(turn, [flagOf("beaten", warden)]);
  if (warden === lastWarden) state.phase = { kind: "ending" };
  else moveOn(turn);
}

function moveOn(turn: Turn): void {
  const { kind } = fightOf(turn);
  if (modeOf(turn.state).endsWith(kind, turn)) return endRun(turn, "won");
  if (kind === "warden") return triumph(turn);
  oweFork(turn);
  showFinds(turn, "fight");
}

/** Chooses how the story ends. The run then goes on as after any Warden. */
export const end: Handler<CommandOf<"end">> = {
  refuse(view, { ending }) {
    const { endings } = view.content.story;
    if (view.state.phase.kind !== "ending") return "notNow";
    if (!Object.hasOwn(endings, ending)) return "noSuchThing";
    return isMet(standpointOf(view), endings[ending]?.needs) ? null : "barred";
  },
  apply(turn, { ending }) {
    raiseFlags(turn, [flagOf("ending", ending)]);
    turn.emit({ type: "endingChosen", ending });
    moveOn(turn);
  },
};

function fall(turn: Turn): void {
  turn.state.phase = { kind: "fallen" };
  turn.log({ type: "fell" });
  if (!modeOf(turn.state).risesAgain) endRun(turn, "lost");
}

/** Ends the fight if it has been decided. Any command may decide one, so every step closes with this. */
export function settleFight(turn: Turn): void {
  while (isFighting(turn.state.phase)) {
    const outcome = outcomeOf(turn);
    if (!outcome) return;
    if (outcome === "won") win(turn);
    else fall(turn);
  }
}

export const flee: Handler<CommandOf<"flee">> = {
  refuse(view) {
    if (view.state.phase.kind !== "action") return "notNow";
    const { kind } = fightOf(view);
    const isCornered = kind === "warden" || modeOf(view.state).endsWith(kind, view);
    return isCornered || hardshipOf(view.content, view.state.mode).noFlight ? "noEscape" : null;
  },
  apply(turn) {
    sheathe(turn);
    turn.log({ type: "fled" });
    burnFlame(turn);
    walkOn(turn);
  },
};

function secondWindPrice(view: View): number {
  return view.content.tunables.fall.secondWindGems * (fightOf(view).secondWinds + 1);
}

export const secondWind: Handler<CommandOf<"secondWind">> = {
  refuse(view) {
    if (view.state.phase.kind !== "fallen") return "notNow";
    if (fightOf(view).secondWinds >= MOST_SECOND_WINDS) return "noneLeft";
    return secondWindPrice(view) > view.state.hero.gems ? "noGems" : null;
  },
  apply(turn) {
    const { hero } = turn.state;
    hero.gems -= secondWindPrice(turn);
    fightOf(turn).secondWinds++;
    hero.health = percent(hero.maxHealth, turn.content.tunables.fall.secondWindHealth);
    turn.state.phase = { kind: "action" };
    turn.log({ type: "revived" });
    cleanse(turn, hero);
    beginRound(turn);
  },
};

export function fallGoldLoss({ state }: View): number {
  return percent(state.hero.gold, FALL_GOLD_LOSS);
}

export const wake: Handler<CommandOf<"wake">> = {
  refuse: ({ state }) => (state.phase.kind === "fallen" ? null : "notNow"),
  apply(turn) {
    const { state } = turn;
    state.hero.gold -= fallGoldLoss(turn);
    state.tally.falls++;
    state.owed = state.owed.filter((owed) => owed.kind === "boon" && owed.from === "lasting");
    beginLeg(turn, state.leg.number, state.leg.attempt + 1);
    walkOn(turn);
  },
};
