import { act } from "./fight/act.ts";
import { end, flee, secondWind, settleFight, wake } from "./fight/ending.ts";
import { parry } from "./fight/parry.ts";
import { equip, unequip } from "./growth/bag.ts";
import { keep } from "./growth/lasting.ts";
import { sell } from "./growth/selling.ts";
import { train, trainAgain, unlearn } from "./growth/talents.ts";
import { carry, ready, trophy } from "./growth/trophies.ts";
import { modeOf } from "./modes/table.ts";
import { assist, claim } from "./outside.ts";
import { noteHardestHit } from "./pilgrimage/chronicle.ts";
import { way } from "./pilgrimage/crossroads.ts";
import { invite } from "./rivals/guest.ts";
import { lane } from "./road/lane.ts";
import { endRun, replan } from "./road/leg.ts";
import { ascend, boon, fork, leave, pray, reroll, rest, temper } from "./road/stops.ts";
import { choose } from "./road/tale.ts";
import { buy, buyBack, upgrade, widenBag } from "./road/trader.ts";
import { type Handler, Turn, type View, type Witness } from "./turn.ts";
import type { Command, CommandOf, Content, GameEvent, Refusal, State } from "./types/index.ts";

export type Step =
  | { readonly state: State; readonly events: readonly GameEvent[] }
  | { readonly refused: Refusal };

const handlers: { readonly [Type in Command["type"]]: Handler<CommandOf<Type>> } = {
  act,
  ascend,
  assist,
  boon,
  buy,
  buyBack,
  carry,
  choose,
  claim,
  end,
  equip,
  flee,
  fork,
  invite,
  keep,
  lane,
  leave,
  parry,
  pray,
  ready,
  reroll,
  rest,
  secondWind,
  sell,
  temper,
  train,
  trainAgain,
  trophy,
  unequip,
  unlearn,
  upgrade,
  wake,
  way,
  widenBag,
};

function handlerOf(command: Command): Handler<Command> {
  return handlers[command.type];
}

/** Why the command would be refused, or null if it would be taken. */
export function refusalOf(view: View, command: Command): Refusal | null {
  if (!Object.hasOwn(handlers, command.type)) return "noSuchThing";
  return handlerOf(command).refuse(view, command);
}

/** Runs the rules on a copy, without asking whether they would refuse. */
export function carryOut(view: View, command: Command, witness?: Witness): Turn {
  const turn = new Turn(view, witness);
  const mode = modeOf(view.state);
  if (mode.live) replan(turn);
  handlerOf(command).apply(turn, command);
  noteHardestHit(turn);
  settleFight(turn);
  if (turn.state.phase.kind !== "ended" && mode.isSpent?.(turn)) endRun(turn, "lost");
  return turn;
}

/** Runs the rules until the player must next decide. The state given is never changed. */
export function step(content: Content, state: State, command: Command, witness?: Witness): Step {
  const view = { content, state };
  const refused = refusalOf(view, command);
  if (refused) return { refused };
  const turn = carryOut(view, command, witness);
  return { state: turn.state, events: turn.events };
}
