import { ROWS_IN_VIEW } from "../fixed.ts";
import { rebuild } from "../growth/build.ts";
import { NO_SPOILS, oweBoon } from "../growth/reward.ts";
import { modeOf } from "../modes/table.ts";
import { percent } from "../numbers.ts";
import { hardshipOf } from "../pilgrimage/nights.ts";
import { dismissGuest, withGuest } from "../rivals/guest.ts";
import type { Turn } from "../turn.ts";
import type { Outcome } from "../types/index.ts";
import { wardenRow } from "./rows.ts";

/** Fills the view ahead, up to the row that the Warden blocks. */
export function lookAhead(turn: Turn): void {
  const { state } = turn;
  const { rows } = state.leg;
  const mode = modeOf(state);
  const last = Math.min(rows, state.row + ROWS_IN_VIEW - 1);
  for (let index = state.row + state.ahead.length; index <= last; index++) {
    const row =
      index < rows
        ? withGuest(turn, index, mode.row(turn, index))
        : wardenRow(turn, !!mode.termsPoints || !mode.endsWith("warden", turn));
    state.ahead = [...state.ahead, row];
  }
}

export function beginLeg(turn: Turn, number: number, attempt: number): void {
  const { content, state } = turn;
  const { hero } = state;
  const mode = modeOf(state);
  const { startFlame = content.tunables.road.startFlame, mending = 100 } = hardshipOf(
    content,
    state.mode,
  );
  state.leg = mode.leg(content, state, number, attempt);
  state.row = 0;
  state.lane = 1;
  state.flame = startFlame;
  state.fight = null;
  state.spoils = NO_SPOILS;
  state.phase = { kind: "road" };
  state.ahead = [];
  dismissGuest(turn);
  lookAhead(turn);
  rebuild(turn, mode.boonsFade ? { boons: [] } : {});
  const held = [...hero.build.kept, ...hero.build.boons, ...hero.build.keepsakes];
  hero.notches = Object.fromEntries(
    Object.entries(hero.notches).filter(([id]) => held.includes(id)),
  );
  hero.rerolls = 0;
  hero.health += percent(hero.maxHealth - hero.health, mending);
  hero.shield = 0;
  hero.statuses = {};
  // Where boons fade, the picks left owing by a Warden's fall stand in for this one, so that they don't pile up.
  if (mode.opensWithBoon && (!mode.boonsFade || state.owed.length === 0)) oweBoon(turn, "leg");
  turn.emit({ type: "legBegun" });
}

/** Reads the leg from its mode again, for a mode whose tunables may change in play. */
export function replan(turn: Turn): void {
  const { content, state } = turn;
  if (state.row > state.leg.rows) return;
  const leg = modeOf(state).leg(content, state, state.leg.number, state.leg.attempt);
  state.leg = { ...leg, rows: Math.max(leg.rows, state.row) };
  state.ahead = [];
  lookAhead(turn);
}

export function endRun(turn: Turn, outcome: Outcome): void {
  turn.state.phase = { kind: "ended", outcome };
  turn.emit({ type: "ended", outcome });
}
