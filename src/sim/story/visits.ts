import { modeOf } from "../modes/table.ts";
import type { Turn } from "../turn.ts";
import { flagOf, isMet, raiseFlags, standpointOf } from "./flags.ts";

/** Brings the first traveller with a debt or a grudge to this Warden's fight. Each comes only once. */
export function payVisit(turn: Turn): void {
  const { content, state } = turn;
  if (!modeOf(state).hasStory) return;
  const [visit] =
    Object.entries(content.story.visits).find(
      ([id, { needs }]) =>
        !state.flags.includes(flagOf("visited", id)) && isMet(standpointOf(turn), needs),
    ) ?? [];
  if (!visit) return;
  raiseFlags(turn, [flagOf("visited", visit)]);
  state.leg = { ...state.leg, rules: [...state.leg.rules, visit] };
}
