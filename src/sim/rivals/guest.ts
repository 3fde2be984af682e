import { chance, namedDie, pick } from "../dice.ts";
import { ROWS_IN_VIEW } from "../fixed.ts";
import { modeOf } from "../modes/table.ts";
import { drawable } from "../pools.ts";
import type { Handler, View } from "../turn.ts";
import type { CommandOf, Encounter, Row, RivalKind } from "../types/index.ts";

// Now and then a friend's Warden bars a lane as an elite. The profile holds the Wardens, so the app
// invites one at the head of the leg, before its row can be in view.

const GUEST: RivalKind = "friend";

/** The row on which this leg has room for a guest, if it has any. */
function guestRow({ content, state }: View): number | null {
  const { seed, leg } = state;
  const { fromLeg, odds } = content.rivals.guest;
  if (!modeOf(state).hasGuests || leg.number < fromLeg) return null;
  const die = namedDie(`${seed}/guest/${leg.number}/${leg.attempt}`);
  return chance(die, odds) ? ROWS_IN_VIEW + die(leg.rows - ROWS_IN_VIEW) : null;
}

export function awaitsGuest(view: View): boolean {
  const { phase, row, rivals } = view.state;
  return phase.kind === "road" && row === 0 && !rivals?.[GUEST] && guestRow(view) !== null;
}

export const invite: Handler<CommandOf<"invite">> = {
  refuse: (view) => (awaitsGuest(view) ? null : "notNow"),
  apply({ state }, { rival }) {
    state.rivals = { ...state.rivals, [GUEST]: rival };
  },
};

/** The guest takes the place of the row's elite, or else of one of its edges. */
export function withGuest(view: View, index: number, row: Row): Row {
  const { content, state } = view;
  if (!state.rivals?.[GUEST] || guestRow(view) !== index) return row;
  const die = namedDie(`${state.seed}/guest/${state.leg.number}/lane`);
  const pack = { foes: [GUEST], strength: content.rivals.guest.strength };
  const guest: Encounter = { kind: "elite", pack, mark: pick(die, drawable(view).marks) };
  const [left, middle, right] = row;
  const isLeft = left.kind === "elite" || (right.kind !== "elite" && die(2) === 0);
  return isLeft ? [guest, middle, right] : [left, middle, guest];
}

/** A guest stays for one leg. */
export function dismissGuest(view: View): void {
  const { state } = view;
  if (!modeOf(state).hasGuests || !state.rivals?.[GUEST]) return;
  const { [GUEST]: _, ...others } = state.rivals;
  state.rivals = others;
}
