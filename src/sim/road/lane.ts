import { isRewritten } from "../fight/nature.ts";
import { beginFight } from "../fight/round.ts";
import { LANES, SAFE_FLAME } from "../fixed.ts";
import { changeFlame, grant, NO_SPOILS } from "../growth/reward.ts";
import { entry, nth } from "../lookup.ts";
import { dealAgain } from "../story/deal.ts";
import { payVisit } from "../story/visits.ts";
import type { Handler, Turn } from "../turn.ts";
import type { CommandOf, Encounter } from "../types/index.ts";
import { bendOf, lanesInReach } from "./bends.ts";
import { lookAhead } from "./leg.ts";
import { stockTrader } from "./trader.ts";
import { showFinds, walkOn } from "./walk-on.ts";

/** The price of a row passed without a fight: a flame, or health once the lantern is dark. */
export function burnFlame(turn: Turn): void {
  if (turn.state.flame <= SAFE_FLAME && isRewritten(turn, "flameLasts")) return;
  if (turn.state.flame > 0) changeFlame(turn, -1);
  else grant(turn, { health: -turn.content.tunables.road.darkBurn });
}

function meet(turn: Turn, encounter: Encounter): void {
  const { content, state } = turn;
  if ("pack" in encounter) {
    const mark = encounter.kind === "elite" ? encounter.mark : null;
    const { terms } = encounter.stakes ?? {};
    // The leg ends with its Warden, won or lost, and the handicap with it.
    if (terms)
      state.leg = { ...state.leg, rules: [...state.leg.rules, entry(content.terms, terms).rule] };
    if (encounter.kind === "warden") payVisit(turn);
    return beginFight(turn, encounter.kind, encounter.pack, mark, encounter.stakes);
  }
  if (encounter.kind === "chest" && encounter.mimic) {
    return beginFight(turn, "mimic", { foes: [content.mimic] });
  }
  burnFlame(turn);
  switch (encounter.kind) {
    case "chest":
      grant(turn, { drops: [{ atLeast: 1 }] });
      showFinds(turn, "chest");
      break;
    case "coins":
      grant(turn, { gold: encounter.gold });
      walkOn(turn);
      break;
    case "unknown":
      state.phase = { kind: "tale", tale: encounter.tale };
      break;
    case "trader":
      state.phase = { kind: "trader", wares: stockTrader(turn), sales: [], widenings: 0 };
      break;
    case "campfire":
    case "shrine":
      state.phase = { kind: encounter.kind };
  }
}

export const lane: Handler<CommandOf<"lane">> = {
  refuse(view, command) {
    const { state } = view;
    if (state.phase.kind !== "road") return "notNow";
    if (!LANES.includes(command.lane)) return "noSuchThing";
    const open = lanesInReach(view, state.lane, nth(state.ahead, 0));
    return open.includes(command.lane) ? null : "outOfReach";
  },
  apply(turn, command) {
    const { content, state } = turn;
    const encounter = nth(state.ahead, 0)[command.lane];
    const from = state.lane;
    state.fight = null;
    state.spoils = NO_SPOILS;
    state.lane = command.lane;
    state.row++;
    state.tally.rows++;
    state.distance += content.tunables.road.metresPerRow;
    state.ahead = state.ahead.slice(1);
    lookAhead(turn);
    // The row that has just come into view was dealt without knowing of the tale being entered.
    if (encounter.kind === "unknown") dealAgain(turn, (tale) => tale === encounter.tale);
    turn.emit({ type: "laneTaken", from, lane: command.lane, encounter });
    const { staying, crossing } = bendOf(turn);
    if (encounter.kind !== "warden")
      grant(turn, (from === command.lane ? staying : crossing) ?? {});
    meet(turn, encounter);
  },
};
