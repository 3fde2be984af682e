import { windowsOf } from "./fight/timing.ts";
import { ASSIST_WIDTHS } from "./fixed.ts";
import { atEase } from "./growth/build.ts";
import { withCount } from "./lookup.ts";
import { modeOf } from "./modes/table.ts";
import type { Handler } from "./turn.ts";
import type { CommandOf } from "./types/index.ts";

// What settings and the profile hand to a run. They enter as commands, so a replay needs nothing else.

export const assist: Handler<CommandOf<"assist">> = {
  refuse: (_view, { assists }) => (ASSIST_WIDTHS.includes(assists.widen) ? null : "noSuchThing"),
  apply(turn, { assists: { widen, noTiming, autoEquip } }) {
    const { state } = turn;
    state.assists = { widen, noTiming, autoEquip };
    if (state.phase.kind !== "parry") return;
    state.phase = { kind: "parry", attack: { ...state.phase.attack, windows: windowsOf(turn) } };
  },
};

export const claim: Handler<CommandOf<"claim">> = {
  refuse(view, { gems, supplies }) {
    if (!modeOf(view.state).claimsRewards || !atEase(view)) return "notNow";
    const counted = [gems, ...Object.values(supplies)].every((n) => Number.isInteger(n) && n >= 0);
    const known = Object.keys(supplies).every((id) => Object.hasOwn(view.content.supplies, id));
    return counted && known ? null : "noSuchThing";
  },
  apply(turn, { gems, supplies }) {
    // Already earned, so neither a repeat attempt's lower pay nor a full pouch touches it.
    const { hero, spoils } = turn.state;
    hero.gems += gems;
    // An achievement is paid just after the win that earned it, and belongs in that win's sum.
    turn.state.spoils = { ...spoils, gems: spoils.gems + gems };
    for (const [id, count] of Object.entries(supplies)) {
      hero.supplies = withCount(hero.supplies, id, (hero.supplies[id] ?? 0) + count);
    }
    turn.emit({ type: "gained", gold: 0, xp: 0, gems });
  },
};
