import { nth } from "../lookup.ts";
import { walkOn } from "../road/walk-on.ts";
import type { Handler } from "../turn.ts";
import type { CommandOf } from "../types/index.ts";

export const way: Handler<CommandOf<"way">> = {
  refuse({ state: { phase } }, command) {
    if (phase.kind !== "crossroads") return "notNow";
    return phase.ways[command.way] ? null : "noSuchThing";
  },
  apply(turn, command) {
    const { state } = turn;
    const { phase, chronicle, leg } = state;
    if (phase.kind !== "crossroads" || !chronicle) return;
    const route = [...chronicle.route.slice(0, leg.number), nth(phase.ways, command.way)];
    state.chronicle = { ...chronicle, route };
    walkOn(turn);
  },
};
